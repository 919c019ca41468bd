package codec

import (
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// The same plain data as bytes, for a store. A value is a tag, then a length if it has one, then its content.
const (
	tagNil    = '0'
	tagFalse  = 'f'
	tagTrue   = 't'
	tagNumber = 'n' // eight bytes, big-endian
	tagString = 's'
	tagBytes  = 'b'
	tagList   = 'l'
	tagObject = 'o' // a string and a value for each field
)

// Marshal returns the bytes of a value that holds no Opaque. Fields go by their names, so a type may gain or lose some.
func Marshal(value any) []byte { return appendData(nil, Encode(value)) }

func appendData(out []byte, data any) []byte {
	head := func(tag byte, length int) []byte { return binary.AppendUvarint(append(out, tag), uint64(length)) }
	switch data := data.(type) {
	case nil:
		return append(out, tagNil)
	case bool:
		if data {
			return append(out, tagTrue)
		}
		return append(out, tagFalse)
	case float64:
		return binary.BigEndian.AppendUint64(append(out, tagNumber), math.Float64bits(data))
	case string:
		return append(head(tagString, len(data)), data...)
	case []byte:
		return append(head(tagBytes, len(data)), data...)
	case []any:
		out = head(tagList, len(data))
		for _, item := range data {
			out = appendData(out, item)
		}
		return out
	case map[string]any:
		out = head(tagObject, len(data))
		for _, name := range slices.Sorted(maps.Keys(data)) {
			out = appendData(appendData(out, name), data[name])
		}
		return out
	}
	panic("codec: an Opaque cannot be stored")
}

// Unmarshal is the reverse of Marshal, and takes a pointer to a zero value. That shares the given bytes.
func Unmarshal(stored []byte, into any) error {
	p := parser{rest: stored}
	data := p.value()
	if p.failed || len(p.rest) > 0 {
		return errors.New("codec: the stored value is damaged")
	}
	return Decode(data, into)
}

type parser struct {
	rest   []byte
	failed bool
}

// take gives zeros once the bytes have run out.
func (p *parser) take(count int) (taken []byte) {
	if count > len(p.rest) {
		p.rest, p.failed = nil, true
		return make([]byte, count)
	}
	taken, p.rest = p.rest[:count:count], p.rest[count:]
	return taken
}

// length is at most the count of bytes that are left, since every item takes one.
func (p *parser) length() int {
	length, size := binary.Uvarint(p.rest)
	if size <= 0 || length > uint64(len(p.rest)-size) {
		p.rest, p.failed = nil, true
		return 0
	}
	p.take(size)
	return int(length)
}

func (p *parser) value() any {
	switch tag := p.take(1)[0]; tag {
	case tagNil:
		return nil
	case tagFalse, tagTrue:
		return tag == tagTrue
	case tagNumber:
		return math.Float64frombits(binary.BigEndian.Uint64(p.take(8)))
	case tagString:
		return string(p.take(p.length()))
	case tagBytes:
		return p.take(p.length())
	case tagList:
		items := make([]any, p.length())
		for i := range items {
			items[i] = p.value()
		}
		return items
	case tagObject:
		fields := map[string]any{}
		for range p.length() {
			name, _ := p.value().(string)
			fields[name] = p.value()
		}
		return fields
	}
	p.rest, p.failed = nil, true
	return nil
}
