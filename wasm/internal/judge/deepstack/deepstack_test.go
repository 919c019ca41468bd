package deepstack

import (
	"slices"
	"strings"
	"testing"

	"ringside/wasm/internal/judge/assembly"
)

func function(name, signature string, body ...string) string {
	return "\t.type\t" + name + ",@function\n" + name + ":\n\t.functype\t" + name + " " + signature + "\n\t" + strings.Join(body, "\n\t") + "\n\tend_function\n"
}

func TestEveryCycleOfCallsGetsOneGuard(t *testing.T) {
	const void, unary = "() -> ()", "(i32) -> (i32)"
	for name, c := range map[string]struct{ code, want string }{
		"no cycle":     {function("a", void, "call\tb", "call\tb") + function("b", void, "call\tputs"), ""},
		"itself":       {function("a", void, "call\tb") + function("b", void, "call\tb"), "b"},
		"two together": {function("a", void, "call\tb") + function("b", void, "call\ta"), "a"},
		"an alias":     {function("a", void, "call\tb") + "b = a\n", "a"},
		"a pointer":    {function("a", unary, "call_indirect\t__indirect_function_table, "+unary) + "\t.int32\ta\n", "a"},
		"another type": {function("a", unary, "i32.const\ta", "call_indirect\t__indirect_function_table, "+void), ""},
		"no address":   {function("a", unary, "call_indirect\t__indirect_function_table, "+unary), ""},
	} {
		file := assembly.Parse(c.code)
		Guard(file)
		got := ""
		for _, f := range file.Functions() {
			if slices.Contains(f.Lines, "global.get "+Budget) {
				got += f.Name
			}
		}
		if got != c.want {
			t.Errorf("%s: %q are guarded, want %q", name, got, c.want)
		}
	}
}

func TestAGuardGivesItsWeightBackOnEveryWayOut(t *testing.T) {
	locals := ".local\t" + strings.Repeat("i64, ", 39) + "i64"
	file := assembly.Parse(function("f", "(i32, f64) -> (i64)", locals, "call\tf", "return", "call\tf"))
	Guard(file)
	got := strings.Join(strings.Fields(file.String()), " ")
	for part, count := range map[string]int{
		".functype __ringside_deeper0 (i32, i32, f64) -> (i64)":       1,
		"i32.const f local.get 0 local.get 1 call __ringside_deeper0": 1,
		"i32.const 3 i32.sub": 1,
		"i32.const 3 i32.add global.set " + Budget + " return":            1,
		"i32.const 3 i32.add global.set " + Budget + " end_function":      1,
		"i64 global.get " + Budget + " i32.const 0 i32.le_s if i32.const": 1,
	} {
		if strings.Count(got, part) != count {
			t.Errorf("%q is not there once in %s", part, got)
		}
	}
}
