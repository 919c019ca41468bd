package codec

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Marshal returns the bytes to store for a value that holds no Opaque: a CRC-32 of the rest, and
// then each item of Pack's list with its tag and length. Fields go by name, so a type may gain or lose some.
func Marshal(value any) []byte {
	p := packer{bytes: make([]byte, crc32.Size)}
	for _, item := range Pack(Encode(value)) {
		if text, isString := item.(string); isString {
			p.tagged(tagString, uint64(len(text)))
			p.bytes = append(p.bytes, text...)
		} else {
			p.tagged(tagAttached, uint64(len(item.([]byte))))
			p.bytes = append(p.bytes, item.([]byte)...)
		}
	}
	binary.LittleEndian.PutUint32(p.bytes, crc32.ChecksumIEEE(p.bytes[crc32.Size:]))
	return p.bytes
}

// Unmarshal is the reverse of Marshal, and takes a pointer to a zero value. That shares the given bytes.
func Unmarshal(stored []byte, into any) error {
	if len(stored) <= crc32.Size || binary.LittleEndian.Uint32(stored) != crc32.ChecksumIEEE(stored[crc32.Size:]) {
		return errors.New("codec: the stored value is missing or damaged")
	}
	var list []any
	for u := (unpacker{bytes: stored[crc32.Size:]}); len(u.bytes) > 0; {
		tag := u.take(1)[0]
		if item := u.take(u.number()); tag == tagString {
			list = append(list, string(item))
		} else {
			list = append(list, item[:len(item):len(item)])
		}
	}
	return Decode(Unpack(list), into)
}
