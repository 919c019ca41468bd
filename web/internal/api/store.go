package api

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"strings"
)

// MaxPayload is the size in bytes of the largest payload.
const MaxPayload = 4 << 20

const (
	idBytes   = 16
	headBytes = 4 // "RSL" and a version
)

// LinkStore keeps payloads under their ids. They pass as streams, so a slow client
// need not cost a payload's worth of memory. The handler asks for valid ids only,
// and checks whatever it gets.
type LinkStore interface {
	// Open returns the entry, or ErrNotFound.
	Open(id string) (io.ReadSeekCloser, error)
	// Put succeeds only once the payload is durable, and passes on the reader's
	// error. It leaves an equal entry alone and replaces any other, which can only
	// be a damaged one.
	Put(payload io.Reader) (id string, created bool, err error)
	// Writable reports whether Put may write at all.
	Writable() bool
}

var (
	ErrNotFound = errors.New("no such link")
	ErrFull     = errors.New("the store is full")
	ErrReadOnly = errors.New("the store is read-only")
	ErrBusy     = errors.New("the store has too many uploads under way")
)

// Identify reads a payload for its id. It stops just past the largest size that can be right.
func Identify(payload io.Reader) (id string, size int64, err error) {
	hash := sha256.New()
	size, err = io.Copy(hash, io.LimitReader(payload, MaxPayload+1))
	return hex.EncodeToString(hash.Sum(nil)[:idBytes]), size, err
}

func isID(id string) bool {
	return len(id) == 2*idBytes && strings.Trim(id, "0123456789abcdef") == ""
}

// isPayload accepts future versions, so that an old server can hold the
// links of a newer page.
func isPayload(data []byte) bool {
	return len(data) >= headBytes && string(data[:3]) == "RSL" && 1 <= data[3] && data[3] <= 8
}
