package main

import (
	"path/filepath"
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/link"
	"ringside/solvers/pairing"
	"ringside/solvers/text"
)

// readWork reads a .ringside file, a gzip, a zip of one test, or a plain file. A plain file or a
// gzip has only one text, which is returned as both the input and the output.
func readWork(path string) (work link.State, isSaved bool, err error) {
	raw, err := readFile(path)
	if err != nil {
		return work, false, err
	}
	var fault *text.Fault
	switch isNamedSo := strings.EqualFold(filepath.Ext(path), ".ringside"); {
	case link.IsPayload(raw), isNamedSo && !isInput(raw):
		isSaved = true
		work, fault = unpackWork(raw)
	case solvers.IsArchive(raw):
		work, fault = unpackTest(raw)
	default:
		work = link.State{Input: raw, Output: raw}
	}
	if fault != nil {
		return work, false, faultIn(path, fault)
	}
	return work, isSaved, nil
}

func isInput(raw []byte) bool {
	_, fault := solvers.Read(raw, nil)
	return fault == nil
}

func unpackWork(payload []byte) (link.State, *text.Fault) {
	work, fault := link.Native.Unpack(payload)
	if fault != nil || work.Recipe == nil {
		return work, link.AsFile(fault)
	}
	test, fault := solvers.Generate(*work.Recipe)
	if fault == nil {
		work.Input = test.Text()
	}
	return work, fault
}

func unpackTest(data []byte) (work link.State, fault *text.Fault) {
	files, fault := archive.Open(data)
	if fault != nil {
		return work, fault
	}
	if len(files) == 1 {
		work.Input, fault = files[0].Read()
		work.Output = work.Input
		return work, fault
	}
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	tests := pairing.Of(names)
	if len(tests) == 0 || (len(tests) == 1 && tests[0].Input < 0) {
		return work, text.Fail("file.noTest")
	} else if len(tests) > 1 {
		return work, text.Fail("file.manyTests", "count", len(tests))
	}
	work.Input, fault = files[tests[0].Input].Read()
	if fault == nil && tests[0].Outputs != nil {
		work.Output, fault = files[tests[0].Outputs[0]].Read()
	}
	return work, fault
}
