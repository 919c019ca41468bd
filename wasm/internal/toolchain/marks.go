package toolchain

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
)

// A remark is one located line of Clang's. Its column counts bytes.
type remark struct {
	file              string
	line, column      int
	severity, message string
}

var remarkLine = regexp.MustCompile(`(?m)^(\S+?):([1-9]\d{0,8}):([1-9]\d{0,8}): (?:fatal )?(error|warning|note): (.*)$`)

func remarksIn(said string) []remark {
	var remarks []remark
	for _, parts := range remarkLine.FindAllStringSubmatch(said, -1) {
		line, _ := strconv.Atoi(parts[2])
		column, _ := strconv.Atoi(parts[3])
		remarks = append(remarks, remark{parts[1], line, column, parts[4], parts[5]})
	}
	return remarks
}

// marksOf puts each error and warning on the source. One that lies in a library's
// template goes where its notes first lead back to the source.
func marksOf(said, name, source string) []protocol.Mark {
	var marks []protocol.Mark
	var unplaced *remark
	lines := strings.Split(source, "\n")
	for _, r := range remarksIn(said) {
		if r.severity != "note" {
			unplaced = &r
		}
		if unplaced == nil || r.file != name || r.line > len(lines) {
			continue
		}
		line := lines[r.line-1]
		marks = append(marks, protocol.Mark{
			Line: r.line, Column: columnAfter(line[:min(r.column-1, len(line))]),
			Warning: unplaced.severity == "warning", Message: text.New("judge.quoted", "words", unplaced.message),
		})
		unplaced = nil
	}
	return marks
}

// columnAfter counts as the editor does.
func columnAfter(start string) int { return len(utf16.Encode([]rune(start))) + 1 }
