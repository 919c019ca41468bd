package differences

import "ringside/wasm/internal/judge/csource"

// This file notices the expressions that c_order.go cannot give GCC's order.

// findOrderedArguments looks for a call whose arguments interfere, and cannot be given GCC's order.
func findOrderedArguments(s *csource.Source) (line int, name string) {
	all := calleesOf(s)
	for i, t := range s.Tokens {
		operands := all.orderedArguments(s, i)
		_, isMacro := all.functionMacro(s.At(i - 1).Text)
		isCall := t.Text == "(" && (s.At(i-1).IsName() || s.At(i-1).Is("] >")) && !isMacro
		if !canReorder(s, operands) && countOrdered(s, operands) > 1 || isCall && changesAnotherArgument(s, s.Arguments(i)) || all.isChangedByNextOperand(s, i) {
			return t.Line, ""
		}
	}
	return 0, ""
}

// countOrdered leaves out a variable or an element that is passed by reference, since the callee is the first to read it.
func countOrdered(s *csource.Source, operands []operand) (count int) {
	for _, o := range operands {
		if o.passing != "" && (o.hasCall || o.passing != "reference" || s.ChainEnd(o.First) != o.Last) {
			count++
		}
	}
	return count
}

// isChangedByNextOperand looks for the likes of count + build(), where GCC reads count before or after the call as it sees fit.
func (all callees) isChangedByNextOperand(s *csource.Source, name int) bool {
	c := all[s.At(name+2).Text]
	isOperand := s.At(name-1).Is("= ( , [ return + - * ? :") && s.At(name+1).Is("+ - * / % ^ < >")
	return isOperand && c != nil && s.At(name+3).Text == "(" && s.At(name).IsName() && c.writes[s.At(name).Text]
}

// changesAnotherArgument looks for the likes of f(i++, a[i]). There GCC's result also depends on where it keeps i.
func changesAnotherArgument(s *csource.Source, arguments []csource.Range) bool {
	for _, changing := range arguments {
		for i := changing.First; i <= changing.Last && s.At(i).Text != "{"; i++ {
			isChanged := s.At(i).IsName() && !s.IsMember(i) && (s.At(i+1).Is("++ --") || s.At(i-1).Is("++ --") && !s.At(i+1).Is("[ . -> ("))
			for _, other := range arguments {
				if isChanged && other != changing && uses(s, other, s.At(i).Text) {
					return true
				}
			}
		}
	}
	return false
}

func uses(s *csource.Source, r csource.Range, name string) bool {
	for i := r.First; i <= r.Last && s.At(i).Text != "{"; i++ {
		if s.At(i).Text == name && !s.IsMember(i) {
			return true
		}
	}
	return false
}
