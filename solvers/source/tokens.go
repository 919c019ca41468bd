package source

// A Token is a word, a number, a literal or any other single character of a source.
type Token struct {
	Text         string
	Offset, Line int // from 0 and from 1
}

// Tokens splits a source, and leaves out its white space and comments.
func Tokens(code string, l Language) (tokens []Token) {
	for t := range lex(code, l) {
		if t.kind != blank && t.kind != comment {
			tokens = append(tokens, Token{t.text, t.offset, t.line})
		}
	}
	return tokens
}
