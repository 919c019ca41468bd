package session

import (
	"path"
	"slices"
	"strings"

	"ringside/solvers/pairing"
)

// Telling the judge's answer from the user's output, by the files' names.

// TestFiles is an input with the judge's answer and the user's output. Any of them may be nil.
type TestFiles struct {
	Name                  string
	Input, Answer, Output *PickedFile
}

// The words of a name that say whose an output is. A plain 1.out could be either's.
var (
	answerWords = []string{"ok", "ans", "answer", "answers", "a", "sol", "expected", "correct", "jury", "judge", "official"}
	ownWords    = []string{"my", "mine", "user", "meu", "oma"}
)

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return c < 'a' || c > 'z' })
}

// hasWord reports whether a name has one of the words, and the input's name does not.
// Polygon's "a" and "sol" count only as extensions, since programs are named so too.
func hasWord(name, inputName string, words []string) bool {
	return slices.ContainsFunc(wordsOf(name), func(word string) bool {
		if (word == "a" || word == "sol") && strings.ToLower(path.Ext(name)) != "."+word {
			return false
		}
		return slices.Contains(words, word) && (!slices.Contains(wordsOf(inputName), word) || path.Ext(name) == "."+word)
	})
}

func isNamedAsOutput(name string) bool {
	pairs := pairing.Of([]string{name})
	return len(pairs) == 1 && pairs[0].Input < 0
}

// findTests lists what the user could mean by some files: each test, and for a test
// with several outputs that could be the user's, each of those.
func findTests(files []PickedFile, inArchive bool) (tests []TestFiles) {
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	pairs := slices.DeleteFunc(pairing.Of(names), func(p pairing.Pair) bool { return p.Input < 0 })
	isTestSet := inArchive || len(pairs) > 1
	unpaired := unpairedOutputs(files, pairs, isTestSet)
	if len(pairs) == 0 && len(unpaired) > 0 && !inArchive {
		return assignOutputs(TestFiles{}, nil, unpaired, false)
	}
	for _, pair := range pairs {
		var paired []*PickedFile
		for _, i := range pair.Outputs {
			paired = append(paired, &files[i])
		}
		tests = append(tests, assignOutputs(TestFiles{Name: pair.Name, Input: &files[pair.Input]}, paired, unpaired, isTestSet)...)
	}
	return tests
}

// unpairedOutputs lists the outputs that are named after no input. Among a set of
// tests, only one that is named as the user's counts.
func unpairedOutputs(files []PickedFile, pairs []pairing.Pair, isTestSet bool) (outputs []*PickedFile) {
	isPaired, anInput := map[int]bool{}, ""
	for _, pair := range pairs {
		isPaired[pair.Input], anInput = true, files[pair.Input].Name
		for _, i := range pair.Outputs {
			isPaired[i] = true
		}
	}
	for i, file := range files {
		isText := strings.EqualFold(path.Ext(file.Name), ".txt") || path.Ext(file.Name) == ""
		switch isOwn := hasWord(file.Name, anInput, ownWords); {
		case isPaired[i] || pairing.IsHidden(file.Name) || isTestSet && !isOwn:
		case isNamedAsOutput(file.Name), isText && (isOwn || !strings.Contains(file.Name, "/")):
			outputs = append(outputs, &files[i])
		}
	}
	return outputs
}

func assignOutputs(test TestFiles, paired, unpaired []*PickedFile, isTestSet bool) (choices []TestFiles) {
	inputName := ""
	if test.Input != nil {
		inputName = test.Input.Name
	}
	var answers, own, unclear []*PickedFile
	for _, file := range slices.Concat(paired, unpaired) {
		switch {
		case hasWord(file.Name, inputName, ownWords):
			own = append(own, file)
		case hasWord(file.Name, inputName, answerWords):
			answers = append(answers, file)
		default:
			unclear = append(unclear, file)
		}
	}
	// A plain output is the judge's beside one that is named as the user's, and in a set of tests that has no other.
	if len(answers) == 0 && len(unclear) > 0 && slices.Contains(paired, unclear[0]) && (len(own) > 0 || isTestSet) {
		answers, unclear = unclear[:1], unclear[1:]
	}
	if len(answers) > 0 {
		test.Answer = answers[0]
	}
	if len(own) == 0 {
		own = unclear
	}
	for _, file := range own {
		test.Output = file
		choices = append(choices, test)
	}
	if len(own) == 0 {
		return []TestFiles{test}
	}
	return choices
}

// AsksForOutput reports whether the tests to choose from differ only in the user's output.
func (st *State) AsksForOutput() bool {
	return len(st.Tests) > 0 && !slices.ContainsFunc(st.Tests, func(t TestFiles) bool { return t.Input != st.Tests[0].Input })
}
