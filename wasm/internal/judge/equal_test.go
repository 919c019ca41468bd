//go:build browser

package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

func runOnce(t *testing.T, job protocol.Job) (last protocol.Report) {
	New(chromium, chromium).Do(t.Context(), job, func(r protocol.Report) { last = r })
	if last.Case == nil {
		t.Fatal(english.Say(last.Headline), last.CompilerText)
	}
	return last
}

func TestCallsAreMadeInTheOrderOfGCC(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("GCC has another order on this processor than on a judge's")
	}
	for name, compiler := range map[string]string{"joi-order.c": "gcc", "joi-order.cpp": "g++"} {
		job, program := jobOf(t, "testdata/"+name, "3\nooo\n"), filepath.Join(t.TempDir(), "program")
		build := exec.Command(compiler, "-w", "-O1", "testdata/"+name, "-o", program)
		build.Stderr = os.Stderr
		if err := build.Run(); err != nil {
			t.Fatal(err)
		}
		native := exec.Command(program)
		native.Stdin = strings.NewReader(string(job.Input))
		want, err := native.Output()
		if got := runOnce(t, job); err != nil || got.Verdict != trial.Wrong || string(got.Case.Stdout) != string(want) || got.CompilerText != "" {
			t.Errorf("%s prints\n%s\nwant\n%s\n%v %s %s", name, got.Case.Stdout, want, err, said(got.Case.Explanation), got.CompilerText)
		}
	}
}

func TestWhatCannotBeMadeEqualIsNoticed(t *testing.T) {
	const c, counter = "#include <stdint.h>\n#include <stdlib.h>\nstruct node { int key; } pool[2];\n", "int n, a[2]; int make() { return ++n; }\n"
	for _, test := range []struct {
		language     source.Language
		code, reason string // the line to name has a comment that says "here"
	}{
		{source.C, counter + "int main() {\na[n] = make(); // here\n}", "order in which arguments"},
		{source.CPP, counter + "struct P { P(int, int); };\nP::P(int, int) {}\nint main() {\nP p(make(), n); // here\n}", "order in which arguments"},
		{source.C, c + "int main() { int64_t sum = 0; int p = (int)pool;\nreturn ((struct node *)p)->key + sum; // here\n}", "size of a pointer"},
		{source.C, c + "int main() { int p = pool;\nstruct node *v = p; // here\n}", "size of a pointer"},
		{source.C, c + "int main() { char c = NULL; return (int)pool - (int)(struct node *)pool + c; }", ""},
		{source.Python, "s = {(1, 2), (3, 4)}\nfor a, b in s: pass # here", "order of a set"},
		{source.Python, "s = set([0.5, 1.5])\nprint(s.pop()) # here", "order of a set"},
		{source.Python, "s = {x << 40 for x in (1, 2)}\nprint(max(s, key=bool)) # here", "order of a set"},
		{source.Python, "s = {(1, 2), (3, 4)}\nprint(sorted(s), sum(a for a, b in s), [x for x in {1, 2}], [5].pop())\nfor c in {'a', 'b'}: pass", ""},
		{source.Python, "s = set('ab')\nprint(''.join(s)) # here", "order of a set"},
		{source.C, "#include <stdlib.h>\nchar *p;\nint main() {\np = malloc(1500000000); // here\n}", "four times the memory limit"},
	} {
		job := joiJob(test.language, test.code)
		got, line := runOnce(t, job).Case, (&debugged{job: job}).lineOf("here")
		if words := said(got.Explanation); (got.Verdict == trial.Unknown) != (test.reason != "") || line > 0 && got.Line != line || !strings.Contains(words, test.reason) {
			t.Errorf("%s\ngets %s on line %d: %s", test.code, got.Verdict, got.Line, words)
		}
	}
}

func TestARightAnswerThatRestsOnAHashOrderGetsNoVerdict(t *testing.T) {
	const start = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n"
	for code, want := range map[string]trial.Verdict{
		// The last to go in comes first here.
		`const unordered_map<char, string> m = {{'a', "o"}, {'b', "OO"}}; for (auto [key, part] : m) cout << part;`: trial.Unknown,
		// Walks inside a walk, with equal keys and shared buckets.
		`unordered_multiset<int> s; long long sum = 0; for (int i = 0; i < 60; i++) s.insert(i % 20 * 97);
		for (int a : s) for (int b : s) sum += a * s.count(b);
		while (s.size() > 1) s.erase(s.begin());
		if (sum == 190 * 97 * 3 * 60 * 3) cout << "OOo";`: trial.Accepted,
	} {
		got := runOnce(t, joiJob(source.CPP, start+code+"\n}")).Case
		if got.Verdict != want || strings.TrimSpace(string(got.Stdout)) != "OOo" || want == trial.Unknown && got.Line != 4 {
			t.Errorf("%s\nprints %s, and gets %s on line %d: %s", code, got.Stdout, got.Verdict, got.Line, said(got.Explanation))
		}
	}
}
