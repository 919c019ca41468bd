package api

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
)

// MaxPayload is the size in bytes of the largest payload.
const MaxPayload = 4 << 20

const idBytes = 16

// Store keeps payloads under their ids. The handler passes it valid ids only,
// and checks whatever it returns.
type Store interface {
	// Get returns the entry, or ErrNotFound.
	Get(id string) ([]byte, error)
	// Put returns nil only once the payload is durable, and ErrFull if it has no
	// room. It leaves an equal entry alone and replaces any other, which can
	// only be a damaged one.
	Put(id string, payload []byte) (created bool, err error)
}

var (
	ErrNotFound = errors.New("no such link")
	ErrFull     = errors.New("the store is full")
)

func idOf(payload []byte) string {
	sum := sha256.Sum256(payload)
	return hex.EncodeToString(sum[:idBytes])
}

func isID(id string) bool {
	return len(id) == 2*idBytes && strings.Trim(id, "0123456789abcdef") == ""
}

// isPayload accepts versions yet to come, so that an old server can hold the
// links of a newer page.
func isPayload(data []byte) bool {
	return len(data) >= 4 && string(data[:3]) == "RSL" && 1 <= data[3] && data[3] <= 8
}
