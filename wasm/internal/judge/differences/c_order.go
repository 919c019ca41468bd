package differences

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

//go:embed c_order.h
var orderHeader string

// An operand is one of the expressions that GCC evaluates from the right: an argument, or an operand of an overloaded operator.
type operand struct {
	csource.Range
	effects
	hasCall bool
	// passing names the macros of c_order.h that hold it. It is empty if the order does not matter to this operand.
	passing string
}

// evaluateFromTheRight puts the operands that interfere into a macro, which evaluates them in GCC's order.
// Every token stays where it is, so the compiler's messages keep their places.
func evaluateFromTheRight(s *csource.Source) {
	all := calleesOf(s)
	for open := range s.Tokens {
		if operands := all.orderedArguments(s, open); canReorder(s, operands) {
			name := s.At(open - 1)
			if _, isMacro := all.functionMacro(name.Text); isMacro {
				name.Order.Text, s.At(open).Order.Text = "__ringside_apply("+cmp.Or(name.Dialect.Text, name.Text), ","
			}
			reorder(s, operands, true)
		}
		if operands := all.orderedOperands(s, open); operands != nil {
			reorder(s, operands, false)
		}
		all.watchAssignment(s, open)
	}
}

// orderedArguments returns those of the call that opens at a token, from the first to the last that interferes with another.
func (all callees) orderedArguments(s *csource.Source, open int) []operand {
	name := s.At(open - 1)
	isCall := s.At(open).Text == "(" && (name.IsName() || name.Is("] >")) && !s.Matches(open-3, "# define")
	if macro, isMacro := all.functionMacro(name.Text); !isCall || isMacro && !forwardsArguments(s, macro) {
		return nil
	}
	return all.interfering(s, s.Arguments(open), func(i int) string { return all.passingOf(s, name, i) })
}

// orderedOperands is for a row such as a() + b() that starts at a token, if one of the calls returns a class.
func (all callees) orderedOperands(s *csource.Source, first int) []operand {
	if s.Language == source.C || !s.At(first).IsName() && !s.At(first).IsString() || !s.At(first-1).Is("= ( , return ? :") {
		return nil
	}
	var row []csource.Range
	hasClass := false
	for last := s.ChainEnd(first); last >= first; last = s.ChainEnd(first) {
		row = append(row, csource.Range{First: first, Last: last})
		hasClass = hasClass || s.At(first+1).Text == "(" && s.Partner(first+1) == last && all.returnsClass(s, s.At(first).Text)
		if !s.At(last + 1).Is("+ - * ^ |") {
			break
		}
		first = last + 2
	}
	if !hasClass {
		return nil
	}
	return all.interfering(s, row, func(int) string { return "watched" })
}

func (all callees) returnsClass(s *csource.Source, name string) bool {
	return slices.ContainsFunc(all.definitionsOf(name), func(f csource.Function) bool {
		result := s.At(f.Parameters.First - 2)
		return !all[name].isMacro && (result.Is("string >") || s.Find("struct "+result.Text) >= 0 || s.Find("class "+result.Text) >= 0)
	})
}

func (all callees) interfering(s *csource.Source, ranges []csource.Range, passing func(i int) string) []operand {
	if len(ranges) < 2 || !all.hasCall(s, csource.Range{First: ranges[0].First, Last: ranges[len(ranges)-1].Last}) {
		return nil
	}
	var operands []operand
	for _, r := range ranges {
		o := operand{Range: r}
		if !all.standsForSeveral(s, r) {
			o.effects, o.hasCall = all.effectsOf(s, r), all.hasCall(s, r)
		}
		operands = append(operands, o)
	}
	first, end := len(operands), 0
	for i, a := range operands {
		for j, b := range operands {
			if i != j && (a.hasCall || b.hasCall) && a.interferes(b.effects) {
				operands[i].passing, first, end = passing(i), min(first, i), i+1
			}
		}
	}
	return operands[min(first, end):end]
}

// standsForSeveral reports whether an argument expands to a list, as all(v) does to v.begin(), v.end().
func (all callees) standsForSeveral(s *csource.Source, r csource.Range) bool {
	name := s.At(r.First).Text
	if c := all[name]; c != nil && c.isMacro {
		body := c.definitions[len(c.definitions)-1].Body
		return len(s.Split(body)) > 1
	}
	return name == "__VA_ARGS__" || s.At(r.Last).Text == "."
}

// hasCall looks for a call that writes. Without one, operands can interfere only as in f(i++, a[i]).
func (all callees) hasCall(s *csource.Source, r csource.Range) bool {
	for i := r.First; i <= r.Last; i++ {
		if (all[s.At(i).Text] != nil || s.At(i+1).Text == "(") && len(all.effectsOf(s, csource.Range{First: i, Last: i}).writes) > 0 {
			return true
		}
	}
	return false
}

// passingOf says how a function takes an argument. That matters for a variable, whose value GCC reads
// in its turn, but whose reference shows what later arguments did to it. If it is not known, the variable is watched.
func (all callees) passingOf(s *csource.Source, name *csource.Token, index int) string {
	var ways []string
	for _, f := range all.definitionsOf(name.Text) {
		if parameters := s.Arguments(f.Parameters.First); index < len(parameters) && !all[f.Name].isMacro {
			isReference := slices.ContainsFunc(s.Tokens[parameters[index].First:parameters[index].Last+1], func(t csource.Token) bool { return t.Is("& &&") })
			ways = append(ways, map[bool]string{false: "copy", true: "reference"}[isReference])
		}
	}
	switch ways = slices.Compact(ways); {
	case s.Language == source.C || name.Is("printf fprintf"):
		return "copy"
	case len(ways) == 1:
		return ways[0]
	case len(ways) == 0 && name.Is("min max swap tie make_pair make_tuple emplace emplace_back"):
		return "reference"
	}
	return "watched"
}

// canReorder is false for a list in braces, which is no expression.
func canReorder(s *csource.Source, operands []operand) bool {
	return len(operands) > 0 && !slices.ContainsFunc(operands, func(o operand) bool { return o.passing != "" && s.At(o.First).Text == "{" })
}

// reorder makes f(a, 1, b) into f((hold(b), a), 1, take(b)), through a macro of its own.
func reorder(s *csource.Source, operands []operand, areArguments bool) {
	includeOrderHeader(s)
	macro := "__ringside_order" + strconv.Itoa(len(s.Prelude))
	var parameters []string
	holds, rest := "", ""
	for i, o := range operands {
		x, first, last := "x"+strconv.Itoa(i), s.At(o.First), s.At(o.Last)
		before, after, use := "(", ")", x
		switch {
		case i == 0:
			before = macro + "(("
		case o.passing != "":
			holds, use = "__ringside_hold_"+o.passing+"("+x+"), "+holds, "__ringside_take_"+o.passing+"("+x+")"
		default: // it may be a list
			use = "__ringside_bare " + x
		}
		if i > 0 && areArguments {
			rest += ", " + use
		} else if i > 0 {
			rest += " " + s.At(o.First-1).Text + " " + use
			s.At(o.First - 1).Order.Text = ","
		}
		if i == len(operands)-1 {
			after += ")"
		}
		// The calls come from the left, so those that are already there are the outer ones.
		first.Order.Before, last.Order.After = first.Order.Before+before, after+last.Order.After
		parameters = append(parameters, x)
	}
	s.Prelude += "#define " + macro + "(" + strings.Join(parameters, ", ") + ") (" + holds + "x0)" + rest + "\n"
}

func includeOrderHeader(s *csource.Source) {
	s.Prelude = cmp.Or(s.Prelude, orderHeader)
	s.AddFlag("-Wno-unevaluated-expression")
}

// forwardsArguments recognises the likes of #define mp(a, b) make_pair(a, b).
func forwardsArguments(s *csource.Source, macro csource.Function) bool {
	open, call := macro.Parameters.First, macro.Body.First+1
	return s.At(call-1).IsName() && s.At(call).Text == "(" && slices.EqualFunc(s.Arguments(open), s.Arguments(call), func(a, b csource.Range) bool {
		return b.Last-b.First <= 2 && s.At(a.First).Text == s.At((b.First+b.Last)/2).Text
	})
}

// watchAssignment is for a[n] = f() in C, where GCC mostly finds the element before the call, and Clang after it.
// The run stops if that is another element.
func (all callees) watchAssignment(s *csource.Source, equals int) {
	if s.Language != source.C || s.At(equals).Text != "=" || all[s.At(equals+1).Text] == nil {
		return
	}
	target := csource.Range{First: s.ChainStart(equals - 1), Last: equals - 1}
	call := csource.Range{First: equals + 1, Last: s.ChainEnd(equals + 1)}
	if target.First < 0 || target.First == target.Last || !s.At(target.First-1).Is("; { } ) else") || s.At(call.Last+1).Text != ";" {
		return
	}
	place := all.effectsOf(s, target)
	delete(place.reads, memory)
	if len(place.writes) == 0 && all.effectsOf(s, call).changes(place) {
		includeOrderHeader(s)
		s.At(target.First).Order.Before += "__ringside_assign("
		s.At(equals).Order.Text, s.At(call.Last).Order.After = ",", ")"
	}
}
