package clang

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/sandbox"
)

const emptyMain = "\t.type\tmain,@function\nmain:\n\t.functype\tmain () -> ()\n\tend_function\n__main_void = main\n"

// A scriptedCompiler fails a command with the messages that its function gives for the arguments and the source.
type scriptedCompiler struct {
	complain func(args, code string) string
	commands []string
}

func (c *scriptedCompiler) RunTool(_ context.Context, command Command) (sandbox.Outcome, error) {
	args := strings.Join(slices.Concat(command.Steps...), " ")
	c.commands = append(c.commands, args)
	messages := c.complain(args, string(command.Files["main.cpp"]))
	outcome := sandbox.Outcome{Ending: sandbox.Exited, Output: []byte(emptyMain), Errors: []byte(messages)}
	if strings.Contains(messages, "error:") {
		outcome.Status = 1
	}
	return outcome, nil
}

func compiled(t *testing.T, code string, complain func(args, code string) string) (*Program, []string) {
	t.Helper()
	compiler := &scriptedCompiler{complain: complain}
	p, err := Compile(t.Context(), compiler, "#include <bits/stdc++.h>\n"+code, source.CPP)
	if err != nil {
		t.Fatal(err)
	}
	return p, compiler.commands
}

// when complains of the commands and sources that have a part.
func when(part, messages string) func(args, code string) string {
	return func(args, code string) string {
		if strings.Contains(args+code, part) {
			return messages
		}
		return ""
	}
}

func TestAPlainSourceIsCompiledAndLinkedOnceWithAJudgesStack(t *testing.T) {
	p, commands := compiled(t, "int main() {}", when("never", ""))
	if p.Wasm == nil || p.Doubt != nil || len(commands) != 2 {
		t.Fatalf("got %+v after %q", p, commands)
	}
	if want := "stack-size=" + strconv.FormatInt(trial.DefaultLimits().Memory, 10) + " "; !strings.Contains(commands[1], want) {
		t.Errorf("%s lacks %s", commands[1], want)
	}
}

func TestATypingMistakeIsPlacedInTheSourceAsWrittenAndTriedOnce(t *testing.T) {
	p, commands := compiled(t, "long é = 1 x;", func(_, code string) string {
		_, line, _ := strings.Cut(code, "\n")
		return "main.cpp:2:" + strconv.Itoa(strings.Index(line, "x")+1) + ": error: expected ';' after top level declarator\n"
	})
	marks := p.Marks()
	if p.Wasm != nil || p.Doubt != nil || len(marks) != 1 || marks[0].Line != 2 || marks[0].Column != 12 || !strings.Contains(p.Text(), "  long é = 1 x;\n") {
		t.Errorf("got %+v with %+v:\n%s", p, marks, p.Text())
	}
	if slices.ContainsFunc(commands, func(args string) bool { return strings.Contains(args, "gnu++20") }) {
		t.Error("another standard was tried")
	}
}

func TestANewerStandardIsTriedForANewerMethod(t *testing.T) {
	p, _ := compiled(t, "int main() { s.contains(1); }", when("-std=gnu++17", "main.cpp:2:16: error: no member named 'contains' in 'std::set<int>'\n"))
	if p.Wasm == nil || p.source.Standard != "gnu++20" {
		t.Errorf("got %+v in %s", p, p.source.Standard)
	}
}

func TestTheSourceFor64BitsHasTheLastWord(t *testing.T) {
	const code, mismatch = "long a = max(b, 0LL);", "main.cpp:2:10: error: no matching function for call to 'max'\n"
	if p, _ := compiled(t, code, when("wasm64", mismatch)); p.Wasm != nil || p.Doubt != nil {
		t.Errorf("an error on a judge alone gives %+v", p)
	}
	if p, _ := compiled(t, code, when("long long", mismatch)); p.Wasm != nil || p.Doubt == nil || p.Doubt.Line != 2 {
		t.Errorf("an error that only the rewriting causes gives %+v", p)
	}
}

func TestOnlyWarningsThatExplainAFailureAreKept(t *testing.T) {
	p, _ := compiled(t, "int main() { int a;\nif (a = 1) return a; }", when(" -S ", `main.cpp:3:7: warning: assignment as a condition [-Wparentheses]
main.cpp:2:18: warning: unused [-Wunused-value]
main.cpp:3:19: warning: variable 'a' is uninitialized when used here [-Wuninitialized]
`))
	want := []trial.Warning{{Line: 3, Message: "variable 'a' is uninitialized when used here"}, {Line: 3, Message: "assignment as a condition"}}
	if got := p.Warnings(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnIndexMayEqualTheSizeOnlyInAnAddress(t *testing.T) {
	// The check's place is the token after the @.
	for code, isStrict := range map[string]bool{
		"@a[k]++;": true, "cin >> @a[k];": true, "max(@a[k], 1);": true, "x = y & @a[k];": true, `scanf("%d", &@a[k]);`: true, "s.@a[k]++;": true,
		"sort(a, &@a[k]);": false, "sort(a, a @+ k);": false, "p = &(s.@a[k]);": false, "int a[2][3]; fill(a[0], @a[2], 0);": false,
	} {
		s := csource.Parse(strings.Replace(code, "@", "", 1), source.CPP)
		file := assembly.Parse(`.file 1 "/" "main.cpp"` + "\n" + strings.Replace(emptyMain, "\tend_function", `.loc 1 1 `+strconv.Itoa(strings.Index(code, "@")+1)+`
			i32.le_u
			call __ubsan_handle_out_of_bounds_abort
			end_function`, 1))
		if tightenBounds(file, s); file.Mentions("i32.lt_u") != isStrict {
			t.Errorf("%s: strict is %v", code, !isStrict)
		}
	}
}
