package collect

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/class"
	"ringside/solvers/joi"
	"ringside/solvers/link"
	"ringside/solvers/text"
)

const code = "n = input()\nprint(input())\n"

type files = map[string]string

func zipOf(content files) string {
	packed, _ := archive.Zip(func(write func(string, []byte) error) error {
		for _, name := range slices.Sorted(maps.Keys(content)) {
			_ = write(name, []byte(content[name]))
		}
		return nil
	})
	return string(packed)
}

func entriesOf(given files) (entries []archive.Entry) {
	for name, content := range given {
		entries = append(entries, archive.Entry{Name: name, Size: len(content), Read: func() ([]byte, *text.Fault) { return []byte(content), nil }})
	}
	return Inside("", entries)
}

func find(given files) Class { return Find(joi.Problem, entriesOf(given), link.Native) }

func TestStudentsNames(t *testing.T) {
	for _, names := range [][]string{
		{"Ană Pop_123_assignsubmission_file_/joi.py", "Ană Pop", "O'Neil_Jr_45_assignsubmission_file/x/a.py", "O'Neil_Jr"},
		{"Ana Pop_123_assignsubmission_file_main.py", "Ana Pop"},
		{"Tema/joi - Ana Pop.py", "Ana Pop", "Tema/keys - Väinö Mäki (1).py", "Väinö Mäki"},
		{"Ana Pop - Pairs Of Keys.py", "Ana Pop", "Bo - Pairs Of Keys.py", "Bo"},
		{"9B/ana/main.py", "ana", "9B/bob/src/keys.py", "bob", "notes.pdf", "notes"},
		{"9A/ana.py", "ana", "9A/bob.py", "bob", "9A/eva.py", "eva", "9B/dan/joi.py", "dan", "9B/ion/joi.py", "ion", "9B/mia/a.py", "mia"},
		{"ana/sol1.py", "ana", "ana/sol2.py", "ana", "ana/sol_final.py", "ana", "bob/x.py", "bob"},
		{"tema 2_ana_pop_joi.py.txt", "ana_pop", "=1+1.py", "=1+1", "j.r.smith.py", "j.r.smith", "-2.py", "-2", "Solomon.py", "Solomon"},
		{"Ana/main.py", "Ana"},
		{"mine/9A/ana.py", "ana", "mine/9A/bob.py", "bob", "mine/9A/eva.py", "eva", "dan.py", "dan"},
	} {
		given, want := files{}, files{}
		for pair := range slices.Chunk(names, 2) {
			given[pair[0]], want[pair[0]] = code, pair[1]
		}
		for prefix, packed := range map[string]files{"": given, "IX-20260101T101010Z-001.zip/": {"IX-20260101T101010Z-001.zip": zipOf(given)}} {
			got := files{}
			for _, row := range find(packed).Rows {
				got[strings.TrimPrefix(row.Path, prefix)] = row.Student
			}
			if !maps.Equal(got, want) {
				t.Errorf("in %q: %q", prefix, got)
			}
		}
	}
}

// outcomes gives each row's language, or else the key of its remark.
func outcomes(t *testing.T, c Class) (all []string) {
	for _, row := range c.Rows {
		all = append(all, row.Student+" "+string(row.Program.Language)+row.Remark.Key)
		for _, language := range text.Languages() {
			if said := solvers.Catalogue(language, class.Texts).Say(row.Remark); row.Verdict != "" && strings.Contains(said, "⟦") {
				t.Error(said)
			}
		}
	}
	return all
}

func TestEveryFileGetsARow(t *testing.T) {
	saved := func(problemID string) string {
		return string(link.Native.Pack(link.State{Program: link.Program{Problem: problemID, Language: ".py", Source: code}}))
	}
	found := find(files{"class.zip": zipOf(files{
		"a/joi.cpp.txt": "int main() {}", "a/joi.cbp": "<xml>", "a/bin/joi.exe": "MZ", "a/.DS_Store": "x", "__MACOSX/a/._joi.cpp": "x",
		"b.zip": zipOf(files{"main.py": code}), "c.exe": "MZ", "d.py": " \n", "e.rar": "Rar!", "f.zip": "PK", "g.java": "class Main {}",
		"h.ringside": saved("joi"), "i.ringside": saved("rps"), "j.ringside": "RSL", "k.txt": code, "l.py": "\x00",
		"m/joi.py": code, "m/rps.py": code, "n/rps.py": code, "o.zip": zipOf(nil), "p.py": strings.Repeat("#", link.MaxSource+1),
		"q.zip":      zipOf(files{"1.zip": zipOf(files{"main.py": code, "2.zip": zipOf(files{"a.py": code})})}),
		"r.ringside": string(link.Native.Pack(link.State{Input: []byte("1\nj\n")})),
	})})
	want := []string{
		"a .cpp", "b .py", "c class.notSource", "d class.empty", "e class.otherArchive", "f archive.damaged", "g source.unsupported",
		"h .py", "i class.otherProblem", "j link.damagedFile", "k .py", "l source.notText", "m .py", "m class.otherProblem", "n .py",
		"o class.emptyZip", "p class.sourceTooLarge", "q class.tooDeep", "q .py", "r class.noWork",
	}
	if got := outcomes(t, found); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	if got := found.Notes[0].Args[0].Value; got != "joi.cbp, joi.exe" {
		t.Errorf("left out: %s", got)
	}
}

func TestAClassForAnotherProblemGetsANote(t *testing.T) {
	given := files{"ana/rps.py": code, "bob/main.py": code}
	if notes := find(given).Notes; notes != nil {
		t.Errorf("for one name in two: %v", notes)
	}
	given["cy_rps.py"] = code
	if notes := find(given).Notes; len(notes) != 1 || notes[0].Key != "class.namedForOther" {
		t.Errorf("for two names in three: %v", notes)
	}
}

func TestPracticeIsMarkedFromFilesAndLinks(t *testing.T) {
	handIn := func(student string, answers link.Answers) []byte {
		return link.Native.Pack(link.State{Input: []byte("4\njjoi\n"), Practice: &link.Practice{Student: student, Answers: answers}})
	}
	address := func(payload []byte) string { return link.Inline("https://example.org/?practice", payload) }
	eva, cy := address(handIn("", "j\n\n")), address(handIn("Cy", "J\n"))
	rows := find(files{
		"ana.ringside": string(handIn("", "j\nJ\no\ni\nsurplus\n")),
		"chat.txt":     "#1 " + address(handIn("Bo\tB", "J\nJ\n\ni\n")) + ".\n" + cy[:50] + "\n" + cy[50:] + "\nhttps://example.org/#l.UlNMcut #s.size()",
		"Eva_1_assignsubmission_onlinetext_/onlinetext.html": `<a href="` + eva + `">` + eva + "</a>",
	}).Rows
	var got []string
	for _, row := range rows {
		got = append(got, row.Student+" "+string(row.Verdict)+" "+class.FormatPoints(row.Score, "en")+" "+solvers.Catalogue("en", class.Texts).Say(row.Remark))
	}
	want := []string{
		"ana accepted 100 Practice: 4 right, 0 wrong, 0 skipped, 0 not reached.",
		"Bo B wrong 50 Practice: 2 right, 1 wrong, 1 skipped, 0 not reached.",
		"Cy wrong 0 Practice: 0 right, 1 wrong, 0 skipped, 3 not reached.",
		"chat unknown 0 This link is cut short or altered. Ask for it again, and copy all of it.",
		"Eva wrong 25 Practice: 1 right, 0 wrong, 1 skipped, 2 not reached.",
	}
	if groups := class.Groups(rows); !slices.Equal(got, want) || len(groups) != 1 || !slices.Equal(groups[0].Rows, []int{1, 2}) {
		t.Errorf("%q in %v", got, groups)
	}
}

func TestLimitsHoldForAllZipsTogether(t *testing.T) {
	half := files{}
	for i := range archive.MaxEntries / 2 {
		half[strconv.Itoa(i)+".pdf"] = ""
	}
	rows := find(files{"a.zip": zipOf(half), "b.zip": zipOf(half), "c.py": code}).Rows
	if last := rows[len(rows)-2:]; len(rows) != len(half)+2 || last[0].Remark.Key != "class.tooMany" || last[1].Verdict != "" {
		t.Errorf("%d rows, ending in %v", len(rows), last)
	}

	packed := zipOf(files{"a.py": code, "b.py": code})
	for _, c := range []collector{{bytesLeft: len(packed) + len(code), codeLeft: MaxCode}, {bytesLeft: MaxBytes, codeLeft: len(code)}} {
		c.problem, c.entriesLeft = joi.Problem, 2
		c.add(entriesOf(files{"c.zip": packed})[0], 0)
		if got := outcomes(t, Class{Rows: c.rows}); !slices.Equal(got, []string{" .py", " class.tooLarge"}) {
			t.Errorf("%q", got)
		}
	}
}
