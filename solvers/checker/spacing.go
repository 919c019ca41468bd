package checker

import (
	"bytes"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// judgeBlanks are the bytes that `diff -qBbEa`, the judges' checker, takes for white space.
// It ignores them on a line of their own and at the end of a line, and nowhere else.
const judgeBlanks = " \t\n\v\f\r"

// checkSpacing judges an output that has the answer's letters and otherwise only blanks.
func (s Solved) checkSpacing(output []byte) Comparison {
	at := 0
	for i := 0; i <= len(s.Answer); i++ {
		isEnd := i == len(s.Answer)
		startsLine := i == 0 || s.Answer[i-1] == '\n'
		if !isEnd && s.Answer[i] == '\n' {
			continue
		}
		if !isEnd && !startsLine && output[at] == s.Answer[i] {
			at++
			continue
		}
		gap := output[at:skipBlanks(output, at)]
		if offset, cause := gapFault(gap, i == 0, startsLine, isEnd); cause.Key != "" {
			fault := text.Fault{Cause: cause, Place: scan.Locate(output, at+offset)}
			return Comparison{
				Outcome: Whitespace, Summary: text.New("check.whitespace"),
				Details: []text.Message{fault.Message()}, Step: s.Case.Layout().StepOfPiece(i),
			}
		}
		at += len(gap) + 1
	}
	return accepted()
}

// gapFault says what a judge refuses in the blanks before a letter or before the
// end of the output, and where in them. The cause is empty if they are allowed.
func gapFault(gap []byte, isFirst, startsLine, isEnd bool) (offset int, cause text.Message) {
	if rest := bytes.TrimLeft(gap, judgeBlanks); len(rest) > 0 {
		return len(gap) - len(rest), text.New("check.gap.unseen", "found", scan.QuoteLetter(rest))
	}
	lineStart := bytes.LastIndexByte(gap, '\n') + 1 // 0 if the gap has no line feed
	switch {
	case isEnd:
	case !startsLine && lineStart > 0:
		return 0, text.New("check.gap.lineBreak")
	case !startsLine:
		return 0, text.New("check.gap.space")
	case !isFirst && lineStart == 0 && bytes.IndexByte(gap, '\r') >= 0:
		return 0, text.New("check.gap.return")
	case !isFirst && lineStart == 0:
		return 0, text.New("check.gap.noLineBreak")
	case lineStart < len(gap):
		return lineStart, text.New("check.gap.indent")
	}
	return 0, text.Message{}
}

func accepted() Comparison { return Comparison{Outcome: Accepted, Summary: text.New("check.accepted")} }
