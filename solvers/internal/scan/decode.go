package scan

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without the mark or a final
// Ctrl-Z. Only UTF-16 is copied. Any other byte stays, and reads as U+FFFD: writing that in its
// place would triple the size of junk.
func Decode(raw []byte) []byte {
	const byteOrderMark, ctrlZ = "\ufeff", 0x1a
	text := bytes.TrimPrefix(raw, []byte(byteOrderMark))
	if IsMarkedUTF16(text) {
		// Growing by steps would take several times the memory. The decoders never fail.
		room := make([]byte, 0, len(text)/2*3+utf8.UTFMax)
		text, _, _ = transform.Append(unicode.BOMOverride(unicode.UTF8.NewDecoder()), room, text)
	}
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if end := len(bytes.TrimRight(text, "\r\n")); end > 0 && text[end-1] == ctrlZ {
		text = text[:end-1]
	}
	return text
}

// IsMarkedUTF16 reports whether raw starts with a byte-order mark of UTF-16.
func IsMarkedUTF16(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
}

// IsDecodable reports whether raw is in an encoding that Decode reads.
func IsDecodable(raw []byte) bool { return IsMarkedUTF16(raw) || utf8.Valid(raw) }
