package toolchain

import (
	"fmt"
	"ringside/solvers"
	"ringside/wasm/internal/judge/protocol"
	"slices"
	"testing"
)

var words = solvers.Catalogue("en", protocol.Texts)

func TestABareLongIsFoundAndNothingElse(t *testing.T) {
	for source, want := range map[string]string{
		"int a;\nlong b;":                         "2:1",
		"/* é😀\n😀 */ unsigned long int b;":        "2:7",
		"x = 1L << 40;":                           "1:5",
		`scanf("%ld", &x);`:                       "1:7",
		"char q = '\"'; long b; // \"":            "1:15",
		"long long a; unsigned long\nlong int b;": "",
		"long double a = 1.0L, b = 1e9L;":         "",
		"x = 1LL + 2ull + a1l + belong + longer;": "",
		`puts("a long // day %lld"); // long`:     "",
		"int longest; /* long */":                 "",
	} {
		got := ""
		if _, marks := warnings(blankComments(source)); marks != nil {
			got = fmt.Sprintf("%d:%d", marks[0].Line, marks[0].Column)
		}
		if got != want {
			t.Errorf("%q: warned at %q, want %q", source, got, want)
		}
	}
}

func TestRemarksLandOnTheUsersLines(t *testing.T) {
	const said = `main.cpp:1:12: warning: unused
main.cpp:1:1: note: a note of that warning
In file included from main.cpp:1:
/usr/include/c++/v1/sort.h:37:31: error: invalid operands
/usr/include/c++/v1/sort.h:90:3: note: in instantiation
main.cpp:2:3: note: in instantiation, requested here
main.cpp:1:2: note: and here
main.cpp:2:99: fatal error: past the end
main.cpp:77:1: error: after a #line
`
	var got []string
	for _, m := range marksOf(said, "main.cpp", "/*é😀*/ f();\n  sort();") {
		got = append(got, fmt.Sprintf("%d:%d %v %s", m.Line, m.Column, m.Warning, words.Say(m.Message)))
	}
	if want := []string{"1:9 true unused", "2:3 false invalid operands", "2:10 false past the end"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMendingAcceptsOnlyWhatGCCDoes(t *testing.T) {
	const (
		untyped = "main.cpp:1:1: error: a type specifier is required for all declarations"
		sized   = "main.cpp:1:10: error: variable-sized object may not be initialized"
		clash   = "main.cpp:2:5: error: redefinition of 'y1' as different kind of symbol\n/usr/include/math.h:4:1: note: previous"
	)
	for _, c := range []struct{ said, source, want string }{
		{untyped, "main() {}", "signed main() {}"},
		{untyped, "solve() {}", ""},
		{sized, "int b, a[n] = {0}, c;", "int b, a[n], *a$ [[maybe_unused]] = (decltype(a$))__builtin_memset(a, 0, sizeof a), c;"},
		{sized, "int b, a[n] = {1};", ""},
		{sized, "Set b, a[n] = {};", ""},
		{clash, "#include <fstream>\nint y1, y10; f(y1, \"y1\");", "#include <fstream>\nint y1$, y10; f(y1$, \"y1\");"},
		{clash, "#include <cmath>\nint y1;", ""},
	} {
		if c.want == "" {
			c.want = c.source
		}
		if got := mend(unit{name: "main.cpp", source: c.source}, c.said).source; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestRareHeadersComeOnlyWithBits(t *testing.T) {
	for source, want := range map[string][]string{
		"#include <bits/stdc++.h>\nregex r;": {"-include", "regex"},
		"#include <bits/stdc++.h>\n// regex": nil,
		"#include <cstdio>\nint regex;":      nil,
	} {
		if got := rareHeaders(unit{source: source}); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
