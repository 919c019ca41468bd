package python

import (
	"slices"
	"strings"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/sandbox"
)

var (
	// absentModules are not here, but a judge may have them.
	absentModules = strings.Fields(
		// The standard library on Linux, as far as Pyodide leaves it out.
		`_curses _curses_panel _dbm _gdbm _hashlib _multiprocessing _posixshmem _pydecimal _tkinter _uuid
		curses dbm ensurepip grp idlelib pwd pydoc_data readline syslog test tkinter turtle turtledemo venv ` +
			// What Python 3.12 and 3.13 removed. Editors add imports of these by themselves.
			`aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis nntplib
			ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib ` +
			// Other people's packages.
			`acl_cpp atcoder bitarray cffi cython Cython gmpy2 more_itertools mpmath networkx numba numpy ortools
			pandas pip pkg_resources pulp scipy setuptools shapely six sklearn sortedcontainers sympy z3`)

	// pypyModules exist only if the judge has PyPy. A program that catches their absence also runs on CPython.
	pypyModules = strings.Fields("__pypy__ pypyjit _continuation greenlet")

	// unevenModules have other names in them on other systems, or lost some in Python 3.12 to 3.14.
	unevenModules = strings.Fields(`ast asyncio configparser fcntl hashlib importlib locale mmap os pkgutil posix
		pty resource select signal socket sqlite3 ssl termios time unittest urllib`)

	// systemModules fail for want of an operating system, whatever the program asks of them.
	systemModules = strings.Fields("asyncio concurrent ctypes multiprocessing pyodide selectors subprocess")

	// sizeWords are in the messages of exceptions for a number that does not fit in 32 bits, but might in 64.
	sizeWords = map[string][]string{
		"OverflowError": {"size_t", "index-sized", "C long", "unsigned long", "too long", "too many", "too large for format"},
		"ValueError":    {"sys.maxsize", "valid range for prec", "valid range for Em"},
		"error":         {"'l' format", "'L' format", "'n' format", "'N' format"}, // struct's
	}
)

// doubtOf returns why a judge might have run the program differently, or nil.
func doubtOf(o sandbox.Outcome) *trial.Doubt {
	// The last event comes first, since it may be the one that ended the run.
	for _, event := range slices.Backward(o.Events) {
		if event.Kind == sandbox.Call && event.Name == "hash" && (o.Ending != sandbox.Exited || o.Status != 0) {
			continue // a collision gives a wrong answer
		}
		if row, detail := differenceIn(event); row != nil {
			return row.Doubt(event.Line, detail)
		}
	}
	return nil
}

// differenceIn returns nil for an event that a judge would see too.
func differenceIn(e sandbox.Event) (row *differences.Row, detail string) {
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(e.Message, word) })
	}
	first, second := quotedIn(e.Message)
	switch called := topLevel(e.Module); {
	case e.Kind == sandbox.Call && e.Name == "hash":
		return differences.PythonHash, ""
	case e.Kind == sandbox.Call && e.Name == "set":
		return differences.PythonSetOrder, ""
	case e.Kind == sandbox.Call && e.Name == "strings": // a judge might have this order too
		return nil, ""
	case e.Kind == sandbox.Call, says("can't start new thread"), called == "multiprocessing", called == "subprocess":
		return differences.Threads, ""
	case called == "pyodide": // it takes the place of asyncio's loop
		return differences.PythonSystem, "asyncio"
	case slices.Contains(systemModules, called):
		return differences.PythonSystem, called
	case e.Name == "ModuleNotFoundError" && slices.Contains(absentModules, topLevel(first)),
		e.Name == "ModuleNotFoundError" && slices.Contains(pypyModules, first) && e.Kind == sandbox.Uncaught:
		return differences.PythonModule, first
	case e.Name == "ImportError" && slices.Contains(unevenModules, topLevel(second)):
		return differences.PythonModule, second + "." + first
	case e.Name == "AttributeError" && strings.HasPrefix(e.Message, "module ") && slices.Contains(unevenModules, topLevel(first)):
		return differences.PythonModule, first + "." + second
	case e.Name == "OSError" && says("not implemented", "ot supported"):
		return differences.PythonSystem, "os"
	case says(sizeWords[e.Name]...):
		return differences.PythonSizes, ""
	case e.Name == "RecursionError" && says("Stack overflow"): // that of C, and not the program's own limit
		return differences.PythonStack, ""
	}
	return nil, ""
}

// quotedIn returns the first two names between quotes in an exception's message.
func quotedIn(message string) (first, second string) {
	parts := append(strings.Split(message, "'"), "", "", "")
	return parts[1], parts[3]
}

func topLevel(module string) string {
	name, _, _ := strings.Cut(module, ".")
	return name
}
