package largetext

// Flags has a bit for each byte of a text, or its end, up to the last that is set.
type Flags []byte

// With flags a stretch, or the place of an empty one.
func (f Flags) With(r Range) Flags {
	end := max(r.To, r.From+1)
	f = append(f, make(Flags, max(0, (end+7)/8-len(f)))...)
	for at := r.From; at < end; at++ {
		if at%8 == 0 && at+8 <= end {
			f[at/8], at = 0xff, at+7
		} else {
			f[at/8] |= 1 << (at % 8)
		}
	}
	return f
}

// Has reports whether a byte is flagged.
func (f Flags) Has(at int) bool { return at/8 < len(f) && f[at/8]&(1<<(at%8)) != 0 }

// RunEnd returns where the bytes from an offset on stop being flagged as that one is.
func (f Flags) RunEnd(from, limit int) int {
	if f == nil {
		return limit
	}
	end := from + 1
	for end < limit && f.Has(end) == f.Has(from) {
		end++
	}
	return end
}
