package source

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
)

type tokenKind int

const (
	blank   tokenKind = iota // one character of white space, of any kind
	comment                  // with its marks
	literal                  // a string or a character
	word                     // a name or a keyword, in ASCII
	number
	fence  // three or more backticks, with the language's name if one follows
	symbol // any other single character
)

// A token is a piece of a source. The tokens of a source, joined, are that source.
type token struct {
	kind         tokenKind
	text         string
	offset, line int // from 0 and from 1
	// A closed literal has the ASCII form of its quotes, and the text between them.
	quote, body string
}

// lex splits any text, however broken. It takes curly quotes for
// quotes. With no language it knows the comments and strings of all of them.
func lex(code string, l Language) iter.Seq[token] {
	return func(yield func(token) bool) {
		for offset, line := 0, 1; offset < len(code); {
			t := firstToken(code[offset:], l)
			t.offset, t.line = offset, line
			if !yield(t) {
				return
			}
			offset, line = offset+len(t.text), line+strings.Count(t.text, "\n")
		}
	}
}

func firstToken(s string, l Language) token {
	c, size := utf8.DecodeRuneInString(s)
	switch {
	case scan.IsBlank(c):
		return token{kind: blank, text: s[:size]}
	case l != Python && strings.HasPrefix(s, "//"):
		return token{kind: comment, text: continuedLine(s)}
	case l != Python && strings.HasPrefix(s, "/*"):
		return token{kind: comment, text: through(s, len("/*"), "*/")}
	case c == '#' && (l == Python || (l == "" && !isDirective(s))):
		return token{kind: comment, text: firstLine(s)}
	case strings.HasPrefix(s, "```"):
		return token{kind: fence, text: fenceAt(s)}
	case quoteFor(c) != 0:
		return literalAt(s, l)
	case isDigit(c):
		return token{kind: number, text: numberAt(s)}
	case !isWordCharacter(c):
		return token{kind: symbol, text: s[:size]}
	}
	name := wordAt(s)
	if l != Python && slices.Contains([]string{"R", "LR", "uR", "UR", "u8R"}, name) && strings.HasPrefix(s[len(name):], `"`) {
		const longestDelimiter = 16
		rest := s[len(name)+1:]
		if delimiter, _, found := strings.Cut(rest[:min(len(rest), longestDelimiter+1)], "("); found {
			return token{kind: literal, text: through(s, len(name)+1, ")"+delimiter+`"`)}
		}
	}
	return token{kind: word, text: name}
}

// through returns s up to and with the first end after an offset, or all of s.
func through(s string, from int, end string) string {
	if at := strings.Index(s[from:], end); at >= 0 {
		return s[:from+at+len(end)]
	}
	return s
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// continuedLine goes on past each line that ends with a backslash.
func continuedLine(s string) string {
	end := len(firstLine(s))
	for end < len(s) && s[end-1] == '\\' {
		end += 1 + len(firstLine(s[end+1:]))
	}
	return s[:end]
}

// isDirective tells a line of the preprocessor from a comment of Python.
func isDirective(s string) bool {
	if rest, found := strings.CutPrefix(strings.TrimLeftFunc(s[1:], isIndent), "include"); found {
		c, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(rest, isIndent))
		return c == '<' || quoteFor(c) == '"'
	}
	return slices.Contains([]string{"define", "undef", "pragma", "if", "ifdef", "ifndef", "elif", "else", "endif"}, wordAt(s[1:]))
}

func fenceAt(s string) string {
	rest := strings.TrimLeft(s, "`")
	afterName := strings.TrimLeftFunc(rest, func(c rune) bool { return isWordCharacter(c) || c == '+' || c == '#' })
	if next := strings.TrimLeftFunc(afterName, isIndent); next == "" || next[0] == '\n' {
		rest = afterName
	}
	return s[:len(s)-len(rest)]
}

// quoteFor returns the ASCII quote that a character stands for, or 0.
func quoteFor(c rune) rune {
	switch c {
	case '"', '“', '”', '„', '‟', '＂':
		return '"'
	case '\'', '‘', '’', '‚', '‛', '＇':
		return '\''
	}
	return 0
}

// literalAt reads a literal. One that opens with a straight quote may hold curly
// ones, so a curly quote closes it only if no straight one does.
func literalAt(s string, l Language) token {
	first, start := utf8.DecodeRuneInString(s)
	quote, count := quoteFor(first), 1
	if size := quotesAt(s, quote, 3); size > 0 && l != C && l != CPP {
		count, start = 3, size
	}
	closedAt := func(at, size int) token {
		return token{kind: literal, text: s[:at+size], quote: strings.Repeat(string(quote), count), body: s[start:at]}
	}
	var curly token
	at := start
	for ; at < len(s) && (count == 3 || s[at] != '\n'); at++ {
		switch size := quotesAt(s[at:], quote, count); {
		case s[at] == '\\':
			at++
		case size == count, size > 0 && first != quote:
			return closedAt(at, size)
		case size > 0 && curly.text == "":
			curly = closedAt(at, size)
		}
	}
	if curly.text != "" {
		return curly
	}
	return token{kind: literal, text: s[:min(at, len(s))]}
}

// quotesAt returns the size of the count quotes of one kind that s starts with, or 0.
func quotesAt(s string, quote rune, count int) (size int) {
	for range count {
		c, width := utf8.DecodeRuneInString(s[size:])
		if quoteFor(c) != quote {
			return 0
		}
		size += width
	}
	return size
}

// numberAt includes digit separators, as in 1'000'000.
func numberAt(s string) string {
	end := len(wordAt(s))
	for {
		size := quotesAt(s[end:], '\'', 1)
		digits := wordAt(s[end+size:])
		if size == 0 || digits == "" {
			return s[:end]
		}
		end += size + len(digits)
	}
}

func wordAt(s string) string { return s[:len(s)-len(strings.TrimLeftFunc(s, isWordCharacter))] }

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func isWordCharacter(c rune) bool { return c == '_' || isDigit(c) || (c|0x20 >= 'a' && c|0x20 <= 'z') }

func isIndent(c rune) bool { return c != '\n' && scan.IsBlank(c) }
