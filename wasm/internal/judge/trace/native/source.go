package native

import (
	"cmp"
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/csource"
)

// GlobalGap is the count of bytes that belong to nothing after each global.
const GlobalGap = 64

// SpaceGlobals adds those gaps to the assembly, so that an access past an array's end is not one of the next variable.
func SpaceGlobals(file *assembly.File) {
	for _, part := range file.Parts {
		inData := false
		for i, line := range part.Lines {
			switch op, operand := assembly.Instruction(line); {
			case op == ".section":
				operand = strings.TrimPrefix(operand, `"`) // a name with $ or another script's letters is quoted
				inData = strings.HasPrefix(operand, ".data") || strings.HasPrefix(operand, ".bss") || strings.HasPrefix(operand, ".rodata")
			case op == ".size" && inData && part.Name == "" && !strings.HasPrefix(operand, ".L") && !strings.Contains(operand, "-"):
				part.Lines[i] = line + "\n\t.skip\t" + strconv.Itoa(GlobalGap)
			}
		}
	}
}

// statementsOf returns a function that gives the first line of the statement that a line belongs to.
func statementsOf(s *csource.Source) func(line int) int {
	first := map[int]int{}
	last := -1 // the last token that is not the preprocessor's
	for i, t := range s.Tokens {
		if t.Directive != 0 {
			continue
		}
		if before := s.At(last); last >= 0 && before.Line < t.Line && !endsStatement(s, last) && !t.Is("{ }") {
			first[t.Line] = cmp.Or(first[before.Line], before.Line)
		}
		last = i
	}
	return func(line int) int { return cmp.Or(first[line], line) }
}

// closingLinesOf finds the lines that hold only the ends of blocks.
func closingLinesOf(s *csource.Source) map[int]bool {
	closing := map[int]bool{}
	for i, t := range s.Tokens {
		closing[t.Line] = t.Is("} ;") && (closing[t.Line] || s.At(i-1).Line < t.Line)
	}
	return closing
}

// endsStatement also counts the head of an if, a loop or a macro for one, since its body is a statement of its own.
func endsStatement(s *csource.Source, index int) bool {
	if s.At(index).Text == ")" {
		return s.At(index+1).IsWord() || s.At(index+1).Is("++ -- (") || s.At(s.Partner(index)-1).Is("if for while")
	}
	return s.At(index).Is("; { } : else do")
}
