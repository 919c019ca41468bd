package clang

import (
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/csource"
)

// tightenBounds makes the check of a[k] refuse k = size. Clang allows that wherever it does not
// see the element being read or assigned, as in a[k]++, cin >> a[k] and max(a[k], 1), since
// &a[size] is a valid pointer. Here only the source's own & allows it.
func tightenBounds(file *assembly.File, s *csource.Source) {
	text := s.Render(true)
	sourceNumber := ""
	for _, part := range file.Parts {
		comparison, token := -1, -1
		for i, line := range part.Lines {
			switch op, operand := assembly.Instruction(line); op {
			case ".file":
				if strings.HasSuffix(operand, `"`+fileName(s)+`"`) {
					sourceNumber = strings.Fields(operand)[0]
				}
			case ".loc":
				place := strings.Fields(operand)
				row, _ := strconv.Atoi(place[1])
				column, _ := strconv.Atoi(place[2])
				token = -1
				if place[0] == sourceNumber && row > 0 {
					token, _ = text.Locate(s, row, column)
				}
			case "i32.le_u", "i32.lt_u":
				comparison = i
			case "call":
				if operand == "__ubsan_handle_out_of_bounds_abort" && comparison >= 0 && token >= 0 && !mayPointPastEnd(s, token) {
					part.Lines[comparison] = "i32.lt_u"
				}
				comparison = -1
			}
		}
	}
}

// mayPointPastEnd reports whether the subscripts of the array at a token may only be forming an address.
func mayPointPastEnd(s *csource.Source, array int) bool {
	if s.At(array+1).Text != "[" {
		return true // it is a + size, or something in a macro
	}
	first := s.ChainStart(array)
	for s.At(first-1).Text == "(" {
		first--
	}
	operand := s.At(first - 2)
	isAddress := s.At(first-1).Text == "&" && !operand.IsName() && !operand.Is("] ++ --")
	if isAddress && !strings.HasSuffix(s.At(s.Enclosing(first)-1).Text, "scanf") {
		return true
	}
	// A row of a matrix is an address too, as in fill(a[0], a[n], 0).
	for i, t := range s.Tokens {
		if t.Text == s.At(array).Text && subscriptsAfter(s, i) > subscriptsAfter(s, array) {
			return s.Enclosing(array) >= 0 && s.At(s.Enclosing(array)-1).Is("fill copy sort reverse accumulate count find min_element max_element")
		}
	}
	return false
}

func subscriptsAfter(s *csource.Source, index int) (count int) {
	for ; index >= 0 && s.At(index+1).Text == "["; index = s.Partner(index + 1) {
		count++
	}
	return count
}
