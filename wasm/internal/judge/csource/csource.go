// Package csource holds a C or C++ source as tokens that can be rewritten. A rewrite
// never moves a token to another line, so messages keep their line numbers.
package csource

import (
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/gccnames"
)

// A Source is a program's text, with the edits made so far.
type Source struct {
	Language source.Language
	Code     string // as the user wrote it
	// Tokens leave out the lines of #include and #pragma.
	Tokens   []Token
	Includes []Include

	// Standard is the one that the source is being tried in, such as "gnu++17".
	Standard string
	// Flags are those that an edit needs of the compiler, Prelude is a header that it needs, and Epilogue is code to add at the end.
	Flags             []string
	Prelude, Epilogue string
}

// A Token is a word, a number, a literal or a symbol. The only symbols of two characters are those in pairs.
type Token struct {
	source.Token
	// Directive numbers the preprocessor's line that the token is on, from 1. It is 0 for other code.
	Directive int
	// Dialect makes Clang read the token as GCC does. Width makes it mean in 32-bit code what it
	// does in 64-bit code, and Order has it evaluated when GCC would.
	Dialect, Width, Order Edit
}

// An Edit puts text around a token and, unless Text is empty, in its place.
type Edit struct{ Before, Text, After string }

// An Include names a header between angle brackets, or a standard one between quotes.
type Include struct {
	Header string
	Line   int
}

var pairs = []string{"::", "->", "++", "--", "&&"}

// Parse takes any text, however broken.
func Parse(code string, language source.Language) *Source {
	s := &Source{Language: language, Code: code}
	directive, directives, lastLine := 0, 0, 0
	for _, t := range source.Tokens(code, language) {
		last := s.At(len(s.Tokens) - 1)
		switch continued := last.Text == `\`; {
		case continued:
			s.Tokens = s.Tokens[:len(s.Tokens)-1]
		case t.Line > lastLine && t.Text == "#":
			directives++
			directive = directives
		case t.Line > lastLine:
			directive = 0
		case last.End() == t.Offset && slices.Contains(pairs, last.Text+t.Text):
			last.Text += t.Text
			continue
		}
		s.Tokens, lastLine = append(s.Tokens, Token{Token: t, Directive: directive}), t.Line
	}
	s.takeOutIncludes()
	return s
}

func (s *Source) takeOutIncludes() {
	isLeftOut := map[int]bool{}
	for i, t := range s.Tokens {
		if t.Directive == s.At(i-1).Directive || !s.Matches(i, "# include") && !s.Matches(i, "# pragma") {
			continue
		}
		isLeftOut[t.Directive] = t.Directive > 0
		if s.Matches(i, "# include <") {
			header, _, _ := strings.Cut(s.Code[s.At(i+2).End():], ">")
			s.Includes = append(s.Includes, Include{header, t.Line})
		} else if header := strings.Trim(s.At(i+2).Text, `"`); s.Matches(i, "# include") && gccnames.IsHeader(header) {
			s.Includes = append(s.Includes, Include{header, t.Line})
		}
	}
	s.Tokens = slices.DeleteFunc(s.Tokens, func(t Token) bool { return isLeftOut[t.Directive] })
}

// At returns a token. Outside the source it returns an empty one, so that callers can look around freely.
func (s *Source) At(index int) *Token {
	if index < 0 || index >= len(s.Tokens) {
		return &Token{}
	}
	return &s.Tokens[index]
}

// End is the offset after the token.
func (t *Token) End() int { return t.Offset + len(t.Text) }

// Is reports whether the token is one of these, which are parted by white space.
func (t *Token) Is(texts string) bool {
	if !strings.Contains(texts, t.Text) {
		return false
	}
	for text := range strings.FieldsSeq(texts) {
		if text == t.Text {
			return true
		}
	}
	return false
}

// IsWord reports whether the token is a name or a keyword.
func (t *Token) IsWord() bool {
	return t.Text != "" && (t.Text[0] == '_' || t.Text[0]|0x20 >= 'a' && t.Text[0]|0x20 <= 'z') && !strings.Contains(t.Text, `"`)
}

// IsName reports whether the token is a word that is no keyword.
func (t *Token) IsName() bool { return t.IsWord() && !keywords[t.Text] }

var keywords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`alignas alignof and auto bool break case catch char class const constexpr continue
		decltype default delete do double else enum explicit extern float for friend goto if inline int long mutable namespace
		new noexcept not operator or private protected public register return short signed sizeof static static_assert struct
		switch template throw try typedef typename union unsigned using virtual void volatile while xor`) {
		set[word] = true
	}
	return set
}()

// Matches reports whether the tokens from an index on are these, which are parted by spaces.
func (s *Source) Matches(index int, texts string) bool {
	for text := range strings.SplitSeq(texts, " ") {
		if s.At(index).Text != text {
			return false
		}
		index++
	}
	return true
}

// Find returns the index of the first match, or -1.
func (s *Source) Find(texts string) int {
	for i := range s.Tokens {
		if s.Matches(i, texts) {
			return i
		}
	}
	return -1
}

// Has reports whether one of these tokens, which are parted by spaces, is in the source.
func (s *Source) Has(texts string) bool {
	return slices.ContainsFunc(s.Tokens, func(t Token) bool { return t.Is(texts) })
}

// Headers lists those that the source includes.
func (s *Source) Headers() (headers []string) {
	for _, include := range s.Includes {
		headers = append(headers, include.Header)
	}
	return headers
}

// AddFlag adds a flag once.
func (s *Source) AddFlag(flag string) {
	if !slices.Contains(s.Flags, flag) {
		s.Flags = append(s.Flags, flag)
	}
}
