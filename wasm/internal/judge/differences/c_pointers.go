package differences

import (
	"regexp"
	"slices"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

// This file is about code that counts on the size of a pointer.

const (
	allocators      = "malloc calloc realloc alloca"
	memoryFunctions = "memset memcpy memmove qsort"
	narrowIntegers  = "int signed unsigned uint int32_t uint32_t"
)

// A shape is what a name's declaration puts around its type: int *a[5] has one of each.
type shape struct {
	base            string
	stars, brackets int
}

// shapesOf takes the deepest of the declarations of each name. It follows a typedef of a pointer.
func shapesOf(s *csource.Source) map[string]shape {
	shapes, types := map[string]shape{}, map[string]bool{}
	for i := range s.Tokens {
		if s.At(i - 1).Is("struct class using") {
			types[s.At(i).Text] = true
		}
		first := i
		for s.At(first-1).Text == "*" {
			first--
		}
		base := s.At(typeBefore(s, first))
		isType := types[base.Text] || base.Is("char short long float double void bool auto }") || base.Is(narrowIntegers)
		if !s.At(i).IsName() || !isType || !s.At(i+1).Is("= ; , ) [ :") {
			continue
		}
		found := shape{base: base.Text, stars: i - first + shapes[base.Text].stars}
		if base.Text == "auto" && s.At(i+1).Text == "=" && (s.At(i+2).Is("new &") || shapes[s.At(s.ChainEnd(i+2)).Text].stars > 0) {
			found.stars = max(found.stars, 1)
		}
		for end := i; end >= 0 && s.At(end+1).Text == "["; end = s.Partner(end + 1) {
			found.brackets++
		}
		if old := shapes[s.At(i).Text]; found.stars+found.brackets >= old.stars+old.brackets {
			shapes[s.At(i).Text] = found
		}
		types[s.At(i).Text] = types[s.At(i).Text] || s.At(statementStart(s, i)).Text == "typedef"
	}
	return shapes
}

// statementStart goes back to the last semicolon or opening brace, over the body of a struct.
func statementStart(s *csource.Source, index int) int {
	for ; index > 0 && !s.At(index-1).Is("; {") && s.At(index-1).Directive == s.At(index).Directive; index-- {
		if open := s.Partner(index - 1); s.At(index-1).Text == "}" && (s.At(open-1).Text == "struct" || s.At(open-2).Text == "struct") {
			index = open + 1
		} else if s.At(index-1).Text == "}" {
			break
		}
	}
	return index
}

// typeBefore returns the last word of a declarator's type, which in "node *a, *b" is further back.
func typeBefore(s *csource.Source, declarator int) int {
	if s.At(declarator-1).Text != "," || s.At(declarator).Text != "*" || s.Enclosing(declarator) >= 0 {
		return declarator - 1
	}
	last := statementStart(s, declarator)
	for s.At(last+1).IsWord() && (s.At(last+2).IsWord() || s.At(last+2).Text == "*") {
		last++
	}
	return last
}

// shapeAt gives that of a chain such as t->next[c], less its subscripts.
func shapeAt(s *csource.Source, shapes map[string]shape, last int) shape {
	subscripts := 0
	for ; last > 0 && s.At(last).Text == "]"; last = s.Partner(last) - 1 {
		subscripts++
	}
	found := shapes[s.At(last).Text]
	found.stars -= max(subscripts-found.brackets, 0)
	found.brackets = max(found.brackets-subscripts, 0)
	return found
}

// castsPointers reports whether a source may cast between a pointer and a 32-bit integer. A check for a 64-bit target then tells.
func castsPointers(s *csource.Source) bool {
	shapes := shapesOf(s)
	isPointer := func(first int) bool {
		for s.At(first).Text == "(" && s.At(s.ChainEnd(first+1)+1).Is(") +") {
			first++
		}
		found := shapeAt(s, shapes, s.ChainEnd(first))
		return s.At(first).Is("& this new NULL nullptr") || s.At(first).Is(allocators) || found.stars+found.brackets > 0
	}
	for i, t := range s.Tokens {
		isCast := s.At(i+1).Text == ")" && (s.At(i+2).IsWord() || s.At(i+2).Is("( &"))
		switch {
		case t.Text == "reinterpret_cast":
		case t.Is(narrowIntegers) && isCast && isPointer(i+2):
		case t.Is(narrowIntegers) && s.At(i+1).Text == "(" && isPointer(i+2):
		case t.Text == "*" && isCast && s.Language == source.C && !isPointer(i+2):
		default:
			continue
		}
		return true
	}
	return false
}

// An integer that becomes a pointer to void or char is more often a plain mistake, or was never a pointer.
var integerAsPointer = regexp.MustCompile(`^cast to '.*' from smaller integer type .*\[-Wint-to-pointer-cast\]|` +
	`^incompatible integer to pointer conversion .*'(?:struct \w+|[A-Z]\w*|int) \*+'`)

// sizeofPointer returns the last token of a sizeof(T *) that starts at an index, or -1.
func sizeofPointer(s *csource.Source, index int) int {
	if s.Matches(index, "sizeof (") && s.At(s.Partner(index+1)-1).Text == "*" {
		return s.Partner(index + 1)
	}
	return -1
}

// widenPointerSizes makes sizeof(T *) 8 where it is compared, and where it sizes a block for something else than pointers.
func widenPointerSizes(s *csource.Source) {
	var shapes map[string]shape
	for i := range s.Tokens {
		last := sizeofPointer(s, i)
		if last < 0 {
			continue
		}
		if shapes == nil {
			shapes = shapesOf(s)
		}
		call := s.Enclosing(i) - 1
		isCompared := s.Matches(last+1, "= =") || s.Matches(last+1, "! =") || s.At(last+1).Is("< >")
		if isCompared || s.At(call).Is(allocators) && allocatedShape(s, shapes, call).stars < 2 {
			wrap(s, i, last, "(2 * ", ")")
		}
	}
}

// allocatedShape is that of the pointer which an allocator's result is assigned to.
func allocatedShape(s *csource.Source, shapes map[string]shape, call int) shape {
	before := call - 1
	if s.At(before).Text == ")" { // a cast
		before = s.Partner(before) - 1
	}
	if s.At(before).Text != "=" {
		return shape{}
	}
	return shapeAt(s, shapes, before-1)
}

// findAssumedPointerSize looks for pointers that are allocated, filled or sorted with the size of a number, as in malloc(n * 4).
func findAssumedPointerSize(s *csource.Source) (line int, name string) {
	shapes := shapesOf(s)
	for i, t := range s.Tokens {
		if s.At(i+1).Text != "(" || !t.Is(allocators) && !t.Is(memoryFunctions) {
			continue
		}
		arguments := s.Arguments(i + 1)
		subject, assumed := allocatedShape(s, shapes, i), "4 "+narrowIntegers
		if t.Is(memoryFunctions) && len(arguments) > 2 {
			// A size of 8 is right on a judge. It only wastes room in a block, but here it would overrun an array.
			subject, assumed, arguments = shapeAt(s, shapes, arguments[0].Last), assumed+" 8 long", arguments[2:3]
		}
		holdsPointers := subject.stars > 0 && subject.stars+subject.brackets > 1
		if holdsPointers && isSizedBy(s, arguments, assumed) || subject.stars == 1 && hasPointerField(s, subject.base) && isNumber(s, arguments) {
			return t.Line, ""
		}
	}
	return 0, ""
}

// isSizedBy reports whether a size has one of some numbers or the sizeof one of some types as a factor, and no other sizeof.
func isSizedBy(s *csource.Source, arguments []csource.Range, factors string) (found bool) {
	for _, r := range arguments {
		for i := r.First; i <= r.Last; i++ {
			switch t := s.At(i); {
			case t.Text == "sizeof":
				if found = s.At(i+1).Text == "(" && s.At(i+2).IsWord() && s.At(i+2).Is(factors) && sizeofPointer(s, i) < 0; !found {
					return false
				}
			case t.Is(factors) && !t.IsWord() && (r.First == r.Last || s.At(i-1).Text == "*" || s.At(i+1).Text == "*"):
				found = true
			}
		}
	}
	return found
}

func isNumber(s *csource.Source, arguments []csource.Range) bool {
	return len(arguments) > 0 && !slices.ContainsFunc(s.Tokens[arguments[0].First:arguments[len(arguments)-1].Last+1], func(t csource.Token) bool { return t.IsWord() })
}

// hasPointerField takes the name of a struct, or of its typedef.
func hasPointerField(s *csource.Source, name string) bool {
	open := s.Find("struct "+name+" {") + 2
	if end := s.Find("} " + name); open < 2 && end >= 0 {
		open = s.Partner(end)
	}
	for i := open; s.At(open).Text == "{" && i < s.Partner(open); i++ {
		if s.At(i).Text == "*" && s.At(i+1).IsName() {
			return true
		}
	}
	return false
}
