// Package deepstack lets a compiled program recurse to any depth. A browser's stack holds only
// a few thousand calls, but with JSPI a call can go on in a new stack.
//
// Each function that may call itself gets a guard. It takes the function's weight from a budget on
// entry, and gives it back on return. When the budget is spent, it asks web/bundles/judge/deepstack.js
// to make the same call in a new stack.
package deepstack

import (
	"slices"
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/assembly"
)

// Budget is the global that the guards count in. The linker must export it, and the table of functions.
const Budget = "__ringside_budget"

// localsPerWeight keeps a stack within its size whatever the functions: a frame takes up to 8 bytes for each local.
const localsPerWeight = 16

// Guard adds the guards.
func Guard(file *assembly.File) {
	var signatures []string
	for _, function := range recursive(file) {
		header := function.Header()
		if !slices.Contains(signatures, header.Signature) {
			signatures = append(signatures, header.Signature)
		}
		addGuard(function, header, importName(slices.Index(signatures, header.Signature)))
	}
	// The import takes the function's index in the table, and then its arguments.
	for i, signature := range signatures {
		withIndex := strings.Replace("(i32, "+signature[1:], ", )", ")", 1)
		file.Import(importName(i), withIndex, "deepstack", importName(i))
	}
	file.Declare("\t.globl\t"+Budget, "\t.globaltype\t"+Budget+", i32", Budget+":")
}

func importName(index int) string { return "__ringside_deeper" + strconv.Itoa(index) }

func addGuard(function *assembly.Part, header assembly.Header, deeper string) {
	weight := "i32.const " + strconv.Itoa(1+(header.Parameters+header.Locals)/localsPerWeight)
	get, set := "global.get "+Budget, "global.set "+Budget

	lines := slices.Clone(function.Lines[:header.Body])
	lines = append(lines, get, "i32.const 0", "i32.le_s", "if", "i32.const "+function.Name)
	for i := range header.Parameters {
		lines = append(lines, "local.get "+strconv.Itoa(i))
	}
	lines = append(lines, "call "+deeper, "return", "end_if", get, weight, "i32.sub", set)
	for _, line := range function.Lines[header.Body:] {
		if op, _ := assembly.Instruction(line); op == "return" || op == "end_function" {
			lines = append(lines, get, weight, "i32.add", set)
		}
		lines = append(lines, line)
	}
	function.Lines = lines
}
