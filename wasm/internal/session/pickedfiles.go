package session

import (
	"strings"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/engine"
)

// Reading the texts in files, folders and archives. All of this blocks, and touches no state.

// PickedFile is one that the user picked or dropped. Its name has its folders.
type PickedFile struct {
	Name string
	Size int
	Read func() ([]byte, error) // blocks
	Blob codec.Opaque           // for a worker to read; zero for a file in an archive
}

// namedText is a file's content. Its data is nil if there is no such file.
type namedText struct {
	name string
	data []byte
}

// loaded is what some files hold: texts, tests to choose from, or a fault.
type loaded struct {
	input, output, answer namedText
	chosen                bool // the texts are those of one of State.Tests, and can be had again
	tests                 []TestFiles
	handedIn              []PickedFile // the files as they were picked, if they are a class's
	fault                 *text.Fault
}

func (f PickedFile) read(limit int) (namedText, *text.Fault) {
	if f.Size > limit {
		return namedText{}, text.Fail("limit.size", "limit", limit>>20)
	}
	data, err := f.Read()
	if fault, isFault := err.(*text.Fault); isFault {
		return namedText{}, fault
	} else if err != nil {
		return namedText{}, text.Fail("box.unreadable", "name", f.Name)
	}
	if data == nil {
		data = []byte{}
	}
	return namedText{f.Name, data}, nil
}

func (t TestFiles) load() (found loaded) {
	read := func(file *PickedFile) (content namedText) {
		if file != nil && found.fault == nil {
			content, found.fault = file.read(solvers.MaxInput)
		}
		return content
	}
	input, output, answer := read(t.Input), read(t.Output), read(t.Answer)
	found.input, found.output, found.answer = input, output, answer
	return found
}

// loadFiles reads what some files hold. doc is the text whose box they were given to.
func (s *Session) loadFiles(doc engine.Doc, files []PickedFile) loaded {
	if looksHandedIn(files) {
		return loaded{handedIn: files}
	}
	if len(files) != 1 {
		return loadMany(doc, files, false)
	}
	limit := solvers.MaxInput
	if strings.HasSuffix(strings.ToLower(files[0].Name), ".zip") {
		limit = solvers.MaxArchive
	}
	file, fault := files[0].read(limit)
	if fault != nil {
		return loaded{fault: fault}
	}
	if !solvers.IsArchive(file.data) {
		return loadOne(doc, file)
	}
	entries, fault := archives.List(s.platform.NewToolsWorker, file.data)
	if fault != nil {
		return loaded{fault: fault}
	}
	var inside []PickedFile
	for _, entry := range entries {
		inside = append(inside, PickedFile{Name: entry.Name, Size: entry.Size, Read: func() ([]byte, error) {
			content, fault := entry.Read()
			if fault != nil {
				return nil, fault
			}
			return content, nil
		}})
	}
	if looksHandedIn(inside) {
		return loaded{handedIn: files}
	}
	return loadMany(doc, inside, true)
}

// loadOne goes by the box that the file was given to, unless its name marks an output and it holds no input.
func loadOne(doc engine.Doc, file namedText) loaded {
	switch {
	case len(file.data) > solvers.MaxInput:
		return loaded{fault: solvers.TooLarge()}
	case doc == engine.Output:
		return loaded{output: file}
	case !isNamedAsOutput(file.name) || engine.Guess(file.data) != "":
		return loaded{input: file}
	case hasWord(file.name, "", answerWords):
		return loaded{answer: file}
	}
	return loaded{output: file}
}

func loadMany(doc engine.Doc, files []PickedFile, inArchive bool) loaded {
	switch len(files) {
	case 0:
		return loaded{fault: text.Fail("bundle.empty")}
	case 1:
		file, fault := files[0].read(solvers.MaxInput)
		if fault != nil {
			return loaded{fault: fault}
		}
		return loadOne(doc, file)
	}
	switch tests := findTests(files, inArchive); len(tests) {
	case 0:
		return loaded{fault: text.Fail("bundle.none", "count", len(files))}
	case 1:
		return tests[0].load()
	default:
		return loaded{tests: tests}
	}
}
