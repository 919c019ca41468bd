package clang

import (
	"slices"
	"strings"

	"ringside/wasm/internal/judge/assembly"
)

// withArguments is what the library calls, unless the source has a main without parameters.
const withArguments = "__main_argc_argv"

func isMain(symbol string) bool { return symbol == "main" || symbol == withArguments }

// adaptMain lets the library call a main with one parameter or three, as a processor would.
// It reports whether there is a main at all, which this linker does not check.
func adaptMain(file *assembly.File) bool {
	functions := file.Functions()
	index := slices.IndexFunc(functions, func(f *assembly.Part) bool { return isMain(f.Name) })
	if index < 0 || functions[index].Name == withArguments || file.Mentions("__main_void") {
		return index >= 0
	}
	const signature = withArguments + " (i32, i32) -> (i32)"
	lines := []string{
		".section .text." + withArguments + `,"",@`, ".globl " + withArguments, ".type " + withArguments + ",@function", withArguments + ":", ".functype " + signature,
	}
	arguments := slices.Concat([]string{"local.get 0", "local.get 1"}, slices.Repeat([]string{"i32.const 0"}, functions[index].Header().Parameters))
	lines = slices.Concat(lines, arguments[:len(arguments)-2], []string{"call main", "end_function"})
	file.Parts = append(file.Parts, &assembly.Part{Lines: lines})
	return true
}

// makeSymbolsLocal keeps the library from calling the source's read or write in place of its own.
// Names that start with an underscore are those of C++ functions, and of main's helpers.
func makeSymbolsLocal(file *assembly.File) {
	for _, part := range file.Parts {
		part.Lines = slices.DeleteFunc(part.Lines, func(line string) bool {
			op, symbol := assembly.Instruction(line)
			return (op == ".globl" || op == ".hidden") && !strings.HasPrefix(symbol, "_") && !isMain(symbol)
		})
	}
}
