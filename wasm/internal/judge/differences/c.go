package differences

import "regexp"

// The rows for C and C++ that other packages refer to. Paths are in web/bundles/judge/sysroot.
var (
	Exceptions = &Row{
		Name: "exceptions", Samples: []string{"joi-try-catch.cpp"},
		What:     "The library is built without exceptions.",
		How:      "try compiles. A throw is noticed if the source has a catch, and is else a crash, as on a judge.",
		CPPFlags: "-fexceptions -Xclang -fignore-exceptions",
	}
	MissingFunction = &Row{
		Name: "function", Samples: []string{"joi-setjmp.cpp", "joi-system-pause.cpp"},
		What: "glibc has functions that WASI lacks.",
		How:  `setjmp and system("pause") work. Any other is noticed when it is compiled, linked or called.`,
	}
	MissingHeader = &Row{
		Name: "header", Samples: []string{"joi-gcc-header.cpp"},
		What:      "GCC and Linux have headers of their own.",
		How:       "The compiler's error is noticed.",
		InMessage: regexp.MustCompile(`^'((?:ext|tr1|tr2|sys|linux|bits|debug|experimental|parallel|backward|boost|atcoder)/[\w./+]+|\w*intrin\.h|(?:execinfo|cpuid|omp|termios|quadmath|cxxabi|error|stdfloat|generator|stacktrace|spanstream)(?:\.h)?)' file not found`),
	}
	Addresses = &Row{
		Name: "addresses", Samples: []string{"joi-difference-overflow.cpp"},
		What: "The library's own size_t and ptrdiff_t have 32 bits, as in the difference of two iterators.",
		How:  "Their overflow is noticed.",
	}
	HashOrder = &Row{
		Name: "hashOrder", Samples: []string{"joi-hash-order.cpp"},
		What: "Unordered containers have another order.",
		How:  "A failure is noticed if the program went through one. So is an output that changes in two other orders.",
	}
	LongDouble = &Row{
		Name: "longDouble", Samples: []string{"joi-long-double.cpp"},
		What: "long double is done in software, about a hundred times slower.",
		How:  "A time-out of a program that computes with it is noticed.",
	}
	Signature = &Row{
		Name: "signature", Samples: []string{"joi-c-golf.c", "joi-c-undeclared-call.c"},
		What:      "A processor makes a call whose types do not match the function's, and WebAssembly does not.",
		How:       "main may have any count of parameters. Another such call is noticed.",
		InMessage: regexp.MustCompile(`function signature mismatch`),
	}
	CompilerLimit = &Row{
		Name: "compilerLimit",
		What: "The compiler has a browser's memory and stack.",
		How:  "A compiler that does not get to its exit is noticed.",
	}
	OtherError = &Row{
		Name: "compilerError", Samples: []string{"joi-vector-iterator-ptr.cpp", "joi-c-nested-function.c"},
		What: "Clang and libc++ refuse some code that GCC takes.",
		How:  "Only the errors in c_errors.go count as a judge's too. Any other is shown with no verdict.",
	}
)

var cRows = []*Row{
	{
		Samples: []string{"joi-global-stack.cpp", "joi-global-link.cpp", "joi-bad-missing-include.cpp", "joi-global-count.cpp", "joi-global-data.cpp", "joi-quoted-include.cpp", "phf-mmap.cpp"},
		What:    "The precompiled header declares the whole library, whatever the source includes.",
		How:     "A name that GCC's headers would not have declared is renamed, so it is free to use and missing if needed.",
		Rewrite: hideUndeclaredNames, Repair: hideClashingName,
	},
	{
		Samples: []string{"joi-long-max.cpp", "joi-long-hash.cpp", "joi-stol.cpp", "joi-builtin-clzl.cpp", "joi-long-overloads.cpp", "joi-int64-is-long.cpp"},
		What:    "long has 32 bits.",
		How:     "It becomes long long, with its literals, limits and functions. A check for a 64-bit target says whether the source compiles.",
		Rewrite: widenLong, Repair: keepOverloadNarrow,
	},
	{
		Samples: []string{"joi-ll-reverse-loop.cpp", "joi-npos-ll.cpp", "joi-size_t-hash.cpp", "joi-npos-unsigned.cpp"},
		What:    "size_t has 32 bits.",
		How:     "The source's own size_t, and the sizes and positions that it gets from the library, are widened.",
		Rewrite: widenSizes,
	},
	{
		Samples: []string{"joi-i64d.cpp", "joi-printf-slots.cpp"},
		What:    "Formats count on 64-bit longs, and on x86-64 passing every integer in 8 bytes.",
		How:     "Formats are widened, and printf's integers are cast to what the format says.",
		Rewrite: widenFormats,
	},
	{
		Samples: []string{"joi-chained-compare.cpp", "joi-c-gets.c", "joi-old-habits.cpp"},
		What:    "Some of GCC's warnings are errors in Clang, and libc++ drops what a standard has removed.",
		How:     "Flags allow them.",
		CPPFlags: `-Wno-error=parentheses -Wno-register -Wno-error=c++11-narrowing -Wno-reserved-user-defined-literal -Wno-vla-cxx-extension
			-Wno-error=non-pod-varargs -Wno-dynamic-exception-spec -Wno-increment-bool -Wno-invalid-constexpr -Wno-c++20-extensions
			-Wno-missing-template-arg-list-after-template-kw -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
			-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
			-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS`,
		CFlags: `-Wno-error=parentheses -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
			-Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch`,
	},
	{
		Samples:  []string{"joi-huge-constant.cpp"},
		What:     "Clang drops code that GCC keeps: a loop without effects, and int x = 1e18.",
		How:      "Flags keep it.",
		CPPFlags: "-fno-finite-loops -fno-strict-float-cast-overflow", CFlags: "-fno-finite-loops -fno-strict-float-cast-overflow",
	},
	{
		Samples: []string{"joi-old-habits.cpp"},
		What:    "GCC takes main without a type.",
		How:     "It gets one.",
		Rewrite: giveMainAType,
	},
	{
		Samples: []string{"joi-old-habits.cpp"},
		What:    "GCC takes int a[n] = {0}.",
		How:     "The array is filled after its declaration.",
		Repair:  fillVariableArray,
	},
	{
		Samples: []string{"joi-sqrt-block-array.cpp"},
		What:    "GCC works out sqrt, log2 and their like in constants.",
		How:     "After the error, they are replaced by those in include/ringside/constant-math.h.",
		Repair:  useConstantMath,
	},
	{
		Samples: []string{"joi-uint.cpp", "joi-read-no-unistd.cpp", "joi-basic-string-int.cpp", "joi-sort-nonconst-less.cpp", "joi-extc-unused.cpp", "joi-immintrin-unused.cpp", "joi-old-headers.cpp"},
		What:    "GCC's library has more names, and takes operator< without const.",
		How:     "include/ringside/gnu.h and glibc.h add them, and web/internal/bundles/sysroot.go patches libc++.",
	},
	{
		Samples: []string{"joi-qsort-ties.c", "joi-sort-ties.cpp"},
		What:    "The libraries order ties differently, and draw other numbers from rand.",
		How:     "include/ringside/gcc-order.h and src/glibc.c use the same algorithms.",
	},
	{
		Samples: []string{"joi-c-own-read.c"},
		What:    "A C function named read or write would take the place of the one that WASI's stdio calls.",
		How:     "The source's symbols are made local before linking.",
	},
	{
		Samples: []string{"joi-dev-stdin.cpp", "phf-mmap.cpp"},
		What:    "A judge has /dev/stdin and its like, and can map its input into memory.",
		How:     "The sandbox has those files, and src/glibc.c has mmap.",
	},
	{
		Samples: []string{"rps-recursive-trie.cpp", "joi-recursion-precompute.cpp", "joi-endless-recursion.cpp", "joi-large-local-array.cpp"},
		What:    "A judge's stack is as large as its memory limit.",
		How:     "Package deepstack chains the browser's stacks up to that size.",
	},
	{
		Name: "voidMain", Samples: []string{"joi-c-void-main.c", "joi-c-void-main-returns.c"},
		What:    "GCC takes void main in C. Its exit status is whatever a register last held.",
		How:     "It runs, and its return is noticed.",
		Rewrite: wrapVoidMain,
	},
	{
		Name: "argumentOrder", Samples: []string{"joi-argument-order.cpp"},
		What:    "GCC evaluates arguments from the right, and Clang from the left.",
		How:     "Calls that share state are evaluated from the right. The likes of f(i++, a[i]) and n + changesN() are noticed.",
		Rewrite: evaluateFromTheRight, InSource: findOrderedArguments, InMessage: regexp.MustCompile(`\[-Wunsequenced\]`),
	},
	{
		Name: "pointerWidth", Samples: []string{"joi-pointer-in-int.cpp"},
		What: "A pointer fits in an int, and takes 4 bytes.",
		How: "A check for a 64-bit target refuses the cast in C++. In C, an int that becomes a pointer is noticed. " +
			"So are pointers that are allocated or filled with the size of a number.",
		Rewrite: widenPointerSizes, InSource: findAssumedPointerSize, InMessage: integerAsPointer,
	},
	{
		Name: "macroAboveInclude", Samples: []string{"joi-define-before-include.cpp"},
		What:     "The precompiled header comes first, so a macro above an #include cannot break it.",
		How:      "Such a macro is noticed if the library uses its name.",
		InSource: findMacroAboveLibrary,
	},
	{
		Name: "pbds", Samples: []string{"joi-pbds-used.cpp", "joi-rope.cpp", "joi-pbds-unused-hash-policy.cpp"},
		What:      "pb_ds is part of GCC's library.",
		How:       "Its names are declared for templates that never use them. A use is noticed.",
		InMessage: regexp.MustCompile(`__gnu_pbds|__gnu_cxx`),
	},
	{
		Name: "processor", Samples: []string{"joi-intrinsics-used.cpp"},
		What:      "There are no x86 intrinsics or assembly.",
		How:       "Their headers are empty. A use is noticed.",
		InMessage: regexp.MustCompile(`\basm\b|'(?:__builtin_ia32|_mm\d*_|__m\d\d|__rdtsc)`),
	},
	{
		Name: "largeHeap",
		What: "A judge counts only the memory that is used, however much is allocated.",
		How:  "So does the sandbox, but it cannot let the heap grow past four times the limit. That is noticed.",
	},
	Exceptions, MissingFunction, MissingHeader, Addresses, HashOrder, LongDouble, Signature, CompilerLimit, OtherError,
}
