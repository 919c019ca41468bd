package deepstack

import (
	"strings"

	"ringside/wasm/internal/judge/assembly"
)

// recursive returns some functions, at least one on each cycle of calls. They are the targets of
// the back edges of a depth-first search, so a cycle through many functions needs only one guard.
func recursive(file *assembly.File) (found []*assembly.Part) {
	const onPath, finished = 1, 2
	callees, state, isTarget := callGraph(file), map[*assembly.Part]int{}, map[*assembly.Part]bool{}
	var visit func(*assembly.Part)
	visit = func(function *assembly.Part) {
		state[function] = onPath
		for _, callee := range callees[function] {
			if state[callee] == 0 {
				visit(callee)
			} else if state[callee] == onPath && !isTarget[callee] {
				isTarget[callee], found = true, append(found, callee)
			}
		}
		state[function] = finished
	}
	for _, function := range file.Functions() {
		if state[function] == 0 {
			visit(function)
		}
	}
	return found
}

// callGraph takes an indirect call to reach every function of its signature whose address is taken.
func callGraph(file *assembly.File) map[*assembly.Part][]*assembly.Part {
	byName := map[string]*assembly.Part{}
	for _, function := range file.Functions() {
		byName[function.Name] = function
	}
	addAliases(file, byName)

	bySignature := map[string][]*assembly.Part{}
	for _, part := range file.Parts {
		for _, line := range part.Lines {
			if op, operand := assembly.Instruction(line); (op == "i32.const" || op == ".int32") && byName[operand] != nil {
				signature := byName[operand].Header().Signature
				bySignature[signature] = append(bySignature[signature], byName[operand])
			}
		}
	}

	callees := map[*assembly.Part][]*assembly.Part{}
	for _, function := range file.Functions() {
		for _, line := range function.Lines {
			if op, operand := assembly.Instruction(line); op == "call" && byName[operand] != nil {
				callees[function] = append(callees[function], byName[operand])
			} else if op == "call_indirect" {
				callees[function] = append(callees[function], bySignature[operand[strings.IndexByte(operand, '('):]]...)
			}
		}
	}
	return callees
}

// addAliases reads lines such as "a = b", by which Clang gives a constructor its second name.
func addAliases(file *assembly.File, byName map[string]*assembly.Part) {
	for _, part := range file.Parts {
		for _, line := range part.Lines {
			if alias, operand := assembly.Instruction(line); strings.HasPrefix(operand, "= ") {
				byName[alias] = byName[operand[len("= "):]]
			}
		}
	}
}
