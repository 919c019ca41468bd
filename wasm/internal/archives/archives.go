// Package archives is the page's way to read and write zips. Package tools does the
// work, in the second module, so that a first visit does not download archive/zip.
package archives

import (
	"context"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// The methods of the tools module. The first two make a zip: of a recipe's pack
// of tests, and of the suite on which programs for its problem are judged.
var (
	Pack      = rpc.NewMethod[problem.Recipe, engine.DataOrFault]("pack")
	Suite     = rpc.NewMethod[problem.Recipe, engine.DataOrFault]("suite")
	ReadIndex = rpc.NewMethod[[]byte, Index]("readIndex")
	Extract   = rpc.NewMethod[ExtractRequest, engine.DataOrFault]("extract")
)

// Index lists an archive's files, or says why it cannot be read.
type Index struct {
	Entries []EntryInfo
	Fault   *text.Fault
}

// EntryInfo describes a file, as archive.Entry does.
type EntryInfo struct {
	Name string
	Size int
}

// ExtractRequest names a file by its place in the archive's Index.
type ExtractRequest struct {
	Archive []byte
	Place   int
}

// Entry is a file in an archive.
type Entry struct {
	EntryInfo
	Read func() ([]byte, *text.Fault) // waits
}

// List waits for the files of a zip or a gzip. It and each Read use a worker of
// their own, so they wait for no other job and leave no memory in use.
func List(newToolsWorker func() rpc.Worker, archive []byte) ([]Entry, *text.Fault) {
	index, fault := callOnce(newToolsWorker(), ReadIndex, archive)
	if fault != nil {
		return nil, fault
	}
	var entries []Entry
	for place, info := range index.Entries {
		entries = append(entries, Entry{info, func() ([]byte, *text.Fault) {
			file, fault := callOnce(newToolsWorker(), Extract, ExtractRequest{archive, place})
			if fault != nil {
				return nil, fault
			}
			return file.Data, file.Fault
		}})
	}
	return entries, index.Fault
}

func callOnce[Request, Reply any](worker rpc.Worker, method rpc.Method[Request, Reply], request Request) (Reply, *text.Fault) {
	client := rpc.NewClient(worker)
	defer client.Stop()
	reply, err := method.Call(context.Background(), client, request, nil)
	return reply, FaultOf(err)
}

// FaultOf words the error of one of this package's methods. It returns nil for nil.
func FaultOf(err error) *text.Fault {
	switch {
	case err == nil:
		return nil
	case asset.IsFailure(err):
		return text.Fail(asset.Explain(err).Key)
	}
	return text.Fail("status.crashed")
}
