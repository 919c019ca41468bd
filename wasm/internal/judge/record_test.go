//go:build browser

package judge

import (
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/trace"
)

// A look is how a row shows at the opening, and a part of the line that last wrote it.
type look struct{ name, shown, writer string }

func TestValuesAndTheirLastWrites(t *testing.T) {
	for file, looks := range map[string][]look{
		"joi-containers.cpp": {
			{"n", "3", "cin >> n"}, {"word", `"\0ooo"`, "cin >> n"}, {"text [1]", "'b'", `= "abc"`}, {"text [20]", "'r'", "text +="},
			{"numbers [1]", "1", "push_back(i * i)"}, {"table", "{{7, 7}, {9, 7}}", "table[1][0] ="}, {"table [0] [1]", "7", "> table("},
			{"seen", "{false, true, false}", "seen[1]"}, {"ends", "{0, 1, 2}", "push_front"}, {"letters", "{'x'}", "letters.push"},
			{"waiting", "{{1, 2}}", "waiting.push"}, {"heap", "{9, 3}", "push(9)"}, {"scores", `{"a": 1, "b": 2, "c": 6}`, `scores["c"]`},
			{`scores ["b"]`, "2", "> scores ="}, {"moves", "{'P', 'R'}", "> moves"}, {"twice", "{4, 4}", "> twice"}, {"hashed", "{5: 6}", "hashed[5]"},
			{"members", "{8}", "> members"}, {"chain", "{3, 4}", "> chain"}, {"triple", "{1, 'z', 2.5}", "> triple"}, {"three", "{1, 2, 3}", "> three"},
			{"bits", "{1, 0, 1, 0}", "> bits"}, {"items [1]", `{weight: 1, name: "one"}`, "> items"}, {"move", "ROCK", "Move move"},
			{"huge", "1180591620717411303424", "huge"}, {"half", "0.5", "half"}, {"unset", "never set", "cout"},
			{"grid [2] [1]", "5", "grid[2][1]"}, {"grid [2] [0]", "-1", "memset"}, {"big", "{0: 0, 1: 4, 500000: 5} and 999,997 more, all 0", "big[500000]"},
			{"lists [2]", "{3}", "lists[2]"}, {"copy [2]", "3", "memcpy"}, {"best", "10", "*first"},
			{"entry", `→ {"b", 2}`, "entry ="}, {"entry second", "2", "> scores ="}, {"rock", "→ 'R'", "rock ="}, {"none", "end()", "none ="},
			{"bucket", "→ {5, 6}", "bucket ="}, {"link", "→ 3", "link ="},
		},
		"joi-nodes.c": {
			{"head", "→ node #3", "head = push"}, {"head next next count", "1", "fresh->count"}, {"head next next next", "nullptr", "fresh->next"},
			{"wide", "1099511627776", "wide"}, {"grown", "→ deleted", "realloc"}, {"f", "{on: 1, level: -3}", "f.level"}, {"text[1]", "'X'", "text[1]"}, {"text [2]", "'o'", "scanf"},
		},
		"joi-calls.cpp": {{"total", "33", "total++"}, {"squares", "{0, 1, 4, 9}", "squares[i]"}, {"b x", "4", "q.x +="}},
		"joi-values.py": {
			{"out[1]", "'X'", "out +="}, {"squares", "[0, 5, 9, 16]", "squares[1:3]"}, {"root to ['o'] count", "1", "node.count +="},
			{"grid", "[[0, 0], [1180591620717411303424, 0]]", "grid[1][0]"}, {"ends [0]", "1", "deque("}, {"seen", "{4}", "discard"},
			{"groups", "{('a', 1): [2.5, None]}", "+= [None]"}, {"letters ['x']", "1", "update"}, {"heap", "[3, 5]", "heappop"},
		},
	} {
		t.Run(file, func(t *testing.T) {
			d := debug(t, jobOf(t, "testdata/programs/"+file, "3\nooo\n"))
			if len(d.Notes) > 0 {
				t.Fatal(english.Say(d.Headline), said(d.Notes), d.Case.Stderr)
			}
			opening := d.Opening.Index
			if d.Case.Verdict == trial.Accepted {
				opening = d.ask(protocol.Query{Move: protocol.ToOutput}).Index
			}
			for _, l := range looks {
				d.seek(opening)
				if shown, line := d.shown(l.name), d.click(l.name); shown != l.shown || line != d.lineOf(l.writer) {
					t.Errorf("%s is %s from line %d, want %s from line %d", l.name, shown, line, l.shown, d.lineOf(l.writer))
				}
			}
		})
	}
}

func TestWhatAStatementReadsLeadsFurtherBack(t *testing.T) {
	for _, c := range []struct {
		language      source.Language
		code          string
		clicks, reads string // from the opening; each read has the line that it leads to
	}{
		{source.C, "#include <stdio.h>\nchar pick(char c) {\nif (c) return c;\nreturn 0;\n}\nint main() { putchar(pick('x')); }", "", "pick():3"},
		{source.C, "#include <stdio.h>\nint n = 6;\nint next() { return n++; }\nint main() { int a = 1;\nprintf(\"%d%d%d\", next(), a, next()); }", "", "next():3 next():3 a:4"},
		{source.Python, "row = list('xy')\nfor c in row:\n  print(c)", "c", "row[0]:1"},
		{source.Python, "row = list('Ox')\nout = [c + '' for c in row]\nprint(''.join(out))", "out[1]", "row[1]:1"},
		{source.Python, "n = 5\nprint(n + sum(i for i in range(99)))", "", "n:1"},
		{source.Python, "def f():\n  return 1, 'x'\nprint(f()[1])", "", "f():2 f()[1]:2"},
	} {
		d := debug(t, joiJob(c.language, c.code))
		for name := range strings.FieldsSeq(c.clicks) {
			d.click(name)
		}
		var reads []string
		from := d.at
		for _, read := range from.Reads {
			d.at = from
			reads = append(reads, read.Name+":"+strconv.Itoa(d.ask(protocol.Query{Move: protocol.ToLastWrite, Path: read.Path}).Line))
		}
		if got := strings.Join(reads, " "); got != c.reads {
			t.Errorf("%s\nreads %q, want %q", c.code, got, c.reads)
		}
	}
}

func TestWhereARecordingOpens(t *testing.T) {
	const stdio = "#include <stdio.h>\nint main() {\n"
	for _, c := range []struct {
		language     source.Language
		code, reason string // the line to open on has a comment that says "here"
	}{
		{source.C, stdio + "static char b[99]; setvbuf(stdout, b, _IOFBF, 99);\nputchar('O');\nputchar('x'); // here\nputs(\"o\"); }", "wrong"},
		{source.C, stdio + "FILE *f = fopen(\"joi.out\", \"w\");\nfputs(\"OO\", f);\nfputs(\"x\", f); // here\nfclose(f); }", "wrong"},
		{source.C, stdio + "int *p = 0;\nputs(\"OOo\");\nreturn *p; // here\n}", "crash"},
		{source.C, stdio + "int i = 0;\nwhile (i < 3) i %= 2; // here\n}", "loop"},
		{source.C, stdio + "printf(\"OO\");\nreturn 0; } // here", "short"},
		{source.CPP, "#include <iostream>\nint main() {\nstd::ios::sync_with_stdio(false);\nstd::cout << 'O';\nstd::cout << 'x'; // here\nstd::cout << \"o\\n\"; }", "wrong"},
		{source.Python, "f = open('joi.out', 'w')\nf.write('O')\nf.write('x') # here\nf.write('o')\nf.close()", "wrong"},
		{source.Python, "import os, sys\nsys.stdout.buffer.write(b'O')\nos.write(1, b'x') # here\nprint('o')", "wrong"},
		{source.Python, "def f(a):\n  try:\n    return a[1] # here\n  finally:\n    a = 0\nf([])", "crash"},
		{source.Python, "def f(n):\n  return f(n + 1) # here\nf(0)", "crash"},
		{source.Python, "i = 0\nwhile i < 3: i %= 2 # here", "loop"},
	} {
		d := debug(t, joiJob(c.language, c.code))
		if d.Opening.Line != d.lineOf("here") || d.Headline.Key != "trace.opens."+c.reason {
			t.Errorf("%s\nopens with: %s", c.code, english.Say(d.Headline))
		}
		if d.Cut != (c.reason == "loop") || d.Cut && d.Moments < trace.MaxStatements {
			t.Errorf("%s\nhas %d moments: %s", c.code, d.Moments, said(d.Notes))
		}
	}
}

func TestFaultsGetTheirLineInTheVerdict(t *testing.T) {
	const start = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint g[4], h[4]; char s[3]; struct pair { int a; long long b; };\n"
	for _, c := range []struct{ body, want string }{
		{"int *p = malloc(8);\np[2] = 1; // here\n", "outside the 8 bytes that line 6 allocated"},
		{"int *p = g, i = 40;\np[i] = 1; // here\n", "index 40 of g, which has 4 elements"},
		{"int a[2] = {0}, b[2] = {0}, *p = b, i = 2;\ng[0] = p[i] + a[0]; // here\n", "index 2 of b"},
		{"int *p = g;\nfor (int i = 0; i < 5; i++) h[0] += *p++; // here\n", "past the end of g"},
		{"scanf(\"%*d %s\", s); // here\n", "past the end of s"},
		{"int *p = calloc(1, 4);\nfree(p);\ng[0] = *p; // here\n", "line 7 has freed"},
		{"for (int i = 0; i < 2; i++) {\nint x;\nif (!i) x = 1;\ng[i] = x; // here\n}", "x is read, but it was never set"},
		{"struct pair *p = malloc(sizeof *p);\np->b = 0;\np->a++; // here\n", "p->a is read"},
		{"struct pair p, q; p.a = 1; q = p; int a[2] = {q.a, 2}, *end = a + 2, i = -1; g[0] = end[i] + strlen(strdup(\"a\"));", ""},
	} {
		d := debug(t, joiJob(source.C, start+"int main() {\n"+c.body+"\nputs(\"x\"); }"))
		got := d.report().Case
		if words := said(got.Explanation); got.Line != d.lineOf("here") || !strings.Contains(words, c.want) {
			t.Errorf("%s\ngets line %d: %s", c.body, got.Line, words)
		}
	}
}

func TestAReferenceIntoAVectorThatGrewIsAFaultEvenIfTheOutputIsRight(t *testing.T) {
	d := debug(t, joiJob(source.CPP, "#include <bits/stdc++.h>\nint main() {\nstd::vector<int> v(1);\nint &r = v[0];\nv.resize(9);\nr = 1;\nputs(\"OOo\"); }"))
	if got := d.report().Case; got.Verdict != trial.Accepted || got.Line != 6 || d.Opening.Line != 6 {
		t.Errorf("%s on line %d: %s", got.Verdict, got.Line, said(got.Explanation))
	}
}

func TestATimeOutGetsItsLaw(t *testing.T) {
	const quadratic = "n, q = map(int, input().split())\nfor _ in range(q):\n  for i in range(n):\n    pass\n"
	for _, c := range []struct {
		job  protocol.Job
		want string
	}{
		{jobOf(t, programs+"phf/replays-the-row.cpp", ""), "runs about N·Q times: 10¹¹ at full size."},
		{protocol.Job{Problem: "phf", Language: source.Python, Source: quadratic}, "Line 3 runs about N·Q times: 10¹¹ at full size."},
		{protocol.Job{Problem: "phf", Language: source.Python, Source: strings.Replace(quadratic, "range(n)", "range(n * n % 97 + n // 150 * 99)", 1)}, "among the busiest"},
	} {
		c.job.Input = []byte("2 1\nPP\n1 H\n")
		p := debug(t, c.job).judge.last
		recipe := p.trial.Problem.Suite()[0].Tests[0]
		report := protocol.Report{Case: &protocol.Case{Explanation: make([]text.Message, 1)}}
		err := p.explainTimeOut(t.Context(), &report, &trial.Report{Found: &trial.Result{Verdict: trial.Time, Recipe: &recipe}})
		if err != nil || len(report.Marks) == 0 {
			t.Fatal("no line is marked", err)
		}
		hasLaw := strings.Contains(c.want, "about")
		if got := english.Say(report.Marks[0].Message); !strings.Contains(got, c.want) || hasLaw != (len(report.Case.Explanation) == 2) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
