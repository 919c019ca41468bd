package csource

import (
	"math/rand/v2"
	"strings"
	"testing"

	"ringside/solvers/source"
)

func spell(s *Source, r Range) string {
	if r.First < 0 {
		return ""
	}
	return s.Code[s.At(r.First).Offset:s.At(r.Last).End()]
}

func TestAnExpressionStartsWhereItsChainDoes(t *testing.T) {
	for code, want := range map[string]string{
		"x = a.b[i + 1]->c(y).size();":            "a.b[i + 1]->c(y).size()",
		"if (ok) (a + b).size();":                 "(a + b).size()",
		"return (int)v.size();":                   "v.size()",
		"n < std::set<int>(a, b).size();":         "std::set<int>(a, b).size()",
		`a[u8"P" "RS"sv.size()];`:                 `u8"P" "RS"sv.size()`,
		"a < b > (c).size();":                     "(c).size()",
		"#define sz(x) (x).size()\n":              "(x).size()",
		"#define all(x) x\nint n = ::v[0].size()": "::v[0].size()",
	} {
		s := Parse(code, source.CPP)
		last := s.Find("size ( )") + 2
		if got := spell(s, Range{s.ChainStart(last), last}); got != want {
			t.Errorf("%q: got %q, want %q", code, got, want)
		}
	}
}

func TestFunctionsAndArguments(t *testing.T) {
	s := Parse("int f(void) { g(a[1, 2], {3, 4}, h(5, 6)); }\nauto k = [&](int x) -> long long { return x; };\nint p(int);\nN(int a) : b(a), c{a} {}", source.CPP)
	var got []string
	for _, f := range s.Functions() {
		got = append(got, f.Name+spell(s, f.Parameters))
	}
	for _, argument := range s.Arguments(s.Find("g (") + 1) {
		got = append(got, spell(s, argument))
	}
	if want := "f(void) | k(int x) | N(int a) | a[1, 2] | {3, 4} | h(5, 6)"; strings.Join(got, " | ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestIncludesAreNotTokens(t *testing.T) {
	s := Parse("#include <set>\n# pragma long\n#define A \\\n  long\n#include<sys/mman.h>\nint b;", source.CPP)
	if got := strings.Join(s.Headers(), " "); got != "set sys/mman.h" || s.Has("set pragma") {
		t.Errorf("the headers are %q, and the tokens %v", got, s.Tokens)
	}
	if s.At(s.Find("long")).Directive == 0 || s.At(s.Find("int")).Directive != 0 {
		t.Errorf("a continued line is misplaced: %v", s.Tokens)
	}
}

func TestEveryTokenIsFoundAgainAfterEdits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("long| |\n|x|(|)|\"é\"|/* ( */|// )\n|::|1L|;|#define y |<|>", "|")
	for range 500 {
		var code strings.Builder
		for range random.IntN(30) {
			code.WriteString(pieces[random.IntN(len(pieces))])
		}
		s := Parse(code.String(), source.CPP)
		if s.Render(true).Code != s.Code {
			t.Fatalf("%q changes without edits", s.Code)
		}
		for i := range s.Tokens {
			s.ChainEnd(i)
			s.ChainStart(i) // must not panic or loop on broken code
			if random.IntN(3) == 0 {
				s.At(i).Width = Edit{"before(", "other", ")"}
			}
		}
		text := s.Render(true)
		for i, token := range s.Tokens {
			before := text.Code[:text.starts[i]]
			line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
			if index, offset := text.Locate(s, line, column); line != token.Line || index != i || offset != token.Offset {
				t.Fatalf("%q: token %d is found as %d, on line %d", s.Code, i, index, line)
			}
		}
	}
}
