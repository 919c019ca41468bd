package testset

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/joi"
	"ringside/solvers/testset/words"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// missesOO is right on JOI Editor unless the input has "oo" or a carriage return.
type missesOO struct{}

func (missesOO) Run(_ context.Context, job trial.Job) (trial.Run, error) {
	in, fault := solvers.Read(job.Input, joi.Problem)
	if fault != nil || bytes.Contains(job.Input, []byte("oo")) || bytes.ContainsAny(job.Input, "\r\ufeff") {
		return trial.Run{}, nil
	}
	return trial.Run{Output: in.Case.Solve()}, nil
}

// outcome gives the tests' names, the score of missesOO and all remarks, or else the fault.
func outcome(t *testing.T, entries []archive.Entry) string {
	english := solvers.Catalogue("en", words.Texts)
	set, fault := Load("t", entries, joi.Problem)
	if fault != nil {
		return english.Say(fault.Message())
	}
	report, err := trial.Trial{Problem: joi.Problem, Runner: missesOO{}}.Judge(t.Context(), set.Suite)
	if err != nil {
		t.Fatal(err)
	}
	var parts []string
	for _, test := range set.Tests {
		parts = append(parts, test.Name)
	}
	parts = append(parts, "=", report.Summary.Args[0].Value, "of", report.Summary.Args[1].Value)
	for _, m := range append([]text.Message{set.LeftOut}, set.Warnings...) {
		if m.Key != "" {
			parts = append(parts, "|", english.Say(m))
		}
	}
	return strings.Join(parts, " ")
}

func entriesOf(t *testing.T, data []byte) []archive.Entry {
	entries, fault := archive.OpenZip(bytes.NewReader(data), int64(len(data)))
	if fault != nil {
		t.Fatal(fault)
	}
	return entries
}

const (
	leftOut = " | Left out of t, as no tests: "
	crlf    = " | 3 of the tests have CRLF line ends, which can make a right program fail. Programs get them with LF, as on Kilonova."
)

func TestOtherJudgesArchives(t *testing.T) {
	for name, want := range map[string]string{
		"crlf-tests":             "3 1 2 = 66.67 of 100" + crlf,
		"kilonova-test-scores":   "3-joi 1-joi 2-joi = 80 of 100",
		"kilonova-default-score": "3-joi 1-joi 2-joi = 70 of 100",
		"infoarena-groups":       "grader_test3 grader_test1 grader_test2 = 60 of 100",
		"kattis-package":         "data/sample/1 data/secret/1 = 100 of 100" + leftOut + "data/invalid_input/, problem.yaml",
		"linked-tests": "data/secret/group1/a data/secret/group2/a data/secret/group1/b data/secret/group2/b data/secret/group2/c = 80 of 100" +
			leftOut + "problem.yaml",
		"polygon-package": "tests/03 tests/01 tests/02 = 66.67 of 100" + leftOut +
			"check.cpp, doall.bat, doall.sh, files/, problem.xml, solutions/, statement-sections/, statements/, tags" + crlf,
	} {
		data, err := os.ReadFile("testdata/" + name + ".zip")
		if err != nil {
			t.Fatal(err)
		}
		if got := outcome(t, entriesOf(t, data)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestLayouts(t *testing.T) {
	const pass, fail, groups = "1\nj\n", "2\noo\n", "groups=1,2\nweights=40,60\n"
	for want, files := range map[string]map[string]string{
		"joi.1 joi.2 = 40 of 100":                       {"joi.1.in": pass, "joi.2.in": fail, "g.properties": groups},
		"joi_1 joi_2 = 40 of 100":                       {"joi_1.input": pass, "joi_1.output": "j", "joi_2.input": fail, "g.properties": groups},
		"test-2 test-1 = 60 of 100":                     {"test-1.in": fail, "test-2.in": pass, "g.properties": groups, "tests.txt": "1 0\n2 0\n"},
		"input1.txt input2.txt = 3 of 10":               {"input1.txt": pass, "output1.txt": "j\n", "input2.txt": fail, "scores.txt": "\ufeff1\t3\r\n\r\n2 7"},
		"b a = 60 of 100":                               {"a.in": fail, "b.in": pass, "g.properties": "groups=0,1\rweights=40,60\r"},
		"1 2 = 55 of 100":                               {"1.in": "\ufeff" + pass, "2.in": fail, "g.properties": `default_score = "10"`},
		"01 02 = 2.5 of 10":                             {"01": pass, "02": fail, "tests.txt": "1 2.5\n2 7.5\n"},
		"files/1 = 100 of 100":                          {"files/1.in": pass},
		"p/1 = 100 of 100" + leftOut + "p/Attachments/": {"p/1.in": pass, "p/Attachments/2.in": "x", "p/Attachments/a.properties": "x", ".DS_Store": ""},
		"01 = 100 of 100" + leftOut + "02.a, README":    {"01": pass, "01.a": "j", "02.a": "j", "README": "Tests"},

		"t/tests.txt: test 2 has no points. Its number is 2.":                             {"1.in": pass, "2.in": fail, "tests.txt": "1 100\n"},
		"t/tests.txt gives points to test 2, but there is no such test.":                  {"1.in": pass, "tests.txt": "1 50\n2 50\n"},
		"t/tests.txt: “1 ten” is not a test's number followed by its points.":             {"1.in": pass, "tests.txt": "1 ten\n"},
		"Both t/a.txt and t/tests.txt could hold the points. Keep one.":                   {"1.in": pass, "a.txt": "1 1", "tests.txt": "1 2"},
		"t/g.properties: “-1” is not a valid value for default_score.":                    {"1.in": pass, "g.properties": "default_score=-1"},
		"t/g.properties: test 3 is in no group. Its number is 3, which groups must list.": {"1.in": pass, "2.in": pass, "3.in": pass, "g.properties": groups},
	} {
		if got := outcome(t, folderOf(t, files)); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestLinksToNoFileAreListed(t *testing.T) {
	folder := fstest.MapFS{"a/1.in": {Data: []byte("1\nj\n")}}
	for name, target := range map[string]string{"2.in": "a/1.in", "3.in": "2.in", "gone.in": "nowhere", "out.in": "/a/1.in", "b": "a"} {
		folder[name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for name, file := range folder {
		header := &zip.FileHeader{Name: name}
		header.SetMode(file.Mode)
		entry, _ := writer.CreateHeader(header)
		_, _ = entry.Write(file.Data)
	}
	_, _ = writer.Create(`a\`)
	_ = writer.Close()
	listed, _ := ListFolder(folder)
	for _, entries := range [][]archive.Entry{listed, entriesOf(t, packed.Bytes())} {
		if got, want := outcome(t, entries), "2 3 a/1 = 100 of 100"+leftOut+"b, gone.in, out.in"; got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}
