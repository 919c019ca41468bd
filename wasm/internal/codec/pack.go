package codec

import (
	"encoding/binary"
	"math"
)

// Go reads a JavaScript object with several calls for each field, and each call costs microseconds.
// So between two threads that both run Go, plain data travels as one run of bytes.

// Each value starts with one of these tags. Marshal stores them, so they never change.
const (
	tagNil byte = iota
	tagFalse
	tagTrue
	tagNumber   // and its eight bytes
	tagString   // and its length and bytes
	tagList     // and the count of its items, and those
	tagObject   // and the count of its fields, and the name and the value of each
	tagAttached // it is the next attachment
)

// longString is the length from which a string is attached, which saves two copies of it.
const longString = 1 << 20

// Pack returns plain data as a list: its bytes, and then attachments. Those are the values that
// cannot be written as bytes, or may be too large to copy again.
func Pack(data any) []any {
	p := packer{list: make([]any, 1)}
	p.value(data)
	p.list[0] = p.bytes
	return p.list
}

type packer struct {
	bytes []byte
	list  []any
}

func (p *packer) value(data any) {
	switch data := data.(type) {
	case nil:
		p.bytes = append(p.bytes, tagNil)
	case bool:
		tag := tagFalse
		if data {
			tag = tagTrue
		}
		p.bytes = append(p.bytes, tag)
	case float64:
		p.tagged(tagNumber, math.Float64bits(data))
	case string:
		if len(data) >= longString {
			p.attach(data)
			return
		}
		p.tagged(tagString, uint64(len(data)))
		p.bytes = append(p.bytes, data...)
	case []any:
		p.tagged(tagList, uint64(len(data)))
		for _, item := range data {
			p.value(item)
		}
	case map[string]any:
		p.tagged(tagObject, uint64(len(data)))
		for name, field := range data {
			p.value(name)
			p.value(field)
		}
	default:
		p.attach(data)
	}
}

func (p *packer) tagged(tag byte, number uint64) {
	p.bytes = binary.LittleEndian.AppendUint64(append(p.bytes, tag), number)
}

func (p *packer) attach(data any) {
	p.bytes, p.list = append(p.bytes, tagAttached), append(p.list, data)
}

// Unpack is the reverse of Pack, and trusts what it gets. Anything but a list it returns as it is,
// since the loader's JavaScript reports a crash as a string.
func Unpack(packed any) any {
	list, isList := packed.([]any)
	if !isList {
		return packed
	}
	u := unpacker{list[0].([]byte), list[1:]}
	return u.value()
}

type unpacker struct {
	bytes       []byte
	attachments []any
}

func (u *unpacker) value() any {
	switch tag := u.take(1)[0]; tag {
	case tagNil:
		return nil
	case tagFalse, tagTrue:
		return tag == tagTrue
	case tagNumber:
		return math.Float64frombits(u.number())
	case tagString:
		return string(u.take(u.number()))
	case tagList:
		items := make([]any, u.number())
		for i := range items {
			items[i] = u.value()
		}
		return items
	case tagObject:
		count := u.number()
		fields := make(map[string]any, count)
		for range count {
			name := u.value().(string)
			fields[name] = u.value()
		}
		return fields
	}
	attached := u.attachments[0]
	u.attachments = u.attachments[1:]
	return attached
}

func (u *unpacker) number() uint64 { return binary.LittleEndian.Uint64(u.take(8)) }

func (u *unpacker) take(count uint64) (taken []byte) {
	taken, u.bytes = u.bytes[:count], u.bytes[count:]
	return taken
}
