package largetext

// Difference returns the one stretch in which two texts differ, in each of them.
func Difference(old, now []byte) (removed, added Range) {
	head, tail, shorter := 0, 0, min(len(old), len(now))
	for head < shorter && old[head] == now[head] {
		head++
	}
	for tail < shorter-head && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	return Range{head, len(old) - tail}, Range{head, len(now) - tail}
}
