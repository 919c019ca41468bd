package class_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"ringside/solvers"
	"ringside/solvers/class"
	"ringside/solvers/joi"
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/solvers/trial/words"
)

// A program gives its run on inputs that contain the text, and is right on all others.
type program struct {
	on  string
	run trial.Run
}

func (p program) Run(_ context.Context, job trial.Job) (trial.Run, error) {
	if bytes.Contains(job.Input, []byte(p.on)) {
		return p.run, nil
	}
	in, _ := solvers.Read(job.Input, joi.Problem)
	return trial.Run{Output: in.Case.Solve()}, nil
}

func graded(t *testing.T, student string, p program) class.Row {
	suite := trial.Suite{Subtasks: []trial.Subtask{{Points: 40.5, Tests: []int{0}}, {Points: 59.5, Tests: []int{1, 2, 3}}}}
	for _, input := range []string{"1\nj\n", "5\njoooi\n", "6\nijjiij\n", "3\njoi\n"} {
		suite.Tests = append(suite.Tests, trial.Test{Name: input[:1], Input: []byte(input)})
	}
	var report *trial.Report
	synctest.Test(t, func(t *testing.T) { // whose clock stands still, so shrinking is never cut short
		var err error
		if report, err = class.Grade(t.Context(), trial.Trial{Problem: joi.Problem, Runner: p, Source: "main.py"}, suite); err != nil {
			t.Fatal(err)
		}
	})
	return class.Row{Path: "c/" + student, Student: student, Program: source.Source{Language: source.Python, Code: "#"}, Result: class.ResultOf(joi.Problem, "#", report)}
}

func table(t *testing.T) []class.Row {
	wrong := trial.Run{Output: []byte("j\n")}
	raising := func(line, exception string) trial.Run {
		traceback := "Traceback (most recent call last):\n  File \"main.py\", line " + line + ", in <module>\n" + exception + "\n"
		return trial.Run{Ending: trial.Crash, Status: "exit status 1", Errors: []byte(traceback)}
	}
	return []class.Row{
		graded(t, "=1+1", program{on: "x"}),
		graded(t, `Ană "A", Pop`, program{"oo", wrong}),
		graded(t, "bo", program{"jj", raising("2", "IndexError: string index out of range")}),
		graded(t, "cy", program{"oo", trial.Run{Output: []byte("i\n")}}),
		graded(t, "di", program{"oo", raising("7", "IndexError: list index out of range")}),
		graded(t, "ed", program{"ii", wrong}),
		graded(t, "fe", program{"oo", wrong}),
		{Path: "@x.pdf", Student: " -x", Result: class.Unjudged(text.New("class.notSource"))},
	}
}

func TestStudentsWhoFailAlikeAreGrouped(t *testing.T) {
	var got []string
	for _, group := range class.Groups(table(t)) {
		got = append(got, solvers.Catalogue("en", class.Texts, words.Texts).Say(group.Title)+" "+strings.Join(group.Students, "|"))
	}
	want := []string{`Wrong answer on the input 2 / oo Ană "A", Pop|cy|fe`, "Crash, as in: Line 2: IndexError: string index out of range. bo|di"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestCSV(t *testing.T) {
	links := func(s link.State) string {
		return "#" + s.Program.Source + strings.Join(strings.Fields(string(s.Input)+string(s.Output)), ".")
	}
	rows := table(t)
	got := strings.Split(string(class.CSV("joi", rows, solvers.Catalogue("en", class.Texts, words.Texts), links)), "\r\n")
	for i, want := range map[int]string{
		0: "\ufeff" + `"student","program","verdict","score","subtask 1","subtask 2","passed","tests","time (ms)","memory (KiB)","first failure","group","link"`,
		1: `"'=1+1","c/=1+1",accepted,100,40.5,59.5,4,4,0,0,,,"##6.jjoiii"`,
		// The two tests after the failure have run too.
		2: `"Ană ""A"", Pop","c/Ană ""A"", Pop",wrong,40.5,40.5,0,3,4,0,0,"Test 5: Wrong answer at step 2: expected O, but the output has ended.",1,"##2.oo.j"`,
		8: `"' -x","'@x.pdf",unknown,,,,,,,,"This is not a source in C, C++ or Python.",,`,
	} {
		if got[i] != want {
			t.Errorf("\n got %s\nwant %s", got[i], want)
		}
	}

	for _, language := range []string{"ro", "fi"} {
		content := class.CSV("joi", rows, solvers.Catalogue(language, class.Texts, words.Texts), links)
		reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(content, []byte("\ufeff"))))
		reader.Comma = ';'
		cells, err := reader.ReadAll()
		if err != nil || cells[2][0] != rows[1].Student || cells[2][3] != "40,5" || bytes.Contains(content, []byte("⟦")) {
			t.Errorf("%s: %q, %v", language, cells, err)
		}
	}
}

func TestAStudentsNumberStaysWholeInASpreadsheet(t *testing.T) {
	for student, want := range map[string]string{"007": "'007", "1-2": "'1-2", "1.10": "'1.10", "2107": "2107", "9B Ana": "9B Ana"} {
		content := class.CSV("joi", []class.Row{{Student: student}}, solvers.Catalogue("en", class.Texts), nil)
		if _, row, _ := strings.Cut(string(content), "\r\n"); !strings.HasPrefix(row, `"`+want+`",`) {
			t.Errorf("%s gives %s", student, row)
		}
	}
}

func TestAClassIsToldFromTestsByItsNames(t *testing.T) {
	for names, want := range map[string]bool{
		"ana.cpp bo.py .DS_Store":                true,
		"Ana_1_assignsubmission_file_/notes.pdf": true,
		"a.c b.c c.c d.c e.ringside a.in":        true,
		"main.cpp":                               false,
		"main.cpp brute.cpp gen.py rps.in":       false,
		"check.cpp sol.cpp 01 01.a 02 02.a":      false,
	} {
		if class.LooksHandedIn(strings.Fields(names)) != want {
			t.Errorf("%s: want %v", names, want)
		}
	}
}
