//go:build js

package browser

import (
	"cmp"
	"syscall/js"

	"ringside/wasm/internal/codec"
)

// Blob is a file that has not been copied into Go yet.
type Blob struct {
	value js.Value
	path  string
}

// Size is its length in bytes.
func (b Blob) Size() int { return b.value.Get("size").Int() }

// Name has the folders that it came in.
func (b Blob) Name() string { return cmp.Or(b.path, b.value.Get("name").String()) }

// Read waits for its bytes.
func (b Blob) Read() ([]byte, error) { return ReadBlob(b.Opaque()) }

// Opaque returns it in the form in which it goes to a worker.
func (b Blob) Opaque() codec.Opaque { return opaque(b.value) }

// ReadBlob is Read in that worker.
func ReadBlob(blob codec.Opaque) ([]byte, error) {
	file := valueOf(blob)
	if file.InstanceOf(global.Get("Error")) {
		return nil, js.Error{Value: file}
	}
	return readAll(file)
}

// PickedFiles takes the files out of a file input, so that picking the same again counts as a change.
func PickedFiles(input Element) (blobs []Blob) {
	defer input.Set("value", "")
	files := input.Get("files")
	for i := range files.Length() {
		blobs = append(blobs, Blob{files.Index(i), files.Index(i).Get("webkitRelativePath").String()})
	}
	return blobs
}

// mostFiles bounds the walk through a folder that was dropped by mistake.
const mostFiles = 10_000

// EventFiles takes the files and folders that an event carries, which only its
// handler can. The function that it returns lists them, and waits.
func EventFiles(event Event) func() []Blob {
	var blobs []Blob
	var folders []js.Value
	items := transferOf(event).Get("items")
	for i := range items.Length() {
		entry, file := items.Index(i).Call("webkitGetAsEntry"), items.Index(i).Call("getAsFile")
		if entry.Truthy() && entry.Get("isDirectory").Bool() {
			folders = append(folders, entry)
		} else if file.Truthy() {
			blobs = append(blobs, Blob{value: file})
		}
	}
	return func() []Blob {
		for i := 0; i < len(folders) && len(blobs)+len(folders) < mostFiles; i++ {
			for _, entry := range entriesOf(folders[i]) {
				if entry.Get("isDirectory").Bool() {
					folders = append(folders, entry)
				} else {
					blobs = append(blobs, Blob{fileOf(entry), entry.Get("fullPath").String()[1:]})
				}
			}
		}
		return blobs
	}
}

// fileOf returns an Error in place of a file that the browser refuses, so that reading it reports the file's name.
func fileOf(entry js.Value) js.Value {
	file, err := awaitCall(entry, "file")
	if err != nil {
		file = global.Get("Error").New(err.Error())
		file.Set("size", 0)
	}
	return file
}

func entriesOf(folder js.Value) (entries []js.Value) {
	for reader := folder.Call("createReader"); len(entries) < mostFiles; {
		batch, err := awaitCall(reader, "readEntries")
		if err != nil || batch.Length() == 0 {
			break
		}
		for i := range batch.Length() {
			entries = append(entries, batch.Index(i))
		}
	}
	return entries
}

// awaitCall waits for a method that takes a callback for success and one for failure.
func awaitCall(object js.Value, method string) (js.Value, error) {
	return Await(func() js.Value { return global.Get("Promise").New(object.Get(method).Call("bind", object)) })
}
