package native

import (
	"encoding/binary"
	"math"
	"sort"
)

// A memory holds every state that the program's memory has had. Each word that was written has the list of its
// versions, so a read at any time is a binary search. A fill of whole pages is kept once for each page.
type memory struct {
	folders  [1 << 16]*[pagesPerFolder]*page
	versions int
}

const (
	pageSize       = 256
	wordsPerPage   = pageSize / 4
	pagesPerFolder = 1 << 16 / pageSize

	// now is later than all of the log.
	now = math.MaxUint32
)

type page struct {
	words   *[wordsPerPage][]version
	fills   []fill
	touched []touch
	// usedAt is the time of the first write that was no fill, plus one; or 0.
	usedAt uint32
}

// A touch stands for all changes to a page in one moment.
type touch struct {
	time    uint32 // of the first
	isUnset bool   // the last only declared a variable, which is no write
}

// A version is the state of a word after a write. The masks have a bit for each byte.
type version struct {
	time, value    uint32
	written, unset uint8
	isFill         bool
}

type fill struct {
	time    uint32
	pattern [2]uint32 // for the even words and for the odd ones
	isUnset bool
}

const allBytes = 0b1111

func (m *memory) page(address uint32) *page {
	if folder := m.folders[address>>16]; folder != nil {
		return folder[address/pageSize%pagesPerFolder]
	}
	return nil
}

// change returns a page that is about to change.
func (m *memory) change(address uint32, w *write) *page {
	p := m.page(address)
	if p == nil {
		if m.folders[address>>16] == nil {
			m.folders[address>>16] = new([pagesPerFolder]*page)
		}
		p = &page{}
		m.folders[address>>16][address/pageSize%pagesPerFolder] = p
	}
	if n := len(p.touched); n == 0 || p.touched[n-1].time < w.momentStart {
		p.touched = append(p.touched, touch{time: w.time})
	}
	p.touched[len(p.touched)-1].isUnset = w.isUnset
	return p
}

// versionsBefore returns a word's own versions, and the page's last fill if that is later than all of them.
func (p *page) versionsBefore(address, time uint32) (versions []version, last version, isKnown bool) {
	if p == nil {
		return nil, last, false
	}
	if p.words != nil {
		versions = p.words[address/4%wordsPerPage]
	}
	if n := len(versions); n > 0 && versions[n-1].time >= time {
		versions = versions[:sort.Search(n, func(i int) bool { return versions[i].time >= time })]
	}
	if isKnown = len(versions) > 0; isKnown {
		last = versions[len(versions)-1]
	}
	if f, found := p.fillBefore(time); found && (!isKnown || f.time > last.time) {
		last = version{time: f.time, value: f.pattern[address/4%2], written: allBytes, isFill: true}
		if f.isUnset {
			last.unset = allBytes
		}
		return nil, last, true
	}
	return versions, last, isKnown
}

func (p *page) fillBefore(time uint32) (fill, bool) {
	n := len(p.fills)
	if n > 0 && p.fills[n-1].time >= time {
		n = sort.Search(n, func(i int) bool { return p.fills[i].time >= time })
	}
	if n == 0 {
		return fill{}, false
	}
	return p.fills[n-1], true
}

// word returns the state of a word just before a time. Memory starts as zeros.
func (m *memory) word(address, time uint32) version {
	_, last, _ := m.page(address).versionsBefore(address, time)
	return last
}

// A write is a change to a range of memory.
type write struct {
	address, size     uint32
	time, momentStart uint32
	// bytes are the new contents or, for a fill, eight that repeat.
	bytes           []byte
	isFill, isUnset bool
}

var zeros = make([]byte, 8)

func (w *write) byteAt(address uint32) byte {
	if w.isFill {
		return w.bytes[(address-w.address)%8]
	}
	return w.bytes[address-w.address]
}

func (m *memory) apply(w write) {
	for at, end := w.address, w.address+w.size; at < end; {
		p := m.change(at, &w)
		if w.isFill && at%pageSize == 0 && end-at >= pageSize {
			f := fill{time: w.time, isUnset: w.isUnset}
			for i := range uint32(8) {
				f.pattern[i/4] |= uint32(w.byteAt(at+i)) << (i % 4 * 8)
			}
			p.fills, m.versions, at = append(p.fills, f), m.versions+2, at+pageSize
			continue
		}
		if p.words == nil {
			p.words, m.versions = new([wordsPerPage][]version), m.versions+2*wordsPerPage
		}
		if !w.isFill && p.usedAt == 0 {
			p.usedAt = w.time + 1
		}
		_, v, _ := p.versionsBefore(at, now)
		v.time, v.written, v.isFill = w.time, 0, w.isFill
		list := &p.words[at/4%wordsPerPage]
		for wordEnd := min(at/4*4+4, end); at < wordEnd; at++ {
			shift := at % 4 * 8
			v.value, v.written = v.value&^(0xff<<shift)|uint32(w.byteAt(at))<<shift, v.written|1<<(at%4)
		}
		if v.unset &^= v.written; w.isUnset {
			v.unset |= v.written
		}
		*list, m.versions = append(*list, v), m.versions+1
	}
}

// maskOf has the bits of a word's bytes that lie in a range.
func maskOf(word, start, end uint32) uint8 {
	return allBytes << (max(start, word) - word) & (allBytes >> (word + 4 - min(end, word+4)))
}

func (m *memory) read(address, size, time uint32) []byte {
	bytes := make([]byte, 0, size+8)
	for word := address &^ 3; word < address+size; word += 4 {
		bytes = binary.LittleEndian.AppendUint32(bytes, m.word(word, time).value)
	}
	return bytes[address%4:][:size]
}

func (m *memory) uint32(address, time uint32) uint32 {
	if address%4 == 0 {
		return m.word(address, time).value
	}
	return binary.LittleEndian.Uint32(m.read(address, 4, time))
}

// isUnset reports whether no byte of a range has been given a value.
func (m *memory) isUnset(address, size, time uint32) bool {
	for word := address &^ 3; word < address+size; word += 4 {
		if mask := maskOf(word, address, address+size); m.word(word, time).unset&mask != mask {
			return false
		}
		if p := m.page(word); word%pageSize == 0 && p != nil && p.words == nil {
			word += pageSize - 4
		}
	}
	return size > 0
}

// lastWrite returns a time within the last moment that wrote to a range before a time, or 0 if none did from since on.
func (m *memory) lastWrite(address, size, time, since uint32) (latest uint32) {
	for at, end := address&^3, address+size; at < end; {
		switch p := m.page(at); {
		case m.folders[at>>16] == nil && at>>16 < 1<<16-1:
			at = (at>>16 + 1) << 16
		case p == nil || at%pageSize == 0 && at >= address && end-at >= pageSize:
			latest, at = max(latest, p.lastWrite(at, time, since)), at/pageSize*pageSize+pageSize
		default:
			latest, at = max(latest, p.lastWriteOfWord(at, maskOf(at, address, end), time, since)), at+4
		}
		if at == 0 {
			break
		}
	}
	return latest
}

func (p *page) lastWrite(address, time, since uint32) (latest uint32) {
	if p == nil {
		return 0
	}
	n := sort.Search(len(p.touched), func(i int) bool { return p.touched[i].time >= time })
	if n == 0 || p.touched[n-1].time < since {
		return 0
	}
	if !p.touched[n-1].isUnset {
		return p.touched[n-1].time
	}
	for word := address; p.words != nil && word < address+pageSize; word += 4 {
		latest = max(latest, p.lastWriteOfWord(word, allBytes, time, since))
	}
	return latest
}

func (p *page) lastWriteOfWord(address uint32, mask uint8, time, since uint32) uint32 {
	versions, last, _ := p.versionsBefore(address, time)
	if mask &^= last.unset; mask == 0 {
		return 0
	}
	f, _ := p.fillBefore(time)
	for i := len(versions) - 1; i >= 0 && versions[i].time >= max(since, f.time); i-- {
		if versions[i].written&mask != 0 {
			return versions[i].time
		}
	}
	if f.time < since {
		return 0
	}
	return f.time
}

// isUsed reports whether a word has had a write of its own before a time, as opposed to a fill.
func (p *page) isUsed(address, time uint32) bool {
	for _, v := range p.words[address/4%wordsPerPage] {
		if !v.isFill || v.time >= time {
			return v.time < time
		}
	}
	return false
}

// usedParts returns the stretches of a range that have had writes of their own. Those in neighbouring pages are joined.
func (m *memory) usedParts(address, size, time uint32) (parts [][2]uint32) {
	end := address + size
	for at := address &^ (pageSize - 1); at < end; at += pageSize {
		if m.folders[at>>16] == nil {
			at |= 1<<16 - pageSize
		} else if p := m.page(at); p == nil || p.usedAt == 0 || p.usedAt > time {
			continue
		} else if last := len(parts) - 1; last >= 0 && parts[last][1] == at {
			parts[last][1] = min(at+pageSize, end)
		} else {
			parts = append(parts, [2]uint32{max(at, address), min(at+pageSize, end)})
		}
	}
	kept := parts[:0]
	for _, part := range parts {
		for part[0] < part[1] && !m.page(part[0]).isUsed(part[0], time) {
			part[0] = part[0]&^3 + 4
		}
		for part[0] < part[1] && !m.page(part[1]-1).isUsed(part[1]-1, time) {
			part[1] = (part[1] - 1) &^ 3
		}
		if part[0] < part[1] {
			kept = append(kept, part)
		}
	}
	return kept
}
