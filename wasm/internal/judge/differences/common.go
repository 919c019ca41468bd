package differences

// The rows that hold for every language.
var (
	BrowserStack = &Row{
		Name: "browserStack",
		What: "A browser's own stack holds a few thousand calls.",
		How:  "With JSPI a program goes on in a new stack. Without it, the browser's error is noticed.",
	}
	SlowStack = &Row{
		Name: "slowStack", Samples: []string{"joi-endless-recursion.cpp"},
		What: "Millions of nested calls take a browser seconds, most of it for making stacks.",
		How:  "Such a run gets more time, to see whether it fills the stack. If it ends late instead, that is noticed.",
	}
	PointerSize = &Row{
		Name:    "pointerSize",
		What:    "Pointers have 32 bits, so linked structures take as little as half a judge's memory.",
		How:     "The sandbox also estimates the memory with 64-bit pointers.",
		Samples: []string{"phf-bad-memory-nodes.cpp", "joi-py-bad-memory.py"},
	}
	Threads = &Row{
		Name: "threads",
		What: "There are no threads or processes.",
		How:  "The error on starting one is noticed.",
	}
)

var commonRows = []*Row{BrowserStack, SlowStack, PointerSize, Threads}
