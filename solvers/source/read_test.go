package source_test

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

func sample(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func read(t *testing.T, name, raw string) source.Source {
	t.Helper()
	s, fault := source.Read("joi", name, []byte(raw), source.CPP)
	if fault != nil {
		t.Fatalf("%s %q: %v", name, raw, fault)
	}
	return s
}

// keysOf lists the last parts of the messages' keys, and checks that the messages have texts.
func keysOf(t *testing.T, messages ...text.Message) string {
	var keys []string
	for _, m := range messages {
		if sentence := testkit.English.Say(m); strings.Contains(sentence, "⟦") {
			t.Error(sentence)
		}
		keys = append(keys, m.Key[strings.LastIndexByte(m.Key, '.')+1:])
	}
	return strings.Join(keys, " ")
}

func TestLanguageOf(t *testing.T) {
	for name, want := range map[string]source.Language{
		"a.cpp": source.CPP, "A.CXX": source.CPP, "a.c++": source.CPP, "sol.cpp.txt": source.CPP, ".cc": source.CPP, "a.b.c": source.C,
		"a.py.TXT": source.Python, "a.txt": "", "cpp": "", "a.c/b": "", "": "", "Main.java": "",
	} {
		if got := source.LanguageOf(name); got != want {
			t.Errorf("%q is %q", name, got)
		}
	}
}

func TestTidying(t *testing.T) {
	cpp := sample(t, "sol.cxx")
	for _, c := range []struct{ name, raw, want, notices string }{
		{"a.cpp", sample(t, "smart-quotes.cpp"), cpp, "quotes"},
		{"a.cpp", sample(t, "fence.cpp"), "\n" + cpp + "\n", "fence"},
		{"a.c", cpp, cpp, "cpp"},
		{"a.cpp", "\ufeff" + strings.ReplaceAll(cpp, "\n", "\r\n") + "\x1a", cpp, ""},
		{"a.cpp", strings.ReplaceAll(cpp, "\n", "\r"), cpp, ""},
		{"a.cpp", testkit.UTF16("\ufeff"+cpp, binary.BigEndian), cpp, "utf16"},
		{"", "Here's the “fix”:\n```c++\n" + cpp + "```\nRun it with:\n```\n./a.out\n```", "\n\n" + cpp + "\n\n\n\n", "aroundFence"},
		{"", "```" + cpp + "```", cpp, "fence"},
		{"", cpp + "```\n", cpp + "\n", "fence"},
		{"a.cpp", "// cite\xbate\nint a;", "// cite\ufffdte\nint a;", "encoding"},
		{"a.py", "if a:\n\u00a0 \u3000\u200bb\u202f= “x\u00a0‘y’”  # “c”\u00a0", "if a:\n   b = \"x\u00a0‘y’\"  # “c”\u00a0", "spaces quotes"},
		{"a.py", "“““a\n“b\n”””\nx = a // „c” + ‘’ + \"d”", "\"\"\"a\n“b\n\"\"\"\nx = a // \"c\" + '' + \"d\"", "quotes"},
		{"a.cpp", "x = ‘\\’’ + 1’000’000;", "x = '\\’' + 1'000'000;", "quotes"},
		{"a.cpp", "#include “a.h”\nﬂoat a＝b − c – d ∗ –1；", "#include \"a.h\"\nfloat a=b - c - d * -1;", "quotes symbols"},
	} {
		got := read(t, c.name, c.raw)
		if got.Code != c.want || keysOf(t, got.Notices...) != c.notices {
			t.Errorf("%q gives %q, with %q", c.raw, got.Code, keysOf(t, got.Notices...))
		}
	}
}

func TestStringsAndCommentsKeepTheirCharacters(t *testing.T) {
	const odd = "“\u00a0”‘’−；```"
	for name, templates := range map[string][]string{
		"a.cpp": {
			`// @`, "// \\\n@", "/* \n@\n*/", `/*/@*/`, `s = "@";`, `s = "\"@";`, `c = '"', s = "@";`, `s = "\\", t = "@";`, "s = \"\\\n@\";",
			"s = R\"(\"\n@)\";", "s = u8R\"x()\"@)x\";", `n = 1'000; s = "'@";`, `s = "//", t = "@";`, `s = """@";`, "x = –i; j–; // @",
		},
		"a.py": {`# @`, `s = '@'`, "'''\n'@\n'''", "s = \"\"\"\"\n@\"\"\"", `s = r'\'@'`, `s = f"{a}@"`, `s = '#', "@"`, `s = a //b, '@'`, "ș = 1 # it's @"},
	} {
		for _, template := range templates {
			code := strings.ReplaceAll(template, "@", odd)
			if got := read(t, name, code); got.Code != code || got.Notices != nil {
				t.Errorf("%q became %q", code, got.Code)
			}
		}
	}
}

func TestFilesThatCannotBeJudgedAreNamed(t *testing.T) {
	const pascal = "program joi;\nvar n: longint; s: string;\nBegin\n  ReadLn(n); ReadLn(s); WriteLn(s)\nEnd.\n"
	for _, c := range [][3]string{
		{"class/Ana.java", sample(t, "Main.java"), "This is Java, and Ringside compiles only C, C++ and Python. To judge it in a terminal, run: javac Ana.java && ringside judge joi -- java -cp . Ana"},
		{"", "```java\n" + sample(t, "Main.java") + "```", "javac Main.java"},
		{"$(x).pas", "", "fpc Main.pas && ringside judge joi -- ./Main"},
		{"sol.txt", pascal, "This is Pascal"},
		{"a.cpp", testkit.UTF16("int main() {}", binary.LittleEndian), "UTF-16"},
	} {
		if _, fault := source.Read("joi", c[0], []byte(c[1]), source.CPP); fault == nil || !strings.Contains(testkit.English.Say(fault.Cause), c[2]) {
			t.Errorf("%s %q: %v", c[0], c[1], fault)
		}
	}
}

// programs returns every program of the test data, by its path.
func programs(t *testing.T) map[string]string {
	all := map[string]string{}
	for _, pattern := range []string{"../testdata/programs/*/*.*", "../*/starter/*", "../*/internal/lesson/listing/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return source.LanguageOf(path) == "" }) {
			all[path] = sample(t, filepath.Join("..", path))
		}
	}
	if len(all) < 50 {
		t.Fatalf("only %d programs", len(all))
	}
	return all
}

func TestCleanProgramsStayAsTheyAre(t *testing.T) {
	for path, code := range programs(t) {
		got := read(t, path, code)
		if got.Code != code || got.Notices != nil {
			t.Errorf("%s is changed: %v", path, got.Notices)
		}
		if hint := source.CompileHint("joi", code, got.Language); hint != nil {
			t.Errorf("%s gets the hint %v", path, hint)
		}
	}
}

func TestAnyTextKeepsItsLines(t *testing.T) {
	pieces := strings.Split("\n|\n| |\u00a0|\"|'|“|”|‘|’|\\|//|/*|*/|#|```|R\"(|)\"|1|a|main(|#include <a>|input(|print(|;|{|}|struct|–|\xff|[|f", "|")
	random := rand.New(rand.NewPCG(21, 1))
	for range 3000 {
		var raw strings.Builder
		for range random.IntN(24) {
			raw.WriteString(pieces[random.IntN(len(pieces))])
		}
		got := read(t, []string{"", "a.c", "a.cpp", "a.py"}[random.IntN(4)], raw.String())
		if strings.Count(got.Code, "\n") != strings.Count(raw.String(), "\n") {
			t.Fatalf("%q became %q", raw.String(), got.Code)
		}
		if hint := source.CompileHint("joi", got.Code, got.Language); hint != nil {
			keysOf(t, hint.Message)
		}
		if hint := source.PromptHint(got.Code, got.Language, []byte(got.Code), nil); hint != nil {
			keysOf(t, hint.Message)
		}
	}
}

// BenchmarkRead takes 1,000 lines of pasted C, which has to be searched for every sign of C++.
func BenchmarkRead(b *testing.B) {
	code := []byte("#include <stdio.h>\nint main(void) {\n" + strings.Repeat("    if (s[i] == s[i - 1]) s[i] -= 32; // a pair\n", 1000) + "}\n")
	for b.Loop() {
		_, _ = source.Read("joi", "", code, source.CPP)
	}
}
