package native

import (
	"encoding/binary"
	"slices"
	"strings"

	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// This file knows how libc++ lays out its containers. Their memory may hold anything, so every walk is bounded.

var ownsMemory = map[string]bool{
	"basic_string": true, "vector": true, "deque": true, "list": true, "set": true, "multiset": true, "map": true, "multimap": true,
	"unordered_set": true, "unordered_multiset": true, "unordered_map": true, "unordered_multimap": true,
}

// The offsets of links, and the sizes of what comes before the value, in the nodes.
const (
	treeLeft, treeRight, treeHeader = 0, 4, 13
	hashNext, hashHeader            = 0, 8
	listNext, listHeader            = 4, 8
)

var (
	boolType = &symbols.Type{Kind: symbols.Bool, Name: "bool", Size: 1}
	bitType  = &symbols.Type{Kind: symbols.Unsigned, Name: "bit", Size: 1}
)

// member follows names of fields. If one is missing, it returns a value that holds zero.
func (v *value) member(names ...string) *value {
	for _, name := range names {
		f := v.t.Field(name)
		if f.Type == nil {
			return &value{state: v.state, t: bitType, given: zeros}
		}
		v = v.field(f)
	}
	return v
}

func (v *value) pointerIn(names ...string) uint32 {
	m := v.member(names...)
	if m.given != nil {
		return 0
	}
	return v.uint32(m.address, v.time)
}

// elementType is the type that a container's allocator is for.
func (v *value) elementType() *symbols.Type {
	if allocator := v.t.Parameters[len(v.t.Parameters)-1]; allocator != nil && len(allocator.Parameters) == 1 {
		return allocator.Parameters[0]
	}
	return v.t.Parameters[0]
}

func (v *value) container() parts {
	template := v.t.Template()
	if ownsMemory[template] && (len(v.t.Parameters) == 0 || v.elementType() == nil || v.elementType().Size == 0) {
		return parts{isOpaque: true}
	}
	switch template {
	case "basic_string":
		return v.string()
	case "vector":
		if v.elementType().Kind == symbols.Bool {
			return v.bitRow(boolType, v.pointerIn("__begin_"), v.pointerIn("__size_"))
		}
		begin := v.pointerIn("__begin_")
		return v.owned(begin, (v.pointerIn("__end_")-begin)/v.elementType().Size)
	case "deque":
		return v.deque()
	case "stack", "queue", "priority_queue":
		return *v.member("c").list()
	case "array":
		return *v.member("__elems_").list()
	case "bitset":
		return v.bitRow(bitType, v.address, uint32(append(v.t.Numbers, 0)[0]))
	case "list":
		return v.nodes(v.chain(v.pointerIn("__end_", "__next_"), listNext, v.pointerIn("__size_")), listHeader)
	case "set", "multiset", "map", "multimap":
		return v.nodes(v.inOrder(v.pointerIn("__tree_", "__end_node_"), v.pointerIn("__tree_", "__size_")), treeHeader)
	case "unordered_set", "unordered_multiset", "unordered_map", "unordered_multimap":
		return v.nodes(v.chain(v.pointerIn("__table_", "__first_node_"), hashNext, v.pointerIn("__table_", "__size_")), hashHeader)
	case "tuple":
		leaves := v.member("__base_")
		fields := slices.DeleteFunc(slices.Clone(leaves.t.Fields), func(f symbols.Field) bool { return f.Name != "__value_" })
		return parts{count: len(fields), child: func(i int) (string, *value) { return indexName(i), leaves.field(fields[i]) }}
	case "optional":
		return parts{count: int(v.member("__engaged_").number() & 1), child: func(int) (string, *value) { return "value()", v.member("__val_") }}
	case "__wrap_iter", "unique_ptr", "shared_ptr", "__deque_iterator":
		for _, name := range []string{"__i_", "__ptr_"} {
			if pointer := v.member(name); pointer.t.Kind == symbols.Pointer {
				p := *pointer.list()
				p.pointer = pointer
				return p
			}
		}
	case "__tree_iterator", "__tree_const_iterator":
		return v.nodeIterator(v.pointerIn("__ptr_"), v.valueInNode(), treeHeader)
	case "__hash_iterator", "__hash_const_iterator":
		return v.nodeIterator(v.pointerIn("__node_"), v.valueInNode(), hashHeader)
	case "__list_iterator", "__list_const_iterator":
		return v.nodeIterator(v.pointerIn("__ptr_"), append(v.t.Parameters, nil)[0], listHeader)
	case "__map_iterator", "__map_const_iterator", "__hash_map_iterator", "__hash_map_const_iterator":
		return *v.member("__i_").list()
	}
	// Of any other type, such as pair, only the public fields show.
	p := v.fields(slices.DeleteFunc(slices.Clone(v.t.Fields), func(f symbols.Field) bool { return strings.HasPrefix(f.Name, "_") || f.Type == nil }))
	p.isOpaque, p.isKeyed = p.count == 0, template != "pair"
	return p
}

// owned lists elements in a block of the heap, or none if no such block is there.
func (v *value) owned(start, count uint32) parts {
	elem := v.elementType()
	if b := v.blockAt(start); b == nil || b.isFreed(v.time) || uint64(count)*uint64(elem.Size) > uint64(b.size) {
		count = 0
	}
	return v.row(elem, start, count)
}

// A short string has its letters in place, and its length in its last byte. That byte's top bit marks a long one.
func (v *value) string() (p parts) {
	elem := v.elementType()
	if last := uint32(v.read(v.address+v.t.Size-1, 1, v.time)[0]); last < 0x80 {
		p = v.row(elem, v.address, min(last, v.t.Size/elem.Size))
	} else {
		p = v.owned(v.uint32(v.address, v.time), v.uint32(v.address+symbols.PointerSize, v.time))
	}
	p.isText = elem.Kind == symbols.Char
	return p
}

func (v *value) bitRow(t *symbols.Type, start, count uint32) parts {
	if v.t.Template() == "vector" {
		if b := v.blockAt(start); b == nil || count/8 > b.size {
			count = 0
		}
	}
	return parts{count: int(count), elem: t, start: start, size: (count + 7) / 8, child: func(i int) (string, *value) {
		bit := v.at(t, start+uint32(i/8))
		bit.bits, bit.shift = 1, uint8(i%8)
		return indexName(i), bit
	}}
}

func (v *value) deque() parts {
	elem := v.elementType()
	perBlock, blocks, first := max(4096/elem.Size, 16), v.pointerIn("__map_", "__begin_"), v.pointerIn("__start_")
	count := min(v.pointerIn("__size_"), perBlock*uint32(len(v.blocks)))
	return parts{count: int(count), child: func(i int) (string, *value) {
		at := first + uint32(i)
		return indexName(i), v.at(elem, v.uint32(blocks+at/perBlock*symbols.PointerSize, v.time)+at%perBlock*elem.Size)
	}}
}

// A walk gives the nodes of a container in order, and goes only as far as it is asked.
type walk struct {
	count uint32
	next  func() uint32
}

func (v *value) chain(node, nextOffset, count uint32) walk {
	return walk{count, func() (this uint32) {
		this, node = node, v.uint32(node+nextOffset, v.time)
		return this
	}}
}

func (v *value) inOrder(node, count uint32) walk {
	const mostDepth = 64
	var path []uint32
	return walk{count, func() (this uint32) {
		for ; node != 0 && len(path) < mostDepth; node = v.uint32(node+treeLeft, v.time) {
			path = append(path, node)
		}
		if len(path) > 0 {
			this, path = path[len(path)-1], path[:len(path)-1]
			node = v.uint32(this+treeRight, v.time)
		}
		return this
	}}
}

// nodes lists a set's elements by their places, and a map's values by their keys.
func (v *value) nodes(w walk, header uint32) parts {
	elem, isMap := v.elementType(), strings.HasSuffix(v.t.Template(), "map")
	offset := offsetAfter(header, elem)
	var seen []uint32
	return parts{count: min(int(w.count), len(v.blocks)), isKeyed: isMap, child: func(i int) (string, *value) {
		for len(seen) <= i {
			seen = append(seen, w.next())
		}
		element := v.at(elem, seen[i]+offset)
		if isMap {
			return "[" + trace.Summary(element.member("first")) + "]", element.member("second")
		}
		return indexName(i), element
	}}
}

func offsetAfter(header uint32, t *symbols.Type) uint32 {
	return (header + t.Alignment() - 1) / t.Alignment() * t.Alignment()
}

// valueInNode returns the type of the elements of an iterator that has its nodes' type among its parameters.
func (v *value) valueInNode() *symbols.Type {
	for _, p := range slices.Backward(v.t.Parameters) {
		if p != nil && p.Kind == symbols.Pointer && p.Elem != nil {
			return p.Elem.Field("__value_").Type
		}
	}
	return nil
}

// nodeIterator makes an iterator a pointer to its node's element. The end has no block of its own.
func (v *value) nodeIterator(node uint32, elem *symbols.Type, header uint32) parts {
	if elem == nil {
		return parts{isOpaque: true}
	}
	offset := offsetAfter(header, elem)
	if b := v.blockAt(node); b == nil || b.address != node || b.size < offset+elem.Size || b.size >= offset+elem.Size+symbols.PointerSize {
		return parts{isEnd: true}
	}
	element := v.at(elem, node+offset)
	p := *element.list()
	p.element = element
	p.pointer = &value{
		state: v.state, t: &symbols.Type{Kind: symbols.Pointer, Size: symbols.PointerSize, Elem: elem},
		time: v.time, given: binary.LittleEndian.AppendUint32(nil, element.address),
	}
	return p
}
