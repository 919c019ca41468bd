package clang

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/deepstack"
)

// A Variant is one way to build a source.
type Variant struct {
	CompileFlags, LinkFlags []string
	// Transform, if set, edits the assembly before the guards for deep recursion are added.
	Transform func(*assembly.File)
}

// Address 0 can be read here, so even the plain build must check for null as a processor does.
// It also checks the library's own longs, which a judge has room for.
var plainVariant = Variant{
	CompileFlags: append(sanitize("null,signed-integer-overflow"), "-Xclang", "-fsanitize-ignorelist=/usr/include/ringside/ignored-in-plain.txt", "-O2"),
	LinkFlags:    []string{"--strip-all"},
}

func checkedVariant(s *csource.Source) Variant {
	checks := sanitize("null,array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return")
	return Variant{
		CompileFlags: slices.Concat(checks, debugFlags, []string{"-O0", "-DRINGSIDE_CHECKED"}),
		Transform: func(file *assembly.File) {
			// The debugging information names the stack pointer, which Clang declares only if the code uses it.
			file.Declare("\t.globaltype\t__stack_pointer, i32")
			tightenBounds(file, s)
		},
	}
}

// sanitize goes past the driver, which knows no run-time library for these checks on this target.
func sanitize(checks string) []string {
	return []string{"-Xclang", "-fsanitize=" + checks, "-Xclang", "-fsanitize-ignorelist=/usr/include/ringside/ignored.txt"}
}

// compile returns nil if the source has errors.
func compile(ctx context.Context, compiler Compiler, s *csource.Source, v Variant) (*assembly.File, diagnostics, error) {
	text := s.Render(true)
	command := compileCommand(wasm32, s, text, append(slices.Clone(v.CompileFlags), "-DRINGSIDE_WIDENED", "-S", "-fno-verbose-asm", "-o", "main.s")...)
	command.Product = "main.s"
	product, messages, err := runTool(ctx, compiler, command)
	found := parseDiagnostics(messages, s, text)
	if product == nil {
		return nil, found, err
	}
	return assembly.Parse(string(product)), found, nil
}

// checkSyntax reads the source without the edits of width and order, which only a build that runs needs.
func checkSyntax(ctx context.Context, compiler Compiler, s *csource.Source, t target) (diagnostics, error) {
	text := s.Render(false)
	_, messages, err := runTool(ctx, compiler, compileCommand(t, s, text, "-fsyntax-only"))
	return parseDiagnostics(messages, s, text), err
}

const libraries = "/usr/lib/wasm32-wasip1"

// The stack comes first in memory, so that it overflows into a trap.
var linkFlags = strings.Fields(`-z stack-size=` + strconv.FormatInt(trial.DefaultLimits().Stack, 10) + ` --stack-first
	--export=__stack_high --export=__stack_pointer --export-table --export=` + deepstack.Budget + `
	--wrap=memset --wrap=malloc --wrap=calloc --wrap=free --wrap=sbrk -L` + libraries + ` ` + libraries + `/crt1-command.o
	-lc-printscan-long-double -lc++ -lc++abi -lc
	-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid
	/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`)

// link edits the assembly, and returns nil if the linker refuses it.
func link(ctx context.Context, compiler Compiler, s *csource.Source, file *assembly.File, v Variant) ([]byte, diagnostics, error) {
	if !adaptMain(file) {
		return nil, parseDiagnostics("wasm-ld: error: undefined symbol: main\n", s, csource.Text{}), nil
	}
	if v.Transform != nil {
		v.Transform(file)
	}
	makeSymbolsLocal(file)
	deepstack.Guard(file)
	wasm, messages, err := runTool(ctx, compiler, Command{
		Steps: [][]string{
			slices.Concat([]string{"clang", "-fintegrated-cc1", "-Wa,--no-type-check"}, wasm32.flags[:1], []string{"-c", "main.s", "-o", "main.o"}),
			slices.Concat([]string{"wasm-ld", "main.o", "-o", "main.wasm"}, supportFor(s, file), v.LinkFlags, linkFlags),
		},
		Files: map[string][]byte{"main.s": []byte(file.String())}, Product: "main.wasm",
	})
	return wasm, parseDiagnostics(messages, s, csource.Text{}), err
}

// supportFor returns the linker's arguments for our own code.
func supportFor(s *csource.Source, file *assembly.File) []string {
	args := []string{"/usr/prebuilt/runtime.o", "/usr/prebuilt/checks.o", "/usr/prebuilt/glibc.o"}
	if s.Language == source.CPP {
		args = append(args, "/usr/prebuilt/library.o")
	}
	if file.Mentions("_ZNSt3__23cinE") || file.Mentions("_ZNSt3__24coutE") {
		args = append(args, "/usr/prebuilt/streams.o", "--wrap=_ZNSt3__28ios_base15sync_with_stdioEb")
	}
	return args
}
