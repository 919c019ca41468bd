package source_test

import (
	"strings"
	"testing"

	"ringside/solvers/source"
)

func TestEveryProgramIsGuessedFromItsCode(t *testing.T) {
	for path, code := range programs(t) {
		want, got := source.LanguageOf(path), source.Guess(code, "")
		isAlsoC := want == source.CPP && got == source.C && !strings.Contains(code, "std::") && !strings.Contains(code, "namespace")
		if got != want && !isAlsoC {
			t.Errorf("%s is guessed to be %q", path, got)
		}
		if !source.IsWholeProgram(code) && !strings.Contains(path, "starter") {
			t.Errorf("%s is not taken for a whole program", path)
		}
	}
}

func TestCIsToldFromCPPWithoutItsLibrary(t *testing.T) {
	for want, declarations := range map[source.Language][]string{
		source.C: {
			"", "// using namespace std;", `char *s = "std::cout";`, "int f(int a, int b) { return g(a & b) ? a : b; }",
			"struct node { struct node *next; int (*f)(int); };", "typedef struct node { int a; } node; node n;",
			"typedef struct node node; struct node { node *next; };", "#define N 5\nint a[N];", "int new = 1, class;",
			"const int N = 5; int f(void) { int a[N]; return a[0] == N; }", "int f(int); int f(int a) { return a; }",
			"void f(int (*g)(int), int (*h)(int));", "int a[] = {1, 2}, b = sizeof(int);", "#ifdef __cplusplus\n#include <cstdio>\n#endif",
		},
		source.CPP: {
			"#include <cstring>", "void f(int &a) {}", "void f(char *&a) {}", "struct node { int a; }; node n[5];", "struct node { node *next; };",
			"struct a { int f() { return 1; } };", "const int N = 5; int a[N];", "const int M = 1, N = 5; int a[2 * N];", `FILE *in = fopen("a", "r");`,
			"int f(int a = 1) { return a; }", "int f(int a) { return a; } int f(char a) { return a; }", "int *p = new int[5];",
			"template <class T> T f(T a) { return a; }", "using ll = long long;", "void f() { for (int a : b); }", "int f(double a) { return int(a); }",
		},
	} {
		for _, declaration := range declarations {
			if got := source.Guess("#include <stdio.h>\n"+declaration+"\nint main() {}\n", source.Python); got != want {
				t.Errorf("%q is %q", declaration, got)
			}
		}
	}
}

func TestPastes(t *testing.T) {
	for _, c := range []struct {
		code    string
		want    source.Language
		isWhole bool
	}{
		{sample(t, "pasted-c.c"), source.C, true},
		{sample(t, "pasted-python.py"), source.Python, true},
		{sample(t, "nbsp.py"), source.Python, true},
		{sample(t, "numbered.py"), source.Python, true},
		{sample(t, "chat-stamp.cpp"), source.CPP, true},
		{sample(t, "Main.java"), "", true},
		{"# include all keys, as int main() would\n'''\n#include <vector>\n'''\nprint(input())", source.Python, true},
		{"std::sort(a, a + n);", source.CPP, false},
		{"def solve(n):\n    return n", source.Python, false},
		{"void f() {\n  print(a);\n}", "", false},
		{"var a, b;\nconsole.log(a);", "", false},
		{"Sample (first)\n6\njjoiii\n", "", false},
	} {
		if got, isWhole := source.Guess(c.code, ""), source.IsWholeProgram(c.code); got != c.want || isWhole != c.isWhole {
			t.Errorf("%q is %q, whole %v", c.code, got, isWhole)
		}
	}
}
