// Package link packs what a viewer sees into a payload, and a payload into the
// fragment of a URL. docs/sharing.md defines both formats.
package link

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// State is what a link reopens.
type State struct {
	Input  []byte          // unused if there is a Recipe
	Recipe *problem.Recipe // of a generated input
	Output []byte          // the user's own
	View   problem.View
	// Program is empty unless the sender included it.
	Program Program
	// Practice is nil unless the link opens with the answer hidden.
	Practice *Practice
}

// Program is a source for a problem. Its language is an extension, such as ".cpp".
type Program struct{ Problem, Language, Source string }

// MaxSource is the size in bytes of the largest source that a link holds.
const MaxSource = 1 << 20

const (
	magic = "RSL"
	// Version 2 adds the program, and 3 practice. A state is written in the
	// first version that can hold it, which the most releases open.
	firstVersion, programVersion, practiceVersion = 1, 2, 3

	headerSize   = len(magic) + 1
	checksumSize = 4
)

// IsPayload reports whether data starts as a payload of any version does.
// No text does, because a version is a control character.
func IsPayload(data []byte) bool {
	return len(data) >= headerSize && string(data[:len(magic)]) == magic && data[len(magic)] < '\t'
}

func isIntact(payload []byte) bool {
	end := len(payload) - checksumSize
	return IsPayload(payload) && end >= headerSize && crc32.ChecksumIEEE(payload[:end]) == binary.BigEndian.Uint32(payload[end:])
}

// Deflater is a platform's raw DEFLATE (RFC 1951). The page uses the browser's,
// which is faster than Go's in WebAssembly and adds nothing to the download.
// Two deflaters may write different payloads, and each reads the other's.
type Deflater struct {
	Deflate func(data []byte) []byte
	Inflate func(compressed []byte) io.Reader
}

func (s State) version() byte {
	switch {
	case s.Practice != nil:
		return practiceVersion
	case s.Program.Source != "":
		return programVersion
	}
	return firstVersion
}

// Pack returns the payload of a state.
func (d Deflater) Pack(s State) []byte {
	payload := append(append([]byte(magic), s.version()), d.Deflate(appendFields(nil, s))...)
	return binary.BigEndian.AppendUint32(payload, crc32.ChecksumIEEE(payload))
}

// Unpack returns the state in a payload.
func (d Deflater) Unpack(payload []byte) (State, *text.Fault) {
	if !isIntact(payload) {
		return State{}, damaged()
	}
	version := int(payload[len(magic)])
	if version > practiceVersion {
		return State{}, text.Fail("link.newer", "version", version)
	} else if version < firstVersion {
		return State{}, damaged()
	}
	s, fault := readFields(d.Inflate(payload[headerSize : len(payload)-checksumSize]))
	if version < programVersion && s.Program != (Program{}) || version < practiceVersion && s.Practice != nil {
		return State{}, damaged()
	}
	return s, fault
}

// AsFile rewords a fault of Unpack for a payload that came as a .ringside file. It returns any
// other fault, and nil, unchanged.
func AsFile(fault *text.Fault) *text.Fault {
	if fault == nil || !strings.HasPrefix(fault.Cause.Key, "link.") {
		return fault
	}
	return &text.Fault{Cause: text.Message{Key: fault.Cause.Key + "File", Args: fault.Cause.Args}}
}

func damaged() *text.Fault { return text.Fail("link.damaged") }
