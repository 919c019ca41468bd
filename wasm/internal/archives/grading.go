package archives

import (
	"strings"

	"ringside/solvers/class"
	"ringside/solvers/text"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
)

// The tools module's methods that read a class's submissions, and a problem's official tests.
var (
	FindClass = rpc.NewMethod[Files, Class]("findClass")
	LoadTests = rpc.NewMethod[Files, Tests]("loadTests")
)

// Files are what the user picked for a problem.
type Files struct {
	Problem string
	List    []File
}

// A File is read by the worker, and only if it is needed. One without a Blob has its bytes in Data.
type File struct {
	Name string // with its folders
	Size int
	Blob codec.Opaque
	Data []byte
}

// Name is that of the zip or the folder, or else of the first of several files.
func (f Files) Name() string {
	name := ""
	for i, file := range f.List {
		top, _, _ := strings.Cut(file.Name, "/")
		if i > 0 && top != name {
			return name + ", …"
		}
		name = top
	}
	return name
}

// Class has a row for each submission, with no verdict for a program that is still to be judged.
type Class struct {
	Rows  []class.Row
	Notes []text.Message
	Fault *text.Fault
}

// Tests are a set of official tests, or the reason why the files hold none. The page stores them.
type Tests struct {
	protocol.Tests
	Name string
	// ID is the same for sets that give the same marks.
	ID string
	// Notes are the warnings about the tests, and the list of files that were left out.
	Notes []text.Message
	Fault *text.Fault
}

// ReadClass waits for FindClass, in a worker that it ends.
func ReadClass(worker rpc.Worker, files Files) Class {
	found, fault := callOnce(worker, FindClass, files)
	if fault != nil {
		found.Fault = fault
	}
	return found
}

// ReadTests waits for LoadTests, in a worker that it ends.
func ReadTests(worker rpc.Worker, files Files) Tests {
	tests, fault := callOnce(worker, LoadTests, files)
	if fault != nil {
		tests.Fault = fault
	}
	return tests
}
