package csource

// These find the ends of expressions from brackets alone, with no knowledge of types or macros.

// A Range is the tokens from First to Last, both included.
type Range struct{ First, Last int }

var partners = map[string]string{"(": ")", "[": "]", "{": "}", "<": ">", ")": "(", "]": "[", "}": "{", ">": "<"}

// Partner returns the index of the bracket that closes or opens the one at an index, or -1.
// A bracket in a macro has its partner in that macro.
func (s *Source) Partner(index int) int {
	from, step, depth := s.At(index), 1, 0
	if from.Is(") ] } >") {
		step = -1
	}
	for i := index; i >= 0 && i < len(s.Tokens); i += step {
		switch t := s.At(i); {
		case t.Directive != from.Directive:
		case t.Text == from.Text:
			depth++
		case t.Text == partners[from.Text]:
			depth--
			if depth == 0 {
				return i
			}
		case t.Text == ";" && from.Is("< >"):
			return -1
		}
	}
	return -1
}

// Arguments splits what is between a round bracket and its partner at the commas.
func (s *Source) Arguments(open int) []Range { return s.Split(Range{open + 1, s.Partner(open) - 1}) }

// Split parts a range at the commas that are in no brackets.
func (s *Source) Split(r Range) (parts []Range) {
	for i, first := r.First, r.First; i <= r.Last+1; i++ {
		if t := s.At(i); i <= r.Last && (t.Is("( [ {") || s.opensTemplate(i)) {
			i = min(max(i, s.Partner(i)), r.Last)
		} else if (t.Text == "," || i > r.Last) && i > first {
			parts, first = append(parts, Range{first, i - 1}), i+1
		}
	}
	return parts
}

// opensTemplate knows the library's templates that take several arguments.
func (s *Source) opensTemplate(index int) bool {
	return s.At(index).Text == "<" && s.At(index-1).Is("pair tuple array map unordered_map priority_queue make_pair")
}

// Enclosing returns the index of the round bracket that is open at a token, or -1.
func (s *Source) Enclosing(index int) int {
	for i := index - 1; i >= 0 && !s.At(i).Is("; { }"); i-- {
		if s.At(i).Text == "(" {
			return i
		} else if s.At(i).Is(") ]") {
			i = min(i, s.Partner(i))
		}
	}
	return -1
}

// ChainStart returns the first token of the expression that ends at an index and is made of names,
// calls, subscripts and members, such as a.b[i]->c(x). It returns -1 if there is no such expression.
func (s *Source) ChainStart(last int) int {
	first := last
	if s.At(last).Is(") ] } >") {
		first = s.Partner(last)
	} else if !s.At(last).IsName() && !s.At(last).IsString() {
		return -1
	}
	before := s.At(first - 1)
	switch {
	case first < 0:
		return -1
	case before.Directive != s.At(first).Directive || s.StartsMacroBody(first):
		return first
	case before.IsString(), s.At(first).IsString() && before.IsWord() && before.End() == s.At(first).Offset:
		return s.ChainStart(first - 1) // the parts of L"a" "b"s
	case before.Is(". ->"):
		return s.ChainStart(first - 2)
	case before.Text == "::" && (s.At(first-2).IsName() || s.At(first-2).Text == ">"):
		return s.ChainStart(first - 2)
	case before.Text == "::":
		return first - 1
	case first < last && s.takesBrackets(first-1, s.At(first).Text):
		return s.ChainStart(first - 1)
	}
	return first
}

// ChainEnd returns the last token of such an expression that starts at an index, or -1.
func (s *Source) ChainEnd(first int) int {
	last := first
	if s.At(first).Text == "(" {
		last = s.Partner(first)
	} else if !s.At(first).IsName() && !s.At(first).IsLiteral() {
		return -1
	}
	for last >= 0 && s.At(last+1).Directive == s.At(first).Directive {
		switch next := s.At(last + 1); {
		case next.Is("( ["):
			last = s.Partner(last + 1)
		case next.Is(". -> ::"):
			last = min(last+2, len(s.Tokens)-1)
		default:
			return last
		}
	}
	return last
}

// takesBrackets reports whether brackets after a token are a call or a subscript of it.
func (s *Source) takesBrackets(index int, open string) bool {
	switch t := s.At(index); t.Text {
	case "]":
		return true
	case ")": // else a cast, or the condition of an if
		return open == "[" || s.At(s.Partner(index)-1).IsName() && !s.StartsMacroBody(s.Partner(index))
	case ">": // else a comparison
		return s.At(s.Partner(index) - 1).Is("vector set multiset map deque basic_string bitset array get static_cast")
	default:
		return t.IsName() || t.IsString()
	}
}

// StartsMacroBody reports whether a token is the first after the name and the parameters in a #define.
func (s *Source) StartsMacroBody(index int) bool {
	name := index - 1
	if open := s.Partner(name); s.At(name).Text == ")" && s.At(open-1).End() == s.At(open).Offset {
		name = open - 1
	}
	return s.Matches(name-2, "# define")
}

// IsString reports whether the token is a string literal.
func (t *Token) IsString() bool { return t.Text != "" && t.Text[len(t.Text)-1] == '"' }

// IsLiteral reports whether the token is a number, a character or a string.
func (t *Token) IsLiteral() bool {
	return t.IsString() || t.Text != "" && (t.Text[0] == '\'' || t.Text[0] >= '0' && t.Text[0] <= '9')
}

// IsMember reports whether a name is looked up in a class or in a namespace other than std.
func (s *Source) IsMember(index int) bool {
	before, scope := s.At(index-1), s.At(index-2)
	return before.Is(". ->") || before.Text == "::" && scope.Text != "std" && (scope.IsName() || scope.Text == ">")
}

// A Function is a definition with a name: a function, a method, or a lambda in a variable.
type Function struct {
	Name string
	// Parameters include their brackets. Without those, the range is empty.
	Parameters, Body Range
}

// Functions lists the definitions.
func (s *Source) Functions() (functions []Function) {
	for i := 0; i < len(s.Tokens); i++ {
		open := i + 1
		if s.Matches(i+1, "= [") {
			open = s.Partner(i+2) + 1
		}
		if !s.At(i).IsName() || open == 0 {
			continue
		}
		body := open
		if s.At(open).Text == "(" {
			body = s.Partner(open) + 1
		} else if open == i+1 {
			continue
		}
		parameters := Range{open, body - 1}
		for s.At(body).Is("const noexcept mutable ->") || body > open && s.At(body-1).Is("-> long unsigned") && s.At(body).IsWord() {
			body++
		}
		// A constructor's body starts with its list of initialisers.
		brace := body
		for s.At(body).Text == ":" && s.At(brace).Is(": ,") && s.At(brace+1).IsName() && s.At(brace+2).Is("( {") {
			brace = max(s.Partner(brace+2), brace+2) + 1
		}
		if brace > i && s.At(brace).Text == "{" {
			functions = append(functions, Function{s.At(i).Text, parameters, Range{body, s.Partner(brace)}})
			i = brace
		}
	}
	return functions
}

// Macros lists the #define lines.
func (s *Source) Macros() (macros []Function) {
	for i, t := range s.Tokens {
		if t.Directive == 0 || !s.Matches(i-2, "# define") {
			continue
		}
		parameters := Range{i + 1, i}
		if s.At(i+1).Text == "(" && t.End() == s.At(i+1).Offset {
			parameters.Last = max(s.Partner(i+1), i)
		}
		body := Range{parameters.Last + 1, parameters.Last}
		for s.At(body.Last+1).Directive == t.Directive {
			body.Last++
		}
		macros = append(macros, Function{t.Text, parameters, body})
	}
	return macros
}
