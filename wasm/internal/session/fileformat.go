package session

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
)

// An edit is made on the decoded text. These give the result the form of the file that it came from.

// withLineEndsOf gives a new piece the line end that a text has first.
func withLineEndsOf(text, piece []byte) []byte {
	at := bytes.IndexAny(text, "\r\n")
	if at < 0 {
		return piece
	}
	end := text[at : at+1]
	if bytes.HasPrefix(text[at:], []byte("\r\n")) {
		end = text[at : at+2]
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(piece, []byte("\r\n"), []byte("\n")), []byte("\n"), end)
}

// encodedAs gives a text the byte-order mark and the encoding of a file.
func encodedAs(file, text []byte) []byte {
	encoding := unicode.UTF8BOM
	switch {
	case len(text) == 0:
		return text
	case bytes.HasPrefix(file, []byte("\xff\xfe")):
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")):
		encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !bytes.HasPrefix(file, []byte("\ufeff")):
		return text
	}
	encoded, _ := encoding.NewEncoder().Bytes(text) // Unicode can hold any text
	return encoded
}
