package differences

import (
	"regexp"
	"strconv"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

func giveMainAType(s *csource.Source) {
	for i, t := range s.Tokens {
		before := s.At(i - 1)
		startsDeclaration := i == 0 || before.Is("; }") || before.Directive != t.Directive
		if s.Matches(i, "main (") && startsDeclaration && s.At(s.Partner(i+1)+1).Text == "{" {
			s.At(i).Dialect.Before = "signed "
		}
	}
}

// wrapVoidMain calls the source's main from another, which reports it if that returns.
func wrapVoidMain(s *csource.Source) {
	main := s.Find("void main (") + 1
	if main == 0 || s.Language != source.C {
		return
	}
	arguments := []string{"", "1", `1, (char *[]){"main", 0}`}[min(len(s.Arguments(main+1)), 2)]
	if s.Matches(main+1, "( void )") {
		arguments = ""
	}
	s.At(main).Dialect.Text = "main" + hiddenSuffix
	s.Epilogue = "\n#line " + strconv.Itoa(s.At(main).Line) + "\nsigned main(void) { main" + hiddenSuffix + "(" + arguments + `); __ringside_stop("voidMain", ""); }` + "\n"
}

// fillVariableArray turns the end of "int a[n] = {0}" into a second declarator that fills the array.
func fillVariableArray(s *csource.Source, index int, message string) {
	if !strings.HasPrefix(message, "variable-sized object may not be initialized") || s.Language != source.CPP {
		return
	}
	for index > 0 && s.At(index).Text != "[" {
		index--
	}
	name, list := s.ChainStart(s.Partner(index)), index
	for s.At(list).Text == "[" && s.Partner(list) > 0 {
		list = s.Partner(list) + 1
	}
	open := list
	if s.At(open).Text == "=" {
		open++
	}
	end := s.Partner(open)
	isZeros := s.At(open).Text == "{" && end > 0
	for i := open; i <= end; i++ {
		isZeros = isZeros && s.At(i).Is("{ } 0 0LL false")
	}
	if !isZeros || !declaresNumbers(s, name) {
		return
	}
	for i := list; i <= end; i++ {
		s.At(i).Dialect.Text = " "
	}
	array := s.At(name).Dialect.Text
	if array == "" {
		array = s.At(name).Text
	}
	s.At(end).Dialect.After = strings.ReplaceAll(", *@$0 [[maybe_unused]] = (decltype(@$0))__builtin_memset(@, 0, sizeof @)", "@", array)
}

// declaresNumbers looks at the first words of the declaration that a name is in.
func declaresNumbers(s *csource.Source, name int) bool {
	first := name
	for first > 0 && !s.At(first-1).Is("; {") && !(s.At(first-1).Text == "}" && s.At(first).Text != ",") {
		first--
		if s.At(first).Text == "}" {
			first = max(s.Partner(first), 0)
		}
	}
	return s.At(first).Is("int long short char bool double float unsigned signed ll ull int64_t size_t")
}

var notConstant = regexp.MustCompile(`variable length array declaration|constant expression|fields must have a constant size|in-class initializer`)

func useConstantMath(s *csource.Source, _ int, message string) {
	if !notConstant.MatchString(message) || s.Language != source.CPP {
		return
	}
	for i, t := range s.Tokens {
		isCall := s.At(i+1).Text == "(" && !s.IsMember(i) && t.Dialect.Text == "" && !isDeclaration(s, i)
		if isCall && t.Is("sqrt sqrtl cbrt log log2 log10 pow ceil floor round") {
			s.At(i).Dialect.Text = "__ringside_" + t.Text
			s.AddFlag("-includeringside/constant-math.h")
		}
	}
}
