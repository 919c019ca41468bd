// Package asset is the one loader of the files that the page fetches on first use. It
// downloads, checks and stores them. Their bytes stay in the browser's Blobs.
package asset

import (
	"context"
	"embed"
	"errors"

	"ringside/solvers/text"
	"ringside/wasm/internal/codec"
)

// Name is what the build calls an asset, in web/internal/bundles.
type Name string

// The assets that are fetched on first use.
const (
	Tools       Name = "tools" // the second Go module
	Editor      Name = "editor"
	GIFEncoder  Name = "gif"
	Compiler    Name = "compiler" // the worker that runs Clang
	Clang       Name = "clang"
	Sysroot     Name = "sysroot"
	Sandbox     Name = "sandbox"     // the worker that runs a compiled program
	Interpreter Name = "interpreter" // the worker that runs Python
	Python      Name = "python"
	Stdlib      Name = "stdlib"
)

// packedExtension tells those from the files that start the page, which the list also has.
const packedExtension = ".bin"

// Info is one line of the build's list of assets. Those that this package
// loads are gzip streams, under addresses whose content never changes.
type Info struct {
	Name Name
	URL  string // absolute, or empty if the page itself holds the asset
	Size int    // packed
}

// Loaded is an asset that is ready for use.
type Loaded struct {
	URL     string
	Content codec.Opaque // a Blob, unpacked
}

// Platform is what a Loader needs from a browser. All of its methods may wait.
type Platform interface {
	Cache
	// Fetch sends a GET. The end of the context also ends the reading of the body.
	Fetch(context.Context, Request) (Response, error)
	// Embedded returns the packed Blob of an asset that the page itself holds.
	Embedded(Name) codec.Opaque
	// Join makes one Blob of a body's chunks.
	Join(chunks []codec.Opaque) codec.Opaque
	// Unpack inflates a gzip Blob, and fails if its checksum is wrong.
	Unpack(packed codec.Opaque) (codec.Opaque, error)
}

// Cache keeps Blobs between visits. Where storage is denied or full, nothing is found and nothing fails.
type Cache interface {
	Keys() []string
	Get(key string) codec.Opaque
	Put(key string, blob codec.Opaque)
	Delete(key string)
}

// Request asks for a file from one of its bytes on.
type Request struct {
	URL         string
	From        int
	BypassCache bool
}

// Response is the head of a reply, and its body.
type Response struct {
	Status int
	// Read returns the next chunk of the body and its size, or io.EOF.
	Read func() (chunk codec.Opaque, size int, err error)
}

// The ways in which loading fails.
var (
	ErrNotBuilt     = errors.New("the site was built without this file")
	ErrNotInOneFile = errors.New("the one-file page does not hold this file")
	ErrOutdated     = errors.New("the site has been updated")
	ErrCut          = errors.New("the download was cut short")
	ErrNotStored    = errors.New("the browser did not store the file")
)

// Texts holds this package's messages, for text.Load.
//
//go:embed text
var Texts embed.FS

// Explain says why loading failed and what to do. The message has no key for any other error.
func Explain(err error) text.Message {
	switch err {
	case ErrNotBuilt:
		return text.New("asset.notBuilt")
	case ErrNotInOneFile:
		return text.New("asset.notInOneFile")
	case ErrOutdated:
		return text.New("asset.outdated")
	case ErrCut:
		return text.New("asset.cut")
	case ErrNotStored:
		return text.New("asset.notStored")
	}
	return text.Message{}
}

// IsFailure reports whether an error is one of this package's.
func IsFailure(err error) bool { return Explain(err).Key != "" }

// Megabytes rounds a size up, so that a download is never larger than was said.
func Megabytes(bytes int) int { return (bytes + 999_999) / 1_000_000 }

// Progress says how much of a download has arrived.
type Progress struct{ Received, Total int }

// Message puts it in words.
func (p Progress) Message() text.Message {
	return text.New("asset.downloading", "done", p.Received/1_000_000, "total", Megabytes(p.Total))
}
