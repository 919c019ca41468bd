package source_test

import (
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/source"
)

func TestCompileHints(t *testing.T) {
	cpp, python := sample(t, "sol.cxx"), sample(t, "pasted-python.py")
	for _, c := range []struct {
		name, code, want string
		line             int
	}{
		{"a.py", sample(t, "numbered.py"), "numbered", 0},
		{"a.cpp", "\n 09. #include <cstdio>\n 10.\n 11. int main() {}", "numbered", 0},
		{"a.cpp", "1\n2\n3\n" + cpp, "numbered", 0},
		{"a.cpp", sample(t, "chat-stamp.cpp"), "textAbove", 1},
		{"a.cpp", "\n// mine\nSoluția mea:\n\n" + cpp, "textAbove", 3},
		{"a.py", "[08:05, 01.02.2025] Ana: " + python, "textAbove", 1},
		{"a.py", "Here is the code:\n" + python, "textAbove", 1},
		{"a.py", "python\nCopy\n" + python, "textAbove", 1},
		{"a.cpp", sample(t, "one-line.cpp"), "oneLine", 1},
		{"a.cpp", sample(t, "Main.java"), "unsupported", 0},
		{"a.cpp", sample(t, "pasted-c.c"), "otherLanguage", 0},
		{"a.cpp", python, "otherLanguage", 0},
		{"a.py", cpp, "otherLanguage", 0},
		{"a.c", "#include <stdio.h>\nvoid f(int &a) {}", "otherLanguage", 0},
		{"a.cpp", "{\\rtf1\\ansi\n" + cpp + "}", "richText", 0},
		{"a.cpp", strings.Repeat("```\n"+cpp+"```\n", 2), "severalPrograms", 0},
		{"a.cpp", "int main() {\n  i–;\n}", "strayCharacter", 2},
		{"a.cpp", "int main() {\n\n\xa0return 0;\n}", "strayByte", 3},
		// Ordinary mistakes are left to the compiler.
		{"a.cpp", "#include <stdio.h>\nint main() { return 0 }", "", 0},
		{"a.cpp", "typedef int i;\n" + cpp + "}", "", 0},
		{"a.py", "improt sys\n" + python, "", 0},
		{"a.py", "n int(input())\n", "", 0},
		{"a.py", "", "", 0},
	} {
		s := read(t, c.name, c.code)
		got, line := "", 0
		if hint := source.CompileHint("joi", s.Code, s.Language); hint != nil {
			got, line = keysOf(t, hint.Message), hint.Line
		}
		if got != c.want || line != c.line {
			t.Errorf("%q gets %q on line %d", c.code, got, line)
		}
	}
}

func TestPromptHints(t *testing.T) {
	for _, c := range []struct {
		language           source.Language
		code, output, want string
	}{
		{source.Python, sample(t, "prompt.py"), "n = s = JJo", "Line 2 prints the prompt “n =”"},
		{source.Python, "\ns = input(f'Key {i}: ')", "Key 1: JJo", "Line 2 prints the prompt “Key”"},
		{source.Python, "print('N?')\nn = input()", "N?\nJJo", "Line 1 prints the prompt “N?”"},
		{source.CPP, `cout << "n=" << endl; cin >> n;`, "n=\nJJo", "Line 1 prints the prompt “n=”"},
		{source.C, "printf(\"Enter n:\\n\");\nscanf(\"%d\", &n);", "Enter n:\nJJo", "Line 1 prints the prompt “Enter n:”"},
		{source.Python, sample(t, "prompt.py"), "jjo", ""},
		{source.Python, "# input('n')\nprint('n')", "n", ""},
		{source.CPP, `cout << "J"; cin >> c;`, "JJJ", ""},
	} {
		got := ""
		if hint := source.PromptHint(c.code, c.language, []byte(c.output), []byte("JJo\n")); hint != nil {
			got, _, _ = strings.Cut(testkit.English.Say(hint.Message), ",")
		}
		if got != c.want {
			t.Errorf("%q: %q", c.code, got)
		}
	}
}
