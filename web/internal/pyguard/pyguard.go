// Package pyguard wraps a few functions of Python's WebAssembly module, so that
// web/bundles/judge/python can give it a stack of any depth and measure its heap.
//
// A browser's own stack holds some thousands of calls, and CPython recurses in C
// for lru_cache, generators, ==, repr and freeing nested data. All of that passes
// through the functions below. Each wrapper also takes some of the stack in linear
// memory, so that stack's pointer bounds the depth of the browser's.
//
// The module gains these exported globals, all 0 until JavaScript sets them:
//
//	guard_limit       the stack pointer below which a recursive function calls its hook instead
//	guard_hook_NAME   the hook of a function, as an index in the module's table
package pyguard

import (
	"fmt"

	"ringside/wasm/wasmfile"
)

// A guard says what the wrapper of an exported function does.
type guard struct {
	function string
	// stackBytes are taken for the length of the call.
	stackBytes int
	hook       hookKind
}

type hookKind int

const (
	noHook       hookKind = iota
	belowLimit            // the hook is called in place of the function
	beforeAlways          // the hook is called first, and its result is dropped
)

// The stack counts as memory, so these sizes keep a level of recursion a little smaller than on x86-64.
var guards = []guard{
	{"_PyEval_EvalFrameDefault", 64, belowLimit},
	{"PyObject_RichCompare", 192, belowLimit},
	{"PyObject_Repr", 192, belowLimit},
	{"PyObject_Hash", 96, belowLimit},
	// CPython puts off freeing nested data once its stack is nearly full, so this needs no other stack.
	{"_Py_Dealloc", 1024, noHook},
	{"sbrk", 0, beforeAlways},
}

// Add returns Python's module with the guards.
func Add(python []byte) ([]byte, error) { return add(python, guards) }

func add(wasm []byte, guards []guard) ([]byte, error) {
	m, err := parse(wasm)
	if err != nil {
		return nil, err
	}
	stackPointer, found := m.exports["__stack_pointer"]
	if !found {
		return nil, fmt.Errorf("%w: it does not export its stack pointer", wasmfile.ErrFormat)
	}
	limit := m.addGlobal("guard_limit")
	for _, g := range guards {
		function, found := m.exports[g.function]
		if !found || function < m.importedFunctions {
			return nil, fmt.Errorf("%w: it does not define %s", wasmfile.ErrFormat, g.function)
		}
		hookIndex := 0
		if g.hook != noHook {
			hookIndex = m.addGlobal("guard_hook_" + g.function)
		}
		m.wrap(function, func(signature, parameters, original int) []byte {
			return wrapper{g, signature, parameters, original, stackPointer, limit, hookIndex}.body()
		})
	}
	return m.bytes(), nil
}
