package differences

import (
	"maps"
	"strings"

	"ringside/wasm/internal/judge/csource"
)

// This file estimates from the tokens what an expression reads and writes. It errs towards more.

// memory stands for every element, field, container, stream and random engine. Only plain variables are told apart.
const memory = "*"

type effects struct{ reads, writes map[string]bool }

func newEffects() effects { return effects{map[string]bool{}, map[string]bool{}} }

func (e effects) add(other effects) {
	maps.Copy(e.reads, other.reads)
	maps.Copy(e.writes, other.writes)
}

// changes reports whether e writes what the other reads or writes.
func (e effects) changes(other effects) bool {
	for name := range e.writes {
		if other.reads[name] || other.writes[name] {
			return true
		}
	}
	return false
}

func (e effects) interferes(other effects) bool { return e.changes(other) || other.changes(e) }

// A callee is all the functions and macros of one name.
type callee struct {
	effects
	definitions []csource.Function
	isMacro     bool
	// changesArguments is set if it may write to a variable that it is given.
	changesArguments bool
}

// callees has those of a source, by name.
type callees map[string]*callee

const (
	changingFunctions = `getchar getchar_unlocked getc getc_unlocked fgetc fgets scanf fscanf getline fread strtok
		putchar printf fprintf puts rand random swap next_permutation`
	changingMethods = `push push_back push_front emplace emplace_back emplace_front pop pop_back pop_front insert erase
		clear resize assign append get`
	engines = "mt19937 mt19937_64 minstd_rand default_random_engine"
)

func calleesOf(s *csource.Source) callees {
	all, functions := callees{}, s.Functions()
	macros := len(functions)
	functions = append(functions, s.Macros()...)
	for i, f := range functions {
		if all[f.Name] == nil {
			all[f.Name] = &callee{effects: newEffects()}
		}
		c := all[f.Name]
		c.definitions, c.isMacro = append(c.definitions, f), i >= macros
		// A lambda that recurses gets itself as its first parameter.
		if first := s.Arguments(f.Parameters.First); len(first) > 0 && s.At(first[0].First).Text == "auto" {
			if self := s.At(first[0].Last).Text; all[self] == nil && s.Find(self+" ( "+self) >= 0 {
				all[self] = &callee{effects: c.effects}
			}
		}
	}
	for i, t := range s.Tokens {
		if t.Is(engines) && s.At(i+1).IsName() && all[s.At(i+1).Text] == nil {
			all[s.At(i+1).Text] = &callee{effects: effects{map[string]bool{}, map[string]bool{memory: true}}}
		}
	}
	for grew := true; grew; {
		grew = false
		for _, f := range functions {
			c := all[f.Name]
			before, changed := len(c.reads)+len(c.writes), c.changesArguments
			c.addDefinition(s, f, all.effectsOf(s, f.Body))
			grew = grew || len(c.reads)+len(c.writes) > before || c.changesArguments != changed
		}
	}
	return all
}

// definitionsOf returns none for a name of the library's.
func (all callees) definitionsOf(name string) []csource.Function {
	if c := all[name]; c != nil {
		return c.definitions
	}
	return nil
}

// functionMacro returns the #define of a name, if that has parameters.
func (all callees) functionMacro(name string) (macro csource.Function, found bool) {
	if c := all[name]; c != nil && c.isMacro {
		macro = c.definitions[len(c.definitions)-1]
	}
	return macro, macro.Parameters.Last > macro.Parameters.First
}

// addDefinition leaves out the function's own variables. What it does through a reference, it does to memory.
func (c *callee) addDefinition(s *csource.Source, f csource.Function, e effects) {
	drop := func(name int) {
		text := s.At(name).Text
		if s.At(name-1).Is("& &&") || c.isMacro && name < f.Body.First {
			c.changesArguments = c.changesArguments || e.writes[text]
			e.add(effects{map[string]bool{memory: true}, onlyIf(e.writes[text], memory)})
		}
		delete(e.reads, text)
		delete(e.writes, text)
	}
	for i := f.Parameters.First; i <= f.Parameters.Last; i++ {
		if s.At(i).IsName() && s.At(i+1).Is(", ) = [") {
			drop(i)
		}
	}
	for i := f.Body.First; i <= f.Body.Last; i++ {
		if isLocalDeclarator(s, i) {
			drop(i)
		}
	}
	c.add(e)
}

func onlyIf(condition bool, name string) map[string]bool {
	if condition {
		return map[string]bool{name: true}
	}
	return nil
}

// isLocalDeclarator finds a name in a declaration that starts a statement and is not static.
func isLocalDeclarator(s *csource.Source, name int) bool {
	if !s.At(name).IsName() {
		return false
	}
	first := name
	for s.At(first - 1).Is("* &") {
		first--
	}
	if s.At(first-1).Text == "," && s.At(name+1).Is("= ; ,") {
		for first--; first > 0 && !s.At(first-1).Is("; { } ( ["); first-- {
			if s.At(first - 1).Is(") ]") {
				first = s.Partner(first-1) + 1
			}
		}
		for s.At(first+1).IsWord() || s.At(first+1).Text == "*" {
			first++
		}
		return first < name && isLocalDeclarator(s, first)
	}
	words := 0
	for ; s.At(first-1).IsWord() && !s.At(first-1).Is("static return else do and or not case goto delete"); first-- {
		words++
	}
	startsStatement := s.At(first-1).Is("; { }") || s.Matches(first-2, "for (")
	return s.At(name+1).Is("= ; , :") && words > 0 && startsStatement
}

// effectsOf passes over a lambda that is an argument, since that does not run where it is written.
func (all callees) effectsOf(s *csource.Source, r csource.Range) effects {
	e := newEffects()
	if s.At(r.First).Text == "[" {
		return e
	}
	for i := r.First; i <= r.Last; i++ {
		t, isCall := s.At(i), s.At(i+1).Text == "("
		if c := all[t.Text]; c != nil && (isCall || c.isMacro || s.At(i-1).Text == "new" || s.At(i-2).Is("make_unique make_shared")) {
			e.add(c.effects)
			if isCall && c.changesArguments {
				e.writeArguments(s, i+1)
			}
		} else if isCall && t.Is(map[bool]string{false: changingFunctions, true: changingMethods}[s.At(i-1).Is(". ->")]) {
			e.writes[memory] = true
			e.writes[s.At(s.ChainStart(i)).Text] = true
			if t.Text == "swap" {
				e.writeArguments(s, i+1)
			}
		} else if t.IsName() && !isCall && !s.IsMember(i) {
			e.reads[t.Text] = true
		}
		if t.Is("[ . ->") || t.Text == "*" && !endsOperand(s.At(i-1)) {
			e.reads[memory] = true
		}
		if first, last := writtenBy(s, i); first == last && first >= r.First && !s.At(first-1).Is("* &") {
			e.writes[s.At(first).Text] = true
		} else if first >= r.First && !isLocalDeclarator(s, last) {
			e.writes[memory], e.writes[s.At(first).Text] = true, true
		}
	}
	return e
}

func (e effects) writeArguments(s *csource.Source, open int) {
	for _, argument := range s.Arguments(open) {
		if t := s.At(argument.First); t.IsName() {
			e.writes[t.Text] = true
		}
	}
}

func endsOperand(t *csource.Token) bool {
	return t.IsName() || t.Is(") ] ++ --") || t.IsLiteral()
}

// writtenBy returns the ends of the expression that an operator or an & may write. The first is -1 for any other token.
func writtenBy(s *csource.Source, operator int) (first, last int) {
	t, before := s.At(operator), operator-1
	touches := func(i int) bool { return s.At(i).End() == s.At(i+1).Offset }
	switch {
	case t.Text == "=" && s.At(before).Is("< >") && s.At(before-1).Text == s.At(before).Text:
		before -= 2
	case t.Text == "=" && (s.At(operator+1).Text == "=" || s.At(before).Is("= ! < >")):
		return -1, 0
	case t.Text == "=" && s.At(before).Is("+ - * / % & | ^") && touches(before):
		before--
	case t.Text == "=", t.Is("++ --") && endsOperand(s.At(before)) && !s.At(operator+1).IsName():
	case t.Is("++ --"), t.Text == "&" && s.At(before).Is("( ,"):
		return operator + 1, s.ChainEnd(operator + 1)
	case s.Matches(operator, "> >") && isStream(s, streamBefore(s, operator)):
		return operator + 2, max(s.ChainEnd(operator+2), operator+3) // the stream changes too
	case s.Matches(operator, "< <") && isStream(s, streamBefore(s, operator)):
		return before, operator
	default:
		return -1, 0
	}
	return s.ChainStart(before), before
}

// streamBefore goes back over the operands of a row of >> or of <<.
func streamBefore(s *csource.Source, operator int) int {
	first := s.ChainStart(operator - 1)
	if first > 1 && s.At(first-1).Text == s.At(operator).Text && s.At(first-2).Text == s.At(operator).Text {
		return streamBefore(s, first-2)
	}
	return operator - 1
}

func isStream(s *csource.Source, name int) bool {
	for i, t := range s.Tokens {
		if strings.HasSuffix(t.Text, "stream") && (s.At(i+1).Text == s.At(name).Text || s.Matches(i+1, "& "+s.At(name).Text)) {
			return true
		}
	}
	return s.At(name).Is("cin cout")
}
