package testset

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/joi"
	"ringside/solvers/testset/words"
)

func folderOf(t *testing.T, files map[string]string) []archive.Entry {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	entries, fault := ListFolder(folder)
	if fault != nil {
		t.Fatal(fault)
	}
	return entries
}

func TestAFolderAndItsZipGiveTheSameSet(t *testing.T) {
	files := map[string]string{
		"t/1.in": "3\njjj\n", "t/1.ok": "JJJ\n", "t/2.in": "1\nJ\n", "__MACOSX/t/._joi.properties": "x",
		"t/joi.properties": "groups = 1,2\nweights = 30,70\ntime = 0.5\n",
	}
	packed, err := archive.Zip(func(write func(string, []byte) error) error {
		for name, content := range files {
			_ = write(name, []byte(content))
		}
		return nil
	})
	zipped, fault := archive.Open(packed)
	if err != nil || fault != nil {
		t.Fatal(err, fault)
	}
	want := []string{
		"tests/t/1.ok disagrees with Ringside's answer, which is the one that counts here. Wrong answer at step 3: expected j, found J.",
		"tests/t/2.in: Read letters written in the other case.",
	}
	for _, entries := range [][]archive.Entry{folderOf(t, files), zipped} {
		set, fault := Load("tests", entries, joi.Problem)
		if fault != nil || len(set.Tests) != 2 || set.Tests[0].Name != "t/2" || set.CPU != time.Second/2 || set.Subtasks[1].Points != 70 {
			t.Fatalf("%+v, %v", set, fault)
		}
		var warnings []string
		for _, m := range set.Warnings {
			warnings = append(warnings, solvers.Catalogue("en", words.Texts).Say(m))
		}
		if !slices.Equal(warnings, want) {
			t.Errorf("%q", warnings)
		}
	}
}

func TestGroupsAreNeverSilentlyDropped(t *testing.T) {
	for written, want := range map[string]string{
		"groups: 1,2\nweights: 30,70\n":                    "[{30 [0] [] 0 } {70 [1] [] 0 }]",
		"Groups = 1,2\nWEIGHTS = 30,70\n# groups = 1\n":    "[{30 [0] [] 0 } {70 [1] [] 0 }]",
		"weights = 30,70\n":                                "t/joi.properties: there are 0 groups, but weights has 2 entries.",
		"groups = 1,2\nweights = 3,7\ndependencies = ,1;9": "t/joi.properties: “9” is not a valid value for dependencies.",
	} {
		set, fault := Load("t", folderOf(t, map[string]string{"1.in": "1\nj\n", "2.in": "1\no\n", "joi.properties": written}), joi.Problem)
		got := fmt.Sprint(set.Subtasks)
		if fault != nil {
			got = solvers.Catalogue("en", words.Texts).Say(fault.Message())
		}
		if got != want {
			t.Errorf("%q gives %s", written, got)
		}
	}
}

func TestTheLimitOnAFoldersEntries(t *testing.T) {
	folder := fstest.MapFS{}
	for i := range archive.MaxEntries {
		folder[strconv.Itoa(i)] = &fstest.MapFile{}
	}
	if entries, fault := ListFolder(folder); fault != nil || len(entries) != archive.MaxEntries {
		t.Errorf("%d entries, %v", len(entries), fault)
	}
	folder["more"] = &fstest.MapFile{}
	if _, fault := ListFolder(folder); fault == nil || fault.Error() != "tests.tooMany" {
		t.Errorf("one more gives %v", fault)
	}
}

func TestTheLimitOnAllThatIsRead(t *testing.T) {
	entries := folderOf(t, map[string]string{"1.in": "1\nj\n", "2.in": "1\no\n"})
	if fault := (&loader{problem: joi.Problem, bytesLeft: 8}).load(sortFiles(entries, nil)); fault != nil {
		t.Error(fault)
	}
	if fault := (&loader{problem: joi.Problem, bytesLeft: 7}).load(sortFiles(entries, nil)); fault == nil || fault.Error() != "tests.tooLarge" {
		t.Errorf("one byte more gives %v", fault)
	}
}
