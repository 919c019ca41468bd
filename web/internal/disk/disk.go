// Package disk keeps links in a folder: links/<id> holds the payload and
// nothing else. Every later release must open that layout.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"ringside/web/internal/api"
)

const (
	// An entry is charged in whole blocks, so tiny ones cannot fill a disk unseen.
	blockSize = 4096
	// A younger temporary file can belong to another server on the same folder.
	abandonedAfter = time.Hour
	// Uploads under way are outside the quota, so they have a limit of their own.
	spoolLimit = 256 * api.MaxPayload
	probeName  = ".write-probe"
)

// Folder is an api.LinkStore.
type Folder struct {
	links, temporary string
	quota            int64

	readOnly    atomic.Bool
	spoolBudget atomic.Int64 // what uploads under way may still write

	// writing is held from the look at an entry until it is durable, so that an
	// upload is never acknowledged while an equal one is only half written. It is
	// not held while a client is still sending.
	writing sync.Mutex
	used    int64
}

// Open prepares the folder. Entries may take quota bytes; any beyond it stay
// readable. A folder that has links/ but may not be written is served as it is.
func Open(folder string, quota int64) (*Folder, error) {
	f := &Folder{links: filepath.Join(folder, "links"), temporary: filepath.Join(folder, "tmp"), quota: quota}
	f.spoolBudget.Store(spoolLimit)
	if err := makeFolder(f.links); err != nil {
		return nil, err
	}
	if err := eachFile(f.links, func(file fs.FileInfo) { f.used += quotaCost(file.Size()) }); err != nil {
		return nil, err
	}
	// On a full disk the links can still be read, and space may be freed later.
	if err := f.prepareToWrite(); isDenied(err) {
		f.readOnly.Store(true)
	} else if err != nil && !isDiskFull(err) {
		return nil, err
	}
	return f, nil
}

// prepareToWrite ends by trying what an upload does, since file modes do not show every restriction.
func (f *Folder) prepareToWrite() error {
	if err := makeFolder(f.temporary); err != nil {
		return err
	}
	if err := eachFile(f.temporary, f.removeIfAbandoned); err != nil {
		return err
	}
	probe := newSpool(f.temporary, &f.spoolBudget)
	defer probe.discard()
	path := filepath.Join(f.links, probeName)
	if err := probe.moveTo(path); err != nil {
		return err
	}
	_ = os.Remove(path) // another server on the same folder may have been first
	return nil
}

// Writable is false once a write has been denied, and until one succeeds.
func (f *Folder) Writable() bool { return !f.readOnly.Load() }

func (f *Folder) removeIfAbandoned(file fs.FileInfo) {
	// The folder is the user's choice, and its tmp/ can hold files of theirs.
	ours, _ := filepath.Match(temporaryPattern, file.Name())
	if ours && time.Since(file.ModTime()) > abandonedAfter {
		_ = os.Remove(filepath.Join(f.temporary, file.Name())) // the next start tries again
	}
}

func eachFile(folder string, visit func(fs.FileInfo)) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if file, err := entry.Info(); err == nil {
			visit(file)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func quotaCost(size int64) int64 { return (size + blockSize - 1) / blockSize * blockSize }

// Open returns the entry. A repair replaces the file, so an open one never changes.
func (f *Folder) Open(id string) (io.ReadSeekCloser, error) {
	file, err := os.Open(filepath.Join(f.links, id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, api.ErrNotFound
	} else if err != nil {
		return nil, err
	}
	return file, nil
}

// Put writes the entry atomically and durably.
func (f *Folder) Put(payload io.Reader) (id string, created bool, err error) {
	upload := newSpool(f.temporary, &f.spoolBudget)
	defer upload.discard()
	id, size, err := api.Identify(io.TeeReader(payload, upload))
	if err != nil {
		return "", false, err
	}
	created, err = f.commit(id, size, upload)
	switch {
	case isDiskFull(err):
		err = fmt.Errorf("%w: %w", api.ErrFull, err)
	case isDenied(err):
		f.readOnly.Store(true)
		err = fmt.Errorf("%w: %w", api.ErrReadOnly, err)
	case created:
		f.readOnly.Store(false)
	}
	return id, created, err
}

func (f *Folder) commit(id string, size int64, upload *spool) (created bool, err error) {
	f.writing.Lock()
	defer f.writing.Unlock()
	path, growth := filepath.Join(f.links, id), quotaCost(size)
	switch old, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		if f.used+growth > f.quota {
			return false, api.ErrFull
		}
	case err != nil:
		return false, err
	case !f.isIntact(id): // it was counted when first stored, so the quota does not stop its repair
		growth -= quotaCost(old.Size())
	case f.Writable():
		return false, syncFolder(f.links) // its writer may have died between rename and sync
	default:
		return false, nil
	}
	if err := upload.moveTo(path); err != nil {
		return false, err
	}
	f.used += growth
	return true, syncFolder(f.links)
}

// isIntact also returns false for an entry that cannot be read.
func (f *Folder) isIntact(id string) bool {
	entry, err := f.Open(id)
	if err != nil {
		return false
	}
	defer entry.Close()
	actual, _, err := api.Identify(entry)
	return err == nil && actual == id
}
