package tools

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"path"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/class/collect"
	"ringside/solvers/link"
	"ringside/solvers/testset"
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
)

// A BlobReader waits for the bytes of a file that the user picked.
type BlobReader func(codec.Opaque) ([]byte, error)

// HandleGrading adds the methods that read a class and its tests.
func HandleGrading(server *rpc.Server, read BlobReader, deflater link.Deflater) {
	archives.FindClass.Answer(server, func(files archives.Files) archives.Class { return read.findClass(files, deflater) })
	archives.LoadTests.Answer(server, read.loadTests)
}

// entryOf refuses to read a file of more than limit bytes.
func (read BlobReader) entryOf(file archives.File, limit int) archive.Entry {
	return archive.Entry{Name: file.Name, Size: file.Size, Read: func() ([]byte, *text.Fault) {
		switch {
		case file.Size > limit:
			return nil, text.Fail("limit.size", "limit", limit>>20)
		case file.Blob.IsZero():
			return file.Data, nil
		}
		content, err := read(file.Blob)
		if err != nil {
			return nil, text.Fail("box.unreadable", "name", path.Base(file.Name))
		}
		return content, nil
	}}
}

func (read BlobReader) entriesOf(files archives.Files, limit int) (entries []archive.Entry, fault *text.Fault) {
	if len(files.List) > archive.MaxEntries {
		return nil, text.Fail("tests.tooMany", "limit", archive.MaxEntries)
	}
	for _, file := range files.List {
		entries = append(entries, read.entryOf(file, limit))
	}
	return entries, nil
}

func (read BlobReader) findClass(files archives.Files, deflater link.Deflater) archives.Class {
	p, fault := solvers.Find(files.Problem)
	if fault != nil {
		return archives.Class{Fault: fault}
	}
	entries, fault := read.entriesOf(files, solvers.MaxArchive)
	if fault != nil {
		return archives.Class{Fault: fault}
	}
	found := collect.Find(p, collect.Inside("", entries), deflater)
	switch rows := found.Rows; {
	case len(rows) == 0:
		return archives.Class{Fault: text.Fail("class.none")}
	case len(entries) == 1 && rows[0].Path == entries[0].Name && strings.EqualFold(path.Ext(rows[0].Path), ".zip"):
		// A zip has a row only if it did not open. Picked alone, it is the class and no student.
		return archives.Class{Fault: &text.Fault{Cause: rows[0].Remark}}
	}
	return archives.Class{Rows: found.Rows, Notes: found.Notes}
}

func (read BlobReader) loadTests(files archives.Files) archives.Tests {
	p, fault := solvers.Find(files.Problem)
	if fault != nil {
		return archives.Tests{Fault: fault}
	}
	entries, fault := read.testEntries(files)
	if fault != nil {
		return archives.Tests{Fault: fault}
	}
	set, fault := testset.Load(files.Name(), entries, p)
	if fault != nil {
		return archives.Tests{Fault: fault}
	}
	tests := archives.Tests{Tests: protocol.Tests{Suite: set.Suite, Limits: set.Limits()}, Name: files.Name(), Notes: set.Warnings}
	tests.ID = idOf(tests.Tests)
	if set.LeftOut.Key != "" {
		tests.Notes = append(tests.Notes, set.LeftOut)
	}
	return tests
}

func idOf(tests protocol.Tests) string {
	sum := fnv.New64a()
	fmt.Fprint(sum, tests.Limits, tests.Suite.Subtasks)
	for _, test := range tests.Suite.Tests {
		fmt.Fprintf(sum, "%q%s", test.Name, test.Input)
	}
	return strconv.FormatUint(sum.Sum64(), 16)
}

// testEntries lists what is inside a zip or a folder, as the terminal does, or else the files themselves.
func (read BlobReader) testEntries(files archives.Files) ([]archive.Entry, *text.Fault) {
	name := files.Name()
	if len(files.List) != 1 || !strings.EqualFold(path.Ext(files.List[0].Name), ".zip") {
		entries, fault := read.entriesOf(files, solvers.MaxInput)
		for i := range entries {
			entries[i].Name = strings.TrimPrefix(entries[i].Name, name+"/")
		}
		return entries, fault
	}
	var entries []archive.Entry
	content, fault := read.entryOf(files.List[0], testset.MaxBytes).Read()
	if fault == nil {
		entries, fault = archive.OpenZip(bytes.NewReader(content), int64(len(content)))
	}
	if fault != nil {
		return nil, &text.Fault{Cause: testset.About(name, fault.Message())}
	}
	return entries, nil
}
