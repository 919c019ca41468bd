package differences

// The rows for Python that can be noticed.
var (
	PythonModule = &Row{
		Name:    "module",
		What:    "A judge has standard modules that Pyodide or Python 3.14 lacks, and may have numpy and its like.",
		How:     "The failed import is noticed, even if the program catches it.",
		Samples: []string{"joi-py-auto-import.py", "joi-py-removed-name.py"},
	}
	PythonSystem = &Row{
		Name:    "systemCall",
		What:    "asyncio, signals, processes and parts of os need an operating system.",
		How:     "The exception is noticed, even if the program catches it.",
		Samples: []string{"joi-py-asyncio.py", "joi-py-alarm.py"},
	}
	PythonSizes = &Row{
		Name:    "pythonSize",
		What:    "A length, an index, a count and a C long have 32 bits.",
		How:     "sys.maxsize and array('l') are a judge's. The exception for a larger size is noticed, even if the program catches it.",
		Samples: []string{"joi-py-maxsize.py", "joi-py-array-long.py", "joi-py-range-len.py", "joi-py-caught-overflow.py"},
	}
	PythonHash = &Row{
		Name:    "pythonHash",
		What:    "hash() has 32 bits, so its values collide far sooner.",
		How:     "A call outside __hash__ is noticed, and casts doubt on a wrong answer.",
		Samples: []string{"joi-py-hash.py"},
	}
	PythonSetOrder = &Row{
		Name:    "setOrder",
		What:    "A set's order follows its hashes, which have 32 bits for tuples, fractions and large integers, and are random for strings.",
		How:     "Going through such a set casts doubt on a failure, unless it holds strings. So does another output with the set reversed, on any verdict.",
		Samples: []string{"joi-py-set-order.py"},
	}
	PythonStack = &Row{
		Name: "pythonStack",
		What: "CPython recurses in C for lru_cache, generators and nested data, on a stack as large as the memory limit.",
		How: "Calls, comparing, hashing, repr and freeing go to any depth, through web/internal/pyguard. " +
			"An overflow elsewhere, as in json or pickle, is noticed, and so is a browser that is slow to make stacks.",
		Samples: []string{"joi-py-lru-deep.py", "joi-py-deep-data.py", "joi-py-deep-json.py", "joi-py-bad-endless.py"},
	}
	PythonFailure = &Row{
		Name: "interpreter",
		What: "Pyodide can fail where CPython does not.",
		How:  "A trap in the interpreter is noticed.",
	}
)

var pythonRows = []*Row{
	PythonModule, PythonSystem, PythonSizes, PythonHash, PythonSetOrder, PythonStack, PythonFailure,
	{
		What:    "Python shuts down at the end: it runs atexit and __del__, and flushes open files.",
		How:     "Every run ends with the interpreter's real shutdown.",
		Samples: []string{"joi-py-del-flush.py"},
	},
	{
		What:    "The resource module exists, and sys.platform is linux.",
		How:     "standins.py imitates them.",
		Samples: []string{"joi-py-resource.py"},
	},
	{
		What:    "Programs run main in a thread, for its larger stack.",
		How:     "A thread runs to its end when it is started. One that sleeps or waits is noticed, as threads.",
		Samples: []string{"joi-py-thread-stack.py", "joi-py-thread-queue.py"},
	},
	{
		What:    "Before Python 3.14, an annotation is evaluated where it stands.",
		How:     "driver.py has it evaluated there.",
		Samples: []string{"joi-py-bad-annotation.py"},
	},
	{
		What:    "Lists and objects take up to twice the memory.",
		How:     "All that the program allocates is counted twice for pointerSize.",
		Samples: []string{"joi-py-bad-memory.py"},
	},
}
