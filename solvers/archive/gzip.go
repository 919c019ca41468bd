package archive

import (
	"bytes"
	"compress/gzip"

	"ringside/solvers/text"
)

const gzipMagic = "\x1f\x8b"

func openGzip(data []byte) ([]Entry, *text.Fault) {
	first, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, damaged()
	}
	return []Entry{{Name: cleanName(first.Name), Read: func() ([]byte, *text.Fault) { return readGzip(data) }}}, nil
}

// readGzip joins the members. It reads them one at a time so that it can stop at
// the zeros with which tar and tape drives pad a file.
func readGzip(data []byte) (content []byte, fault *text.Fault) {
	rest, unpadded := bytes.NewReader(data), len(bytes.TrimRight(data, "\x00"))
	var member gzip.Reader
	for count := 0; fault == nil && len(data)-rest.Len() < unpadded; count++ {
		if count == MaxEntries {
			return nil, tooMany()
		}
		if member.Reset(rest) != nil {
			return nil, damaged()
		}
		member.Multistream(false)
		content, fault = unpack(content, &member)
	}
	return content, fault
}
