package clang

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/protocol"
)

// A diagnostic is an error, a warning or a note, placed in the source as the user wrote it.
// One that arose in a library's template is where its notes first lead back to the source.
type diagnostic struct {
	differences.Message
	severity string
	token    int // -1 if it has no place
	offset   int // in the source
}

type diagnostics []diagnostic

var diagnosticLine = regexp.MustCompile(`(?m)^(?:(\S+?):([1-9]\d{0,8}):([1-9]\d{0,8})|wasm-ld|clang\+*): (?:fatal )?(error|warning|note): (.*)$`)

func parseDiagnostics(messages string, s *csource.Source, rendered csource.Text) (list diagnostics) {
	for _, parts := range diagnosticLine.FindAllStringSubmatch(messages, -1) {
		d := diagnostic{severity: parts[4], token: -1}
		d.Text, d.InLibrary = strings.TrimPrefix(parts[5], "main.o: "), strings.HasPrefix(parts[1], "/usr/")
		if d.severity == "warning" && differences.IsErrorForGCC(d.Text) {
			d.severity = "error"
		}
		if parts[1] == fileName(s) {
			line, _ := strconv.Atoi(parts[2])
			column, _ := strconv.Atoi(parts[3])
			d.place(s, rendered, line, column)
		}
		last := len(list) - 1
		switch {
		case d.severity != "note":
			list = append(list, d)
		case last >= 0 && list[last].Line == 0 && list[last].InLibrary:
			list[last].Line, list[last].token, list[last].offset = d.Line, d.token, d.offset
		case last >= 0 && d.Line > 0:
			list = append(list, d)
		}
	}
	return list
}

func (d *diagnostic) place(s *csource.Source, rendered csource.Text, line, column int) {
	d.Line = min(line, strings.Count(s.Code, "\n")+1)
	d.token, d.offset = rendered.Locate(s, d.Line, column)
}

// firstError returns nil if there is none.
func (list diagnostics) firstError() *diagnostic {
	if i := slices.IndexFunc(list, func(d diagnostic) bool { return d.severity == "error" }); i >= 0 {
		return &list[i]
	}
	return nil
}

// format words the list as a compiler does, with the user's own lines.
func (list diagnostics) format(s *csource.Source) string {
	var out strings.Builder
	for _, d := range list {
		message := d.severity + ": " + differences.AsWritten(d.Text) + "\n"
		if d.Line == 0 {
			out.WriteString(fileName(s) + ": " + message)
			continue
		}
		before, after := d.lineAround(s)
		indent := strings.Map(func(c rune) rune { return map[bool]rune{true: '\t', false: ' '}[c == '\t'] }, before)
		out.WriteString(fileName(s) + ":" + strconv.Itoa(d.Line) + ":" + strconv.Itoa(len(before)+1) + ": " + message)
		out.WriteString("  " + before + after + "\n  " + indent + "^\n")
	}
	return out.String()
}

func (d diagnostic) lineAround(s *csource.Source) (before, after string) {
	after, _, _ = strings.Cut(s.Code[d.offset:], "\n")
	return s.Code[strings.LastIndexByte(s.Code[:d.offset], '\n')+1 : d.offset], after
}

// marks counts columns as the editor does, in UTF-16.
func (list diagnostics) marks(s *csource.Source) (marks []protocol.Mark) {
	for _, d := range list {
		if d.Line > 0 && d.severity != "note" {
			before, _ := d.lineAround(s)
			marks = append(marks, protocol.Mark{
				Line: d.Line, Column: len(utf16.Encode([]rune(before))) + 1, Warning: d.severity == "warning",
				Message: text.New("judge.quoted", "words", differences.AsWritten(d.Text)),
			})
		}
	}
	return marks
}

// explaining has the flags of the warnings that can explain a failure, the likeliest first.
var explaining = strings.Fields(`uninitialized sometimes-uninitialized return-type array-bounds infinite-recursion return-stack-address
	division-by-zero integer-overflow shift-count-overflow constant-conversion empty-body unused-comparison misleading-indentation
	string-compare multichar format parentheses`)

var warningFlag = regexp.MustCompile(` \[-W([\w+-]+)\]$`)

func (list diagnostics) warnings() (warnings []trial.Warning) {
	rank := func(d diagnostic) int {
		if flag := warningFlag.FindStringSubmatch(d.Text); flag != nil && d.Line > 0 && !d.InLibrary {
			return slices.Index(explaining, flag[1])
		}
		return -1
	}
	for _, d := range slices.SortedStableFunc(slices.Values(list), func(a, b diagnostic) int { return cmp.Compare(rank(a), rank(b)) }) {
		if rank(d) >= 0 {
			warnings = append(warnings, trial.Warning{Line: d.Line, Message: differences.AsWritten(warningFlag.ReplaceAllString(d.Text, ""))})
		}
	}
	return warnings
}
