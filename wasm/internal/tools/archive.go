package tools

import (
	"errors"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/engine"
)

type writeFile = func(name string, content []byte) error

func pack(recipe problem.Recipe) engine.DataOrFault {
	return zipTests(recipe.Problem, func(p *problem.Problem, write writeFile) error { return p.WritePack(recipe, write) })
}

func suite(recipe problem.Recipe) engine.DataOrFault {
	return zipTests(recipe.Problem, checker.WriteSuite)
}

func zipTests(problemID string, writeAll func(*problem.Problem, writeFile) error) engine.DataOrFault {
	p, fault := solvers.Find(problemID)
	if fault != nil {
		return engine.DataOrFault{Fault: fault}
	}
	data, err := archive.Zip(func(write writeFile) error { return writeAll(p, write) })
	if fault, refused := errors.AsType[*text.Fault](err); refused {
		return engine.DataOrFault{Fault: fault}
	} else if err != nil {
		panic(err) // writing to memory does not fail
	}
	return engine.DataOrFault{Data: data}
}

func readIndex(data []byte) archives.Index {
	entries, fault := archive.Open(data)
	index := archives.Index{Fault: fault}
	for _, entry := range entries {
		index.Entries = append(index.Entries, archives.EntryInfo{Name: entry.Name, Size: entry.Size})
	}
	return index
}

func extract(request archives.ExtractRequest) engine.DataOrFault {
	entries, fault := archive.Open(request.Archive)
	if fault != nil {
		return engine.DataOrFault{Fault: fault}
	}
	data, fault := entries[request.Place].Read()
	return engine.DataOrFault{Data: data, Fault: fault}
}
