package solvers_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// textFolders lists the packages that have texts in the page's languages.
func textFolders(t *testing.T) (folders []string) {
	for _, root := range []string{".", "../wasm"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			folder, isTexts := strings.CutSuffix(filepath.ToSlash(path), "text/en.txt")
			if isTexts && folder != "cmd/ringside/" { // the terminal speaks only English
				folders = append(folders, filepath.ToSlash(filepath.Clean(folder)))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return folders
}

var (
	pluralForms = map[string]int{"en": 2, "fi": 2, "ro": 3}

	entry       = regexp.MustCompile(`^([\w.-]+) =( .*)?$`)
	placeholder = regexp.MustCompile(`\{([^{}]*)\}`)
)

// readTexts is stricter than a catalogue, which passes over what it cannot read.
func readTexts(t *testing.T, folder, language string) map[string]string {
	path := filepath.Join(folder, "text", language+".txt")
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	texts, key := map[string]string{}, ""
	for line := range strings.SplitSeq(string(file), "\n") {
		switch parts := entry.FindStringSubmatch(line); {
		case line == "" || line[0] == '#':
		case line[0] == ' ' && key != "":
			texts[key] += line
		case parts == nil || texts[parts[1]] != "":
			t.Errorf("%s: %q is malformed, or repeats a key", path, line)
		default:
			key = parts[1]
			texts[key] = parts[2]
		}
	}
	return texts
}

// placeholdersOf returns the arguments that a text shows, and those that only
// pick a plural form, which one language may need and another not.
func placeholdersOf(t *testing.T, language, key, wording string) (shown, counted []string) {
	if strings.TrimSpace(wording) == "" || strings.ContainsAny(placeholder.ReplaceAllString(wording, ""), "{}") {
		t.Errorf("%s in %s is empty or has a stray brace: %q", key, language, wording)
	}
	for _, match := range placeholder.FindAllStringSubmatch(wording, -1) {
		parts := strings.Split(match[1], "|")
		if len(parts) == 1 {
			shown = append(shown, parts[0])
			continue
		}
		counted = append(counted, parts[0])
		if len(parts)-1 != pluralForms[language] {
			t.Errorf("%s in %s: %s should have %d forms", key, language, match[0], pluralForms[language])
		}
	}
	slices.Sort(shown)
	return slices.Compact(shown), counted
}

func TestEveryLanguageHasTheSameTexts(t *testing.T) {
	owners, prefixes := map[string]string{}, map[string]string{}
	for _, p := range solvers.Problems() {
		prefixes[p.ID], prefixes[p.ID+"/internal/lesson"] = p.ID+".", p.ID+".lesson."
	}
	for _, folder := range textFolders(t) {
		english := readTexts(t, folder, "en")
		for key := range english {
			if owners[key] != "" || !strings.HasPrefix(key, prefixes[folder]) {
				t.Errorf("%s does not belong in %s", key, folder)
			}
			owners[key] = folder
		}
		for _, language := range text.Languages() {
			texts := readTexts(t, folder, language)
			for _, key := range slices.Sorted(maps.Keys(english)) {
				if _, found := texts[key]; !found {
					t.Errorf("%s lacks %s", language, key)
					continue
				}
				want, wantCounted := placeholdersOf(t, "en", key, english[key])
				got, counted := placeholdersOf(t, language, key, texts[key])
				unknown := func(name string) bool { return !slices.Contains(want, name) && !slices.Contains(wantCounted, name) }
				delete(texts, key)
				if !slices.Equal(got, want) || slices.ContainsFunc(counted, unknown) {
					t.Errorf("%s in %s shows %v and counts %v, but in English %v and %v", key, language, got, counted, want, wantCounted)
				}
			}
			for key := range texts {
				t.Errorf("%s has %s, which English lacks", language, key)
			}
		}
	}
}

func TestEveryProblemNamesItsParts(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		keys := strings.Fields("name tagline origin rules format limits hints solution step question")
		for _, view := range p.Views {
			keys = append(keys, "view."+view)
		}
		for _, shape := range p.Shapes {
			keys = append(keys, "shape."+shape.Name)
		}
		for _, preset := range p.Presets {
			keys = append(keys, "preset."+preset.Name)
		}
		for _, key := range keys {
			checkSaid(t, text.New(p.ID+"."+key))
		}
	})
}

func TestThePageHasATextForEveryKeyItNames(t *testing.T) {
	html, err := os.ReadFile("../static/index.html")
	if err != nil {
		t.Fatal(err)
	}
	uses := regexp.MustCompile(`data-(?:text|label)="([^"]*)"`).FindAllStringSubmatch(string(html), -1)
	if len(uses) == 0 {
		t.Fatal("the page names no key")
	}
	var sources []fs.FS
	for _, folder := range textFolders(t) {
		sources = append(sources, os.DirFS(folder))
	}
	for _, language := range text.Languages() {
		words := text.Load(language, sources...)
		for _, use := range uses {
			if said := words.Text(use[1]); strings.Contains(said, "⟦") {
				t.Errorf("%s in %s is %q", use[0], language, said)
			}
		}
	}
}

func TestAShapesOrPresetsNameFitsItsMenu(t *testing.T) {
	const longest = 29
	for _, language := range text.Languages() {
		for _, p := range solvers.Problems() {
			var keys []string
			for _, shape := range p.Shapes {
				keys = append(keys, p.ID+".shape."+shape.Name)
			}
			for _, preset := range p.Presets {
				keys = append(keys, p.ID+".preset."+preset.Name)
			}
			for _, key := range keys {
				if name := solvers.Catalogue(language).Text(key); len([]rune(name)) > longest {
					t.Errorf("%q has over %d letters", name, longest)
				}
			}
		}
	}
}
