package engine

import (
	"encoding/binary"
	"hash/crc32"
)

// zipWriter writes the plainest zip archive: deflated files with ASCII names,
// under 4 GiB in all. archive/zip would bring fmt, os and compress/flate into
// the download, a seventh more. The tests read its archives with archive/zip.
type zipWriter struct {
	deflate          func([]byte) []byte
	files, directory []byte
	count            int
}

func (w *zipWriter) add(name string, content []byte) {
	const version, deflated, firstOfJanuary1980 = 20, 8, 1<<5 | 1
	data := w.deflate(content)
	// The part that the file's header and its directory entry share.
	shared := append16(nil, version, 0, deflated, 0, firstOfJanuary1980)
	shared = append32(shared, int(crc32.ChecksumIEEE(content)), len(data), len(content))
	shared = append16(shared, len(name), 0)

	w.directory = append(append16(append(w.directory, "PK\x01\x02"...), version), shared...)
	w.directory = append(append32(append16(w.directory, 0, 0, 0), 0, len(w.files)), name...)
	w.files = append(append(append(append(w.files, "PK\x03\x04"...), shared...), name...), data...)
	w.count++
}

func (w *zipWriter) close() []byte {
	archive := append(append(w.files, w.directory...), "PK\x05\x06"...)
	archive = append16(archive, 0, 0, w.count, w.count)
	return append16(append32(archive, len(w.directory), len(w.files)), 0)
}

func append16(out []byte, fields ...int) []byte {
	for _, field := range fields {
		out = binary.LittleEndian.AppendUint16(out, uint16(field))
	}
	return out
}

func append32(out []byte, fields ...int) []byte {
	for _, field := range fields {
		out = binary.LittleEndian.AppendUint32(out, uint32(field))
	}
	return out
}
