package trial

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// showInvisible makes an output mean to checker.Check what it would to a judge. Check is
// for pasted text and saved files, so it reads UTF-16 and passes over odd blanks.
// A judge compares bytes, and forgives ASCII whitespace alone. So each character
// that Check would hide gets a visible one in its place, and the first is named.
func showInvisible(output []byte) (visible []byte, remarks []text.Message) {
	if !slices.ContainsFunc(output, isOdd) {
		return output, nil
	}
	visible = make([]byte, 0, len(output))
	for at := 0; at < len(output); {
		c, size := utf8.DecodeRune(output[at:])
		shown := c
		switch {
		case !isOdd(output[at]):
		case c < ' ':
			shown = '␀' + c
		case !unicode.IsPrint(c) || scan.IsBlank(c):
			shown = utf8.RuneError
		}
		if remarks == nil && (shown != c || c == utf8.RuneError) {
			code := strings.ToUpper(strconv.FormatInt(0x100+int64(output[at]), 16)[1:])
			remarks = []text.Message{text.New("trial.unseenByte", "position", at+1, "code", "0x"+code, "shown", string(shown))}
		}
		visible, at = utf8.AppendRune(visible, shown), at+size
	}
	return visible, remarks
}

func isOdd(b byte) bool { return b > '~' || b < '\t' || (b > '\r' && b < ' ') }
