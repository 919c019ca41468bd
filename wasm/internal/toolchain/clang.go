package toolchain

import (
	"context"
	"slices"
	"strings"
	"time"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/sandbox"
)

// toolTime only ends a compile that never would.
const toolTime = 3 * time.Minute

const libraries = "/usr/lib/wasm32-wasip1"

// The files under /usr that are ours are in web/bundles/sysroot.
var (
	// Without bulk memory a fill calls memset, where src/runtime.c sees it.
	commonFlags = strings.Fields(`--target=wasm32-wasip1 --sysroot=/usr -fintegrated-cc1 -fno-temp-file -fno-color-diagnostics
		-DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID
		-fno-finite-loops -mno-bulk-memory -mno-bulk-memory-opt -Wuninitialized -ferror-limit=20`)

	// Beyond the standard, these accept what GCC accepts.
	cFlags = strings.Fields(`-std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
		-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch`)
	cppFlags = strings.Fields(`-fexceptions -Xclang -fignore-exceptions -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
		-D_LIBCPP_DISABLE_DEPRECATION_WARNINGS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
		-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
		-Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-vla-cxx-extension`)

	// Address 0 can be read here, so even the plain build must check for null as a processor does.
	plainFlavour   = flavour{compile: append(sanitize("null"), "-O2"), link: []string{"--strip-all"}}
	checkedFlavour = flavour{compile: append(sanitize("null,array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,return"),
		"-O0", "-gline-tables-only", "-DRINGSIDE_CHECKED")}

	// The stack is as large as the memory limit, and comes first so that it overflows into a trap.
	linkFlags = strings.Fields(`-L` + libraries + ` ` + libraries + `/crt1-command.o -z stack-size=268435456 --stack-first --export=__stack_high
		--wrap=memset --wrap=calloc --wrap=free --wrap=sbrk -lc-printscan-long-double -lc++ -lc++abi -lc
		-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman -lwasi-emulated-getpid
		/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`)
)

// A flavour is the flags that set a build apart.
type flavour struct{ compile, link []string }

// sanitize goes past the driver, which knows no run-time library for these checks on this target.
func sanitize(checks string) []string {
	return []string{"-Xclang", "-fsanitize=" + checks, "-Xclang", "-fsanitize-ignorelist=/usr/include/ringside/ignored.txt"}
}

// A dialect is one way to read a source.
type dialect struct {
	standard    string // of C++, or "" for C
	precompiled bool
}

var usualCPP = dialect{"gnu++20", true}

// A unit is a source with the way to compile it.
type unit struct {
	name, source string
	dialect      dialect
}

// A build is a unit's linked program, or nil if it does not compile, with all that the tools said.
type build struct {
	wasm []byte
	said string
}

type clang struct{ host Host }

func (c clang) build(ctx context.Context, u unit, how flavour) (build, error) {
	// One command does both steps, since the object spells out every zero of a global array.
	outcome, err := c.run(ctx, Command{
		Steps: [][]string{
			slices.Concat(u.dialect.driver(), rareHeaders(u), how.compile, []string{"-c", u.name, "-o", "main.o"}),
			slices.Concat([]string{"wasm-ld", "main.o", "-o", "main.wasm"}, support(u), how.link, linkFlags),
		},
		Files: map[string][]byte{u.name: []byte(u.source)}, Product: "main.wasm",
	})
	result := build{said: string(outcome.Errors)}
	if outcome.Status == 0 {
		result.wasm = outcome.Output
	}
	return result, err
}

// Prebuilt lists what the build compiles for all programs. Each product goes to /usr/prebuilt.
func Prebuilt() []Command {
	compile := func(product string, driver []string, args string) Command {
		return Command{Steps: [][]string{slices.Concat(driver, strings.Fields(args), []string{"-O2", "-o", product})}, Product: product}
	}
	return []Command{
		compile("prelude.pch", usualCPP.flags(), "-Xclang -fno-pch-timestamp -fpch-instantiate-templates -x c++-header /usr/include/ringside/prelude.h"),
		compile("runtime.o", dialect{}.driver(), "-c /usr/src/runtime.c"),
		compile("library.o", usualCPP.driver(), "-c /usr/src/library.cpp"),
		compile("streams.o", usualCPP.driver(), "-c /usr/src/streams.cpp"),
	}
}

// support returns the linker's arguments for our own code.
func support(u unit) []string {
	args := []string{"/usr/prebuilt/runtime.o"}
	if u.dialect.standard == "" {
		return args
	}
	args = append(args, "/usr/prebuilt/library.o")
	if strings.Contains(u.source, "sync_with_stdio") {
		args = append(args, "/usr/prebuilt/streams.o", "--wrap=_ZNSt3__28ios_base15sync_with_stdioEb")
	}
	return args
}

func (d dialect) flags() []string {
	if d.standard == "" {
		return slices.Concat([]string{"clang"}, commonFlags, cFlags)
	}
	return slices.Concat([]string{"clang++", "-std=" + d.standard}, commonFlags, cppFlags)
}

// driver returns the start of a command that compiles a source in the dialect.
func (d dialect) driver() []string {
	args := d.flags()
	if d.precompiled {
		// Validation would refuse the header for the checked build, over nothing but -O0.
		args = append(args, "-include-pch", "/usr/prebuilt/prelude.pch", "-Xclang", "-fno-validate-pch")
	}
	if d.standard != "" {
		args = append(args, "-include", "ringside/build.h")
	}
	return args
}

// run takes a tool that did not get to its exit for a limit of the browser's.
func (c clang) run(ctx context.Context, command Command) (sandbox.Outcome, error) {
	command.Time = toolTime
	outcome, err := c.host.RunTool(ctx, command)
	if err == nil && outcome.Ending != sandbox.Exited {
		err = &Unsupported{Why: text.New("lab.no.room")}
	}
	return outcome, err
}
