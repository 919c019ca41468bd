package largetext

import "bytes"

// Difference returns the one stretch in which two texts differ, in each of them.
func Difference(old, now []byte) (removed, added Range) {
	head, tail, shorter := 0, 0, min(len(old), len(now))
	const block = 256 // equal blocks are passed whole, which is many times faster
	for head+block <= shorter && bytes.Equal(old[head:][:block], now[head:][:block]) {
		head += block
	}
	for head < shorter && old[head] == now[head] {
		head++
	}
	for tail+block <= shorter-head && bytes.Equal(old[len(old)-tail-block:][:block], now[len(now)-tail-block:][:block]) {
		tail += block
	}
	for tail < shorter-head && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	return Range{head, len(old) - tail}, Range{head, len(now) - tail}
}
