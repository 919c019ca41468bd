package toolchain

import (
	"regexp"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
)

// literal matches a string or a character, so that a pattern can pass over what is inside.
const literal = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`

var (
	commentOrLiteral = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|` + literal)
	// A literal, a whole run of the words that make up a type, or a word that ends like 1L.
	longCandidate = regexp.MustCompile(literal + `|\b(?:(?:long|int|signed|unsigned|double)\b\s*)+|[\w.]*\d[uU]?[lL][uU]?\b`)
	longWord      = regexp.MustCompile(`\blong\b`)
	longNumber    = regexp.MustCompile(`^(?:\d+|0[xX][[:xdigit:]]+)[uU]?[lL][uU]?$`)
	longFormat    = regexp.MustCompile(`%\d*l[diu]`)

	catchClause  = regexp.MustCompile(`\bcatch\s*\(`)
	pbdsIncluded = regexp.MustCompile(`#\s*include\s*<ext/pb_ds`)
)

// blankComments turns each comment into spaces, so that all else keeps its line and column.
func blankComments(source string) string {
	return commentOrLiteral.ReplaceAllStringFunc(source, func(match string) string {
		if match[0] != '/' {
			return match
		}
		lines := strings.Split(match, "\n")
		for i, line := range lines {
			lines[i] = strings.Repeat(" ", columnAfter(line)-1)
		}
		return strings.Join(lines, "\n")
	})
}

// warnings finds the first use of each thing that compiles here but differs from a judge.
func warnings(code string) (notes []text.Message, marks []protocol.Mark) {
	warn := func(key string, match []int) {
		if match == nil {
			return
		}
		before := code[:match[0]]
		line := strings.Count(before, "\n") + 1
		note := text.New(key, "line", strconv.Itoa(line))
		notes = append(notes, note)
		marks = append(marks, protocol.Mark{
			Line: line, Column: columnAfter(before[strings.LastIndexByte(before, '\n')+1:]), Warning: true, Message: note,
		})
	}
	warn("lab.warn.long", findBareLong(code))
	warn("lab.warn.exceptions", catchClause.FindStringIndex(code))
	warn("lab.warn.pbds", pbdsIncluded.FindStringIndex(code))
	return notes, marks
}

func findBareLong(code string) []int {
	for _, match := range longCandidate.FindAllStringIndex(code, -1) {
		var isBare bool
		switch words := code[match[0]:match[1]]; {
		case words[0] == '"':
			isBare = longFormat.MatchString(words)
		case words[0] <= '9':
			isBare = longNumber.MatchString(words)
		default:
			isBare = strings.Count(words, "long") == 1 && !strings.Contains(words, "double") && longWord.MatchString(words)
		}
		if isBare {
			return match
		}
	}
	return nil
}
