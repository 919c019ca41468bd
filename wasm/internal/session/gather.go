package session

import (
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Finding the texts in files, folders and archives. All of this waits, and
// touches no state.

// File is one that the user picked or dropped. Its name has its folders.
type File struct {
	Name string
	Size int
	Read func() ([]byte, error) // waits
}

// Test is an input among many, with its output if that is there.
type Test struct {
	Name          string
	Input, Output *File
}

// An arrival is what some files hold: texts, tests to choose from, or a fault.
type arrival struct {
	texts [engine.DocCount][]byte // nil for one that did not come
	name  string                  // of a lone file
	given bool                    // the texts are one of the tests, and can be had again
	tests []Test
	fault *text.Fault
}

func (f File) read(limit int) ([]byte, *text.Fault) {
	if f.Size > limit {
		return nil, text.Fail("limit.size", "limit", limit>>20)
	}
	data, err := f.Read()
	if fault, isFault := err.(*text.Fault); isFault {
		return nil, fault
	} else if err != nil {
		return nil, text.Fail("box.unreadable", "name", f.Name)
	}
	if data == nil {
		return []byte{}, nil
	}
	return data, nil
}

func (t Test) read() (found arrival) {
	for doc, file := range [...]*File{t.Input, t.Output} {
		if file != nil && found.fault == nil {
			found.texts[doc], found.fault = file.read(solvers.MaxInput)
		}
	}
	return found
}

func (s *Session) gather(doc engine.Doc, files []File) arrival {
	if len(files) != 1 {
		return gatherMany(doc, files)
	}
	file, limit := files[0], solvers.MaxInput
	if strings.HasSuffix(strings.ToLower(file.Name), ".zip") {
		limit = archive.MaxSize
	}
	data, fault := file.read(limit)
	if fault != nil {
		return arrival{fault: fault}
	}
	if !archive.Is(data) {
		file.Read = func() ([]byte, error) { return data, nil }
		return gatherOne(doc, file)
	}
	entries, fault := archive.List(data)
	if fault != nil {
		return arrival{fault: fault}
	}
	files = nil
	for _, entry := range entries {
		files = append(files, File{Name: entry.Name, Size: entry.Size, Read: func() ([]byte, error) {
			content, fault := entry.Read(s.platform.Deflater.Inflate)
			if fault != nil {
				return nil, fault
			}
			return content, nil
		}})
	}
	return gatherMany(doc, files)
}

// gatherOne goes by the file's name if that marks an output, and it holds no input.
func gatherOne(doc engine.Doc, file File) (found arrival) {
	data, fault := file.read(solvers.MaxInput)
	if tests := archive.Pair([]string{file.Name}); len(tests) == 1 && tests[0].Input < 0 && engine.Guess(data) == "" {
		doc = engine.Output
	}
	found.texts[doc], found.name, found.fault = data, file.Name, fault
	return found
}

func gatherMany(doc engine.Doc, files []File) arrival {
	switch len(files) {
	case 0:
		return arrival{fault: text.Fail("bundle.empty")}
	case 1:
		return gatherOne(doc, files[0])
	}
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	var tests []Test
	for _, pair := range archive.Pair(names) {
		if pair.Input < 0 {
			continue
		}
		tests = append(tests, Test{Name: pair.Name, Input: &files[pair.Input]})
		if len(pair.Outputs) > 0 {
			tests[len(tests)-1].Output = &files[pair.Outputs[0]]
		}
	}
	switch len(tests) {
	case 0:
		return arrival{fault: text.Fail("bundle.none", "count", len(files))}
	case 1:
		return tests[0].read()
	}
	return arrival{tests: tests}
}
