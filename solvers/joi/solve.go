package joi

// Only the last character on the screen can pair with a new key: any earlier
// small letter has a different neighbour for good. A capital never equals a
// key, so it never pairs again.
//
// Time O(N).

// Solve returns the screen after the last key.
func (in *input) Solve() []byte {
	screen := make([]byte, 0, len(in.keys)+1)
	for _, key := range in.keys {
		screen = press(screen, key)
	}
	return append(screen, '\n')
}

// A key is an index into smalls and capitals.
type key = byte

const (
	smalls   = "joi"
	capitals = "JOI"
)

func press(screen []byte, k key) []byte {
	if last := len(screen) - 1; last >= 0 && screen[last] == smalls[k] {
		return append(screen[:last], capitals[k], capitals[k])
	}
	return append(screen, smalls[k])
}
