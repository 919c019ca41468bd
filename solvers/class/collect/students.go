package collect

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ringside/solvers"
	"ringside/solvers/class"
)

var (
	// Moodle names a folder or a file "Ana Pop_1234567_assignsubmission_file_".
	moodleName = regexp.MustCompile(`^(.+?)_\d+_assignsubmission_`)
	// Google Drive ends a zip's name with the time, and a second copy's with a count.
	driveSuffix = regexp.MustCompile(`(-\d{8}T\d{6}Z(-\d+)*| ?\(\d+\))$`)
)

// commonWords are those that people name their files and folders with, in the page's languages.
var commonWords = strings.Fields(`main sol solution solutions source src code program problem project untitled new final copy v
	homework hw task submission submissions class bin obj debug release editor onlinetext
	sursa surse solutie soluție rezolvare problema proiect tema temă teme clasa
	ratkaisu koodi ohjelma tehtava tehtävä kotitehtävä palautus palautukset`)

// nameStudents names the student of each row that has none: as Moodle does if it does, and else
// after the first folder or zip that is one student's, beside others, or else after the file.
func nameStudents(rows []class.Row) {
	tree := treeOf(rows)
	for i, row := range rows {
		rows[i].Student = cmp.Or(row.Student, tree.studentOf(row.Path), row.Path)
	}
}

// StudentOf names the student of a file that is judged alone.
func StudentOf(file string) string { return cmp.Or(treeOf(nil).studentOf(file), file) }

// A tree has what the paths of all rows show together.
type tree struct {
	// children lists, for each folder, the names of its own that lead to some work and may be a person's.
	children map[string][]string
	// holdsClass marks each folder that has smallestClass such names, and those above it.
	holdsClass map[string]bool
	// work counts the programs and practices under each folder, and under "" all of them.
	work map[string]int
	// halves counts the names in which a text stands on one side of " - ".
	halves map[string]int
}

func treeOf(rows []class.Row) tree {
	t := tree{map[string][]string{}, map[string]bool{}, map[string]int{}, map[string]int{}}
	for _, row := range rows {
		if before, after, found := strings.Cut(stemOf(path.Base(row.Path)), " - "); found {
			t.halves[before]++
			t.halves[after]++
		}
		if !isWork(row) {
			continue
		}
		folder := ""
		for part := range strings.SplitSeq(row.Path, "/") {
			t.work[folder]++
			if name := withoutCommonWords(stemOf(part)); name != "" && len(t.children[folder]) < smallestClass && !slices.Contains(t.children[folder], name) {
				t.children[folder] = append(t.children[folder], name)
			}
			folder += part + "/"
		}
	}
	for folder, names := range t.children {
		for end := range len(folder) {
			if folder[end] == '/' && len(names) == smallestClass {
				t.holdsClass[folder[:end+1]] = true
			}
		}
	}
	return t
}

func isWork(row class.Row) bool { return row.Program.Language != "" || row.Tests > 0 }

// smallestClass is the count of differently named programs that one student is not expected to hand in.
const smallestClass = 3

func (t tree) studentOf(file string) string {
	parts := strings.Split(file, "/")
	for _, part := range parts {
		if match := moodleName.FindStringSubmatch(part); match != nil {
			return match[1]
		}
	}
	folder, nearest := "", ""
	for _, part := range parts[:len(parts)-1] {
		parent := folder
		folder += part + "/"
		name := t.nameIn(strings.TrimSuffix(strings.TrimSuffix(part, ".zip"), ".ZIP"))
		if name != "" && t.work[folder] < t.work[parent] && !t.holdsClass[folder] {
			return name
		}
		nearest = cmp.Or(name, nearest)
	}
	stem := stemOf(parts[len(parts)-1])
	return cmp.Or(t.nameIn(stem), nearest, stem)
}

// nameIn returns the part of a file's name that may be a person's, or "". Google Classroom
// writes "Ana Pop - sol", and Google Forms "sol - Ana Pop".
func (t tree) nameIn(stem string) string {
	stem = driveSuffix.ReplaceAllString(stem, "")
	before, after, found := strings.Cut(stem, " - ")
	if !found {
		return withoutCommonWords(stem)
	}
	first, second := withoutCommonWords(before), withoutCommonWords(after)
	if first == "" || second != "" && cmp.Or(cmp.Compare(t.halves[before], t.halves[after]), capitalised(second)-capitalised(first)) > 0 {
		return second
	}
	return first
}

// capitalised counts the words that start with a capital.
func capitalised(name string) (count int) {
	for word := range strings.FieldsSeq(name) {
		if unicode.IsUpper([]rune(word)[0]) {
			count++
		}
	}
	return count
}

// stemOf also takes off the .txt that Notepad adds.
func stemOf(name string) string {
	if extensionOf(name) == ".txt" && len(path.Ext(name[:len(name)-len(".txt")])) <= len(".cpp") {
		name = name[:len(name)-len(".txt")]
	}
	return driveSuffix.ReplaceAllString(strings.TrimSuffix(name, path.Ext(name)), "")
}

// withoutCommonWords turns "tema 2_ana_pop_rps" into "ana_pop".
func withoutCommonWords(name string) string {
	start, end := commonEnds()
	return end.ReplaceAllString(start.ReplaceAllString(strings.Trim(name, ". "), ""), "")
}

// commonEnds match common words, each with any number after it, at the start and at the end of a name.
// They are compiled on first use, since every command and every worker would pay for that.
var commonEnds = sync.OnceValues(func() (start, end *regexp.Regexp) {
	words := slices.Clone(commonWords)
	for _, p := range solvers.Problems() {
		words = append(words, p.ID)
	}
	const separator = `[ _.-]`
	word := `(` + strings.Join(words, "|") + `)(` + separator + `?\d{1,2})?`
	return regexp.MustCompile(`(?i)^(` + word + `(` + separator + `+|$))+`), regexp.MustCompile(`(?i)(` + separator + `+` + word + `)+$`)
})
