package show

import (
	"os/exec"
	"strings"
	"testing"
)

func TestFirstDifference(t *testing.T) {
	for _, c := range [][2]string{ // ▸ marks the place in each
		{"PP▸H\n", "P P ▸F\n"},
		{"PP▸H\n", "P\nP\n▸F\n"},
		{"PP▸H\n", "PP▸\n"},
		{"PP▸\n", "PP\n▸debug"},
		{"▸P\n", "▸"},
		{"PP\nP▸P\nPP\n", "\nPP\r\nP▸\r\nPP\r\n"},
		{"PP\nPP▸\nPP\n", "PP\nPP▸P\nPP\n"},
		{"PP\nPP\n▸PP\n", "PP\nPP▸\n"},
	} {
		answer, output := []byte(strings.Replace(c[0], "▸", "", 1)), []byte(strings.Replace(c[1], "▸", "", 1))
		i, j := firstDifference(answer, output)
		if i != strings.Index(c[0], "▸") || j != strings.Index(c[1], "▸") {
			t.Errorf("%q: got %d and %d", c, i, j)
		}
		if marked := around(answer, i) + around(output, j); !strings.Contains(marked, "^ column") {
			t.Errorf("%q is shown as\n%s", c, marked)
		}
	}
}

func TestCompilerErrorsEndSoonAfterTheFirst(t *testing.T) {
	start := strings.Repeat("In file included from a.h\n", 40) + "a.cpp:1:1: error: first\n"
	if shown := CompilerErrors([]byte(start)); shown != start {
		t.Errorf("a short text is shown as\n%s", shown)
	}
	shown := CompilerErrors([]byte(start + strings.Repeat("a.cpp:2:1: error: later\n", 1000)))
	if !strings.HasPrefix(shown, start) || strings.Count(shown, "error: ") != 30 || !strings.HasSuffix(shown, "left out)\n") {
		t.Errorf("a long text is shown as\n%s", shown)
	}
}

func TestAShellReadsACommandBack(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("needs bash")
	}
	words := []string{"plain/a.cpp", "", "a b", "it's", "a$HOME`id`;b", "a*b", "~", "two\nlines\\'\x1b", "ș"}
	line := Command(append([]string{"printf", "%s|"}, words...))
	got, err := exec.Command("bash", "-c", line).Output()
	if err != nil || string(got) != strings.Join(words, "|")+"|" || strings.ContainsAny(line, "\n\x1b") {
		t.Errorf("%s gives %q, %v", line, got, err)
	}
}
