package disk

import (
	"errors"
	"os"
	"sync/atomic"

	"ringside/web/internal/api"
)

const temporaryPattern = "ringside-upload-*"

// A spool takes an upload to a temporary file as it arrives. It saves its first
// error for moveTo, because an upload that is in the store already needs no file.
type spool struct {
	file   *os.File // nil once it is moved or discarded
	err    error
	budget *atomic.Int64 // shared by all spools
	taken  int64
}

func newSpool(folder string, budget *atomic.Int64) *spool {
	if err := makeFolder(folder); err != nil {
		return &spool{err: err, budget: budget}
	}
	file, err := os.CreateTemp(folder, temporaryPattern)
	return &spool{file: file, err: err, budget: budget}
}

func (s *spool) Write(data []byte) (int, error) {
	if s.err != nil {
		return len(data), nil
	}
	s.taken += int64(len(data))
	if s.budget.Add(-int64(len(data))) < 0 {
		s.err = api.ErrBusy
	} else {
		_, s.err = s.file.Write(data)
	}
	if s.err != nil {
		s.discard()
	}
	return len(data), nil
}

// moveTo leaves the old content or the new at path, whenever it is cut short.
// The new name is durable only after syncFolder.
func (s *spool) moveTo(path string) error {
	if s.err != nil {
		return s.err
	}
	if err := errors.Join(s.file.Sync(), s.file.Close()); err != nil {
		return err
	}
	if err := rename(s.file.Name(), path); err != nil {
		return err
	}
	s.file = nil
	return nil
}

// discard frees all that the spool still holds.
func (s *spool) discard() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name()) // a later start tries again
	}
	s.budget.Add(s.taken)
	s.file, s.taken = nil, 0
}
