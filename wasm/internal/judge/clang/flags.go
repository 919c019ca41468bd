package clang

import (
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/differences"
)

// The files under /usr that are ours are in web/bundles/judge/sysroot.

// A target is a machine to compile for. Only the 32-bit one has libraries to link with.
type target struct {
	name  string
	flags []string
}

var (
	// Without bulk memory a fill calls memset, where src/runtime.c sees it.
	wasm32 = target{"32", strings.Fields("--target=wasm32-wasip1 -mno-bulk-memory -mno-bulk-memory-opt")}
	// It borrows the other's headers, whose assertions on sizes must then be left out.
	wasm64 = target{"64", strings.Fields(`--target=wasm64-wasip1 -D_Static_assert(...)= -isystem /usr/include/c++/v1
		-isystem /usr/include -isystem /usr/include/wasm32-wasip1 -D__DEFINED_int64_t -D__DEFINED_uint64_t`)}
)

var commonFlags = strings.Fields(`--sysroot=/usr -fintegrated-cc1 -fno-temp-file -fno-color-diagnostics -fno-caret-diagnostics
	-Qunused-arguments -ferror-limit=20 -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID
	-Wuninitialized -Wmisleading-indentation -Wno-unknown-pragmas -Wno-ignored-attributes`)

// driver returns the start of a command for a language's standard.
func driver(t target, language source.Language, standard string) []string {
	if language == source.C {
		return slices.Concat([]string{"clang", "-std=" + standard}, t.flags, commonFlags, differences.Flags(language))
	}
	return slices.Concat([]string{"clang++", "-std=" + standard, "-D_GNU_SOURCE", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"},
		t.flags, commonFlags, differences.Flags(language))
}

func defaultStandard() string { return source.CPP.Standards()[0] }

// precompiledHeader holds the whole library. The site ships the one for the default standard, and
// any other takes a few seconds when it is first needed.
func precompiledHeader(t target, standard string) Prebuilt {
	product := standard + "-" + t.name + ".pch"
	args := strings.Fields("-O2 -Xclang -fno-pch-timestamp -fpch-instantiate-templates -x c++-header /usr/include/ringside/prelude.h -o " + product)
	return Prebuilt{append(driver(t, source.CPP, standard), args...), product}
}

// compileCommand has the compiler read a source. The flags say what to do with it.
func compileCommand(t target, s *csource.Source, text csource.Text, flags ...string) Command {
	command := Command{Files: map[string][]byte{fileName(s): []byte(text.Code)}}
	args := driver(t, s.Language, s.Standard)
	if s.Language == source.CPP {
		// An older standard differs from the default in the names that its headers declare, which the rewriting sees to.
		standard := max(s.Standard, defaultStandard())
		header := precompiledHeader(t, standard)
		// Validation would refuse the header for the checked build, over nothing but -O0.
		args = append(driver(t, s.Language, standard), "-include-pch", "/usr/prebuilt/"+header.Product, "-Xclang", "-fno-validate-pch")
		command.Header = &header
	}
	if s.Language == source.C && t.name == wasm64.name {
		args = append(args, "-Dint64_t=long", "-Duint64_t=unsigned long") // as the precompiled header has them for C++
	}
	args = append(args, "-include", "ringside/build.h")
	if s.Prelude != "" {
		command.Files["edits.h"], args = []byte(s.Prelude), append(args, "-include", "edits.h")
	}
	command.Steps = [][]string{slices.Concat(args, rareHeaders(s), s.Flags, flags, []string{fileName(s)})}
	return command
}

func fileName(s *csource.Source) string { return "main" + string(s.Language) }

// rareHeaders adds the parts of GCC's <bits/stdc++.h> that are too slow to precompile for everyone.
func rareHeaders(s *csource.Source) (args []string) {
	for _, rare := range []struct{ header, names string }{
		{"regex", "regex"}, {"future", "thread this_thread mutex async condition_variable"}, {"filesystem", "filesystem"}, {"memory_resource", "pmr"},
		{"source_location", "source_location"}, {"typeindex", "type_index"}, {"codecvt", "codecvt_utf8"}, {"expected", "unexpected expected"}, {"print", "print println"},
	} {
		if slices.Contains(s.Headers(), "bits/stdc++.h") && s.Has(rare.names) {
			args = append(args, "-include", rare.header)
		}
	}
	return args
}

// Shipped lists what the site's build compiles for all programs.
func Shipped() []Prebuilt {
	shipped := []Prebuilt{precompiledHeader(wasm32, defaultStandard())}
	for _, name := range []string{"runtime.c", "checks.c", "glibc.c", "library.cpp", "streams.cpp", "record.c", "record-files.cpp"} {
		language := source.LanguageOf(name)
		product := strings.TrimSuffix(name, string(language)) + ".o"
		shipped = append(shipped, Prebuilt{append(driver(wasm32, language, language.Standards()[0]), "-O2", "-c", "/usr/src/"+name, "-o", product), product})
	}
	return shipped
}
