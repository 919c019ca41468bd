package native

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// A value is an object of the program's, just before a time.
type value struct {
	*state
	t             *symbols.Type
	address, time uint32
	bits, shift   uint8  // of a bit field
	given         []byte // the bytes of a result, which is in no memory
	// home is set for a part of an element that moves when its container grows.
	home  *home
	parts *parts // once they are known
}

type home struct {
	container *value
	index     int
	offset    uint32
}

func (v *value) holds(address, size uint32) bool {
	return address >= v.address && uint64(address)+uint64(size) <= uint64(v.address)+uint64(v.t.Size)
}

// at returns another object at the same time.
func (v *value) at(t *symbols.Type, address uint32) *value {
	return &value{state: v.state, t: t, address: address, time: v.time}
}

// part returns an element or a field that lies within the value.
func (v *value) part(t *symbols.Type, offset uint32) *value {
	part := v.at(t, v.address+offset)
	if v.home != nil {
		part.home = &home{v.home.container, v.home.index, v.home.offset + offset}
	}
	return part
}

func (v *value) field(f symbols.Field) *value {
	part := v.part(f.Type, f.Offset)
	part.bits, part.shift = f.Bits, f.Shift
	return part
}

// when returns the same object at another time.
func (v *value) when(time uint32) *value {
	then := *v
	then.time, then.parts = time, nil
	return &then
}

// referent goes through a reference that has been bound.
func (v *value) referent() *value {
	if v.t.Kind != symbols.Reference || v.t.Elem == nil || v.isUnset(v.address, v.t.Size, v.time) {
		return v
	}
	return v.at(v.t.Elem, uint32(v.number()))
}

func (v *value) size() uint32 {
	if v.bits > 0 {
		return (uint32(v.shift) + uint32(v.bits) + 7) / 8
	}
	return v.t.Size
}

func (v *value) bytes() []byte {
	if v.given != nil {
		return v.given[:v.size()]
	}
	return v.read(v.address, v.size(), v.time)
}

// number returns the bits of a scalar of up to 64, with the sign of a signed one extended.
func (v *value) number() uint64 {
	var word [8]byte
	copy(word[:], v.bytes())
	bits := min(8*v.t.Size, 64)
	if v.bits > 0 {
		bits = uint32(v.bits)
	}
	n := binary.LittleEndian.Uint64(word[:]) >> v.shift << (64 - bits)
	if v.t.Kind == symbols.Signed || v.t.Kind == symbols.Char || v.t.Kind == symbols.Enum {
		return uint64(int64(n) >> (64 - bits))
	}
	return n >> (64 - bits)
}

func (v *value) Describe() trace.Description {
	d := trace.Description{Type: v.t.String()}
	if b := v.blockAt(v.address); v.given == nil && b != nil && b.isFreed(v.time) {
		d.Note = text.New("trace.note.deleted")
	}
	switch isArray := v.t.Kind == symbols.Array; {
	case v.given == nil && !v.isEmptyStruct() && v.isUnset(v.address, v.size(), v.time):
		d.Unset, d.Note = true, text.New("trace.note.unset")
	case v.t.Kind == symbols.Pointer:
		v.describePointer(&d)
	case v.t.IsScalar():
		v.describeScalar(&d)
	case isArray || v.t.Kind == symbols.Struct:
		v.describeParts(&d)
	}
	return d
}

func (v *value) isEmptyStruct() bool { return v.t.Kind == symbols.Struct && len(v.t.Fields) == 0 }

func (v *value) describeScalar(d *trace.Description) {
	switch n := v.number(); {
	case v.t.Kind == symbols.Bool && n <= 1:
		d.Text = strconv.FormatBool(n == 1)
	case v.t.Kind == symbols.Char && (n >= ' ' && n <= '~' || n == '\n'):
		d.Text, d.Letters = strconv.QuoteRune(rune(n)), string(rune(n))
	case v.t.Kind == symbols.Enum && v.t.Enumerated[int64(n)] != "":
		d.Text = v.t.Enumerated[int64(n)]
	case v.t.Kind == symbols.Float:
		x := floatOf(v.bytes())
		d.Text, d.Number = strconv.FormatFloat(x, 'g', -1, min(8*int(v.t.Size), 64)), !math.IsNaN(x-x)
		if x == math.Trunc(x) && math.Abs(x) < 1e19 {
			d.Text = strconv.FormatFloat(x, 'f', 0, 64)
		}
	case v.t.Size > 8:
		d.Text, d.Number = wideInteger(v.bytes(), v.t.Kind == symbols.Signed), true
	case v.t.Kind == symbols.Unsigned:
		d.Text, d.Number = strconv.FormatUint(n, 10), true
	default:
		d.Text, d.Number = strconv.FormatInt(int64(n), 10), true
	}
}

// floatOf rounds a long double, which has 128 bits here, to a double.
func floatOf(b []byte) float64 {
	order := binary.LittleEndian
	switch len(b) {
	case 4:
		return float64(math.Float32frombits(order.Uint32(b)))
	case 8:
		return math.Float64frombits(order.Uint64(b))
	}
	const bias = 16383
	high, low := order.Uint64(b[8:]), order.Uint64(b)
	fraction := 1<<63 | high<<16>>1 | low>>49
	return math.Copysign(math.Ldexp(float64(fraction), int(high>>48&0x7fff)-bias-63), float64(int64(high)|1))
}

func wideInteger(littleEndian []byte, isSigned bool) string {
	b := slices.Clone(littleEndian)
	slices.Reverse(b)
	n := new(big.Int).SetBytes(b)
	if isSigned && b[0] >= 0x80 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(b))))
	}
	return n.String()
}

// describePointer shows a node's number in place of its address, so that two pointers to it can be matched.
func (v *value) describePointer(d *trace.Description) {
	address := uint32(v.number())
	b := v.blockAt(address)
	switch {
	case address == 0:
		d.Text = "nullptr"
		return
	case b != nil && b.address == address && v.t.Elem != nil && v.t.Elem.Size == b.size:
		d.Text = "→ " + v.t.Elem.String() + " #" + strconv.Itoa(v.serialOf(b))
	case b != nil && v.t.Elem != nil:
		d.Text, d.Brackets, d.Keyed = "→ ", "{}", v.list().isKeyed
		if v.t.Elem.Kind == symbols.Struct { // its fields may point to more of its kind
			d.Text, d.Brackets = "→ "+v.t.Elem.String()+" #"+strconv.Itoa(v.serialOf(b))+indexName(int((address-b.address)/max(v.t.Elem.Size, 1))), ""
		}
	default:
		d.Text = "→ " + v.nameOfAddress(address)
	}
	if b != nil && b.isFreed(v.time) {
		d.Text, d.Note, d.Brackets = strings.TrimSpace(d.Text), text.New("trace.note.deleted"), ""
		return
	}
	if p := v.list(); p.isText {
		d.Text, d.Letters, d.Brackets = quote(p.letters()), p.letters(), ""
	}
	d.Children = v.list().count
}

// serialOf counts the blocks of one size, from 1.
func (s *state) serialOf(b *block) int {
	if s.serials == nil {
		s.serials = map[uint32][]uint32{}
		for _, other := range s.blocks {
			if s.MomentAt(other.allocatedAt) != trace.None {
				s.serials[other.size] = append(s.serials[other.size], other.address)
			}
		}
	}
	i, _ := slices.BinarySearch(s.serials[b.size], b.address)
	return i + 1
}

// nameOfAddress gives pool[3] for a place in a variable.
func (v *value) nameOfAddress(address uint32) string {
	variable, found := v.variableAt(address, v.time)
	if variable == nil || v.t.Elem == nil {
		return "0x" + strconv.FormatUint(uint64(address), 16)
	}
	var a access
	a.descend(trace.Named{Name: variable.Name, Value: found}, address, v.t.Elem.Size, v.t.Elem)
	return a.Name
}

func (v *value) describeParts(d *trace.Description) {
	p := v.list()
	d.Children, d.Brackets, d.Keyed = p.count, "{}", p.isKeyed
	switch {
	case p.isOpaque:
		d.Brackets = ""
	case p.isEnd:
		d.Text, d.Brackets = "end()", ""
	case p.element != nil:
		d.Text, d.Brackets, d.Note = "→ "+trace.Summary(p.element), "", p.element.Describe().Note
		return
	case p.pointer != nil:
		d.Brackets = ""
		p.pointer.describePointer(d)
	case p.isText:
		d.Letters = p.letters()
		d.Text, d.Brackets = quote(d.Letters), ""
	}
	if p.unused > 0 && d.Note.Key == "" {
		d.Note = text.New("trace.note.unused", "count", p.unused, "value", p.unusedValue)
		if p.unusedValue == "" {
			d.Note = text.New("trace.note.unusedUnset", "count", p.unused)
		}
	}
}

func quote(letters string) string {
	const mostQuoted = 200
	return strings.ReplaceAll(strconv.Quote(letters[:min(len(letters), mostQuoted)]), `\x00`, `\0`)
}

func (v *value) Child(i int) trace.Named {
	name, child := v.list().child(i)
	return trace.Named{Name: name, Value: child.referent()}
}

func (v *value) LastWrite(since int) int {
	budget := mostVisited
	return v.MomentSince(v.lastWrite(v.Moments[since].Time, &budget), since)
}

// mostVisited bounds the containers within a value that are searched for its last write.
const mostVisited = 5000

// lastWrite returns a time from since on, or 0.
func (v *value) lastWrite(since uint32, budget *int) uint32 {
	if v.given != nil {
		return 0
	}
	latest := v.memory.lastWrite(v.address, v.size(), v.time, since)
	if !hasContainer(v.t) {
		if earlier := v.beforeMove(latest); earlier != nil {
			return earlier.lastWrite(since, budget)
		}
		return latest
	}
	p := v.list()
	if p.elem != nil && !hasContainer(p.elem) && p.size > 0 {
		return max(latest, v.memory.lastWrite(p.start, p.size, v.time, since))
	}
	for i := p.count - 1; i >= 0 && *budget > 0 && p.pointer == nil; i-- {
		*budget--
		_, child := p.child(i)
		child.home = nil
		latest = max(latest, child.lastWrite(since, budget))
	}
	return latest
}

// beforeMove returns the value where it was before a write, if that only moved it to a larger block.
func (v *value) beforeMove(written uint32) *value {
	moment := v.MomentAt(written)
	if v.home == nil || written == 0 || moment == trace.None {
		return nil
	}
	p := v.home.container.when(v.Moments[moment].Time).list()
	if v.home.index >= p.count {
		return nil
	}
	_, element := p.child(v.home.index)
	earlier := element.part(v.t, v.home.offset)
	if earlier.address == v.address || v.t.Size > pageSize || !bytes.Equal(earlier.bytes(), v.bytes()) {
		return nil
	}
	return earlier
}

// hasContainer reports whether a value of the type has parts outside its own bytes.
func hasContainer(t *symbols.Type) bool {
	if t.Kind == symbols.Array {
		return hasContainer(t.Elem)
	}
	return ownsMemory[t.Template()] || slices.ContainsFunc(t.Fields, func(f symbols.Field) bool { return f.Type != nil && hasContainer(f.Type) })
}
