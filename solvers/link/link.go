// Package link packs what a viewer sees into a payload, and a payload into the
// fragment of a URL. docs/sharing.md defines both formats.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// State is what a link reopens.
type State struct {
	Input  []byte          // unused if there is a Recipe
	Recipe *problem.Recipe // of a generated input
	Output []byte          // the user's own
	View   problem.View
}

const (
	magic   = "RSL"
	version = 1

	headerSize   = len(magic) + 1
	checksumSize = 4
)

// IsPayload reports whether data starts as a payload of any version does.
// No text does, because a version is a control character.
func IsPayload(data []byte) bool {
	return len(data) >= headerSize && string(data[:len(magic)]) == magic && data[len(magic)] < '\t'
}

// Pack returns the payload of a state.
func Pack(s State) []byte {
	body := appendFields(nil, s)
	level := flate.BestCompression
	if len(body) > 32<<10 {
		level = 2 // long searches take seconds on three-letter text, and gain little
	}
	payload := bytes.NewBuffer(append([]byte(magic), version))
	// The level is valid and the buffer takes all writes, so nothing here fails.
	w, _ := flate.NewWriter(payload, level)
	_, _ = w.Write(body)
	_ = w.Close()
	return binary.BigEndian.AppendUint32(payload.Bytes(), crc32.ChecksumIEEE(payload.Bytes()))
}

// Unpack returns the state in a payload.
func Unpack(payload []byte) (State, *text.Fault) {
	if !IsPayload(payload) || len(payload) < headerSize+checksumSize {
		return State{}, damaged()
	}
	end := len(payload) - checksumSize
	if crc32.ChecksumIEEE(payload[:end]) != binary.BigEndian.Uint32(payload[end:]) {
		return State{}, damaged()
	}
	if found := int(payload[len(magic)]); found > version {
		return State{}, text.Fail("link.newer", "version", found)
	} else if found < 1 {
		return State{}, damaged()
	}
	return readFields(flate.NewReader(bytes.NewReader(payload[headerSize:end])))
}

// readValue reads a field's value. It grows with the data, not with the promise.
func readValue(r io.Reader, size uint64) ([]byte, *text.Fault) {
	if size > solvers.MaxInput {
		return nil, text.Fail("link.tooLarge", "limit", solvers.MaxInput>>20)
	}
	value, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err != nil || uint64(len(value)) != size {
		return nil, damaged()
	}
	return value, nil
}

func damaged() *text.Fault { return text.Fail("link.damaged") }
