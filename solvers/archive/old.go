package archive

import (
	"io"

	"ringside/solvers"
	"ringside/solvers/pairing"
	"ringside/solvers/text"
)

// MaxSize is solvers.MaxArchive.
const MaxSize = solvers.MaxArchive

// Is is solvers.IsArchive.
func Is(data []byte) bool { return solvers.IsArchive(data) }

// Pair is pairing.Of.
func Pair(names []string) []pairing.Pair { return pairing.Of(names) }

// File is an Entry.
type File struct{ Entry }

// Read is Entry.Read.
func (f File) Read(func([]byte) io.Reader) ([]byte, *text.Fault) { return f.Entry.Read() }

// List is Open.
func List(data []byte) (files []File, fault *text.Fault) {
	entries, fault := Open(data)
	for _, entry := range entries {
		files = append(files, File{entry})
	}
	return files, fault
}
