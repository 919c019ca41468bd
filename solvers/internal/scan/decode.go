package scan

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without the mark
// or a final Ctrl-Z. Any other byte becomes U+FFFD. Valid UTF-8 is not copied.
func Decode(raw []byte) []byte {
	const byteOrderMark, ctrlZ = "\ufeff", 0x1a
	text := bytes.TrimPrefix(raw, []byte(byteOrderMark))
	if !utf8.Valid(text) {
		// Growing by steps would take several times the memory. The decoders never fail.
		room := make([]byte, 0, DecodedSize(text)+utf8.UTFMax)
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

// DecodedSize bounds the size of UTF-8 once its stray bytes have become U+FFFD.
func DecodedSize(raw []byte) int {
	size := len(raw)
	if !utf8.Valid(raw) {
		for _, c := range raw {
			size += 2 * int(c>>7)
		}
	}
	return size
}
