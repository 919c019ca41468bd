package differences

// The rows for Python.
var (
	PythonModule = &Row{
		Name: "module",
		What: "Some judges have modules that Pyodide's standard library lacks.",
		How:  "The failed import is noticed.",
	}
)

var pythonRows = []*Row{PythonModule}
