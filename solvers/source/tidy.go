package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/text"
)

// removeFences takes out Markdown's code fences. If one block holds a whole program,
// as in an answer from a chat, all else goes too. The line breaks stay.
func removeFences(code string, l Language) (string, []text.Message) {
	parts := splitAtFences(code, l)
	if len(parts) == 1 {
		return code, nil
	}
	programs, notice := fencedPrograms(parts), "source.tidied.fence"
	if len(programs) > 1 {
		return code, nil // CompileHint names this
	}
	for i, part := range parts {
		if len(programs) == 1 && i != programs[0] {
			if strings.TrimSpace(part) != "" {
				notice = "source.tidied.aroundFence"
			}
			parts[i] = strings.Repeat("\n", strings.Count(part, "\n"))
		}
	}
	return strings.Join(parts, ""), []text.Message{text.New(notice)}
}

func splitAtFences(code string, l Language) (parts []string) {
	from := 0
	for t := range lex(code, l) {
		if t.kind == fence {
			parts, from = append(parts, code[from:t.offset]), t.offset+len(t.text)
		}
	}
	return append(parts, code[from:])
}

// fencedPrograms returns the indexes of the parts that lie between two fences and are whole programs.
func fencedPrograms(parts []string) (indexes []int) {
	for i := 1; i < len(parts)-1; i += 2 {
		if IsWholeProgram(parts[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// replaceTypography puts back the ASCII that a chat, a word processor or a PDF has
// replaced. Strings and comments keep their characters. Each kind of change gets
// one notice, with its first line.
func replaceTypography(code string, l Language) (string, []text.Message) {
	var tidy strings.Builder
	var notices []text.Message
	for t := range lex(code, l) {
		plain, key := plainForm(t, code)
		tidy.WriteString(plain)
		if plain != t.text && !slices.ContainsFunc(notices, func(m text.Message) bool { return m.Key == key }) {
			notices = append(notices, text.New(key, "line", strconv.Itoa(t.line)))
		}
	}
	return tidy.String(), notices
}

// plainForm returns what a token of the code was meant to be, and the key of the notice for that.
func plainForm(t token, code string) (plain, key string) {
	const quotes, spaces, symbols = "source.tidied.quotes", "source.tidied.spaces", "source.tidied.symbols"
	switch c, _ := utf8.DecodeRuneInString(t.text); {
	case t.kind == literal && t.quote != "":
		return t.quote + t.body + t.quote, quotes
	case t.kind == number:
		return strings.Map(func(c rune) rune {
			if quoteFor(c) != 0 {
				return '\''
			}
			return c
		}, t.text), quotes
	case c < utf8.RuneSelf:
	case t.kind == blank && strings.ContainsRune("\u0085\u2028\u2029", c): // may or may not have ended a line
	case t.kind == blank && (c == '\u00ad' || c == '\ufeff' || (c >= '\u200b' && c != '\u202f' && c != '\u205f' && c != '\u3000')):
		return "", spaces // these have no width
	case t.kind == blank:
		return " ", spaces
	case t.kind != symbol:
	case c >= '！' && c <= '～':
		return string(c - '！' + '!'), symbols
	case c >= 'ﬀ' && c <= 'ﬄ':
		return []string{"ff", "fi", "fl", "ffi", "ffl"}[c-'ﬀ'], symbols
	case c == '∗':
		return "*", symbols
	case c == '−', c == '‐', c == '‑', c == '–' && isOneMinus(code[:t.offset], code[t.offset+len(t.text):]):
		return "-", symbols
	}
	return t.text, ""
}

// isOneMinus reports whether an en dash stands for "-". Word processors also make one of "--".
func isOneMinus(before, after string) bool {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return isDigit(next) || (isIndent(previous) && isIndent(next))
}
