package joi

// Only the last character on the screen can pair with a new key: any earlier
// small letter has a different neighbour for good. A capital never equals a
// key, so it never pairs again.
//
// Time O(N). The lesson lists this file.

const (
	smalls   = "joi"
	capitals = "JOI"
)

// A key is an index into smalls and capitals.
type key = byte

// Only the last character can pair with a key.
// A capital equals no key, so it stays for good.
func press(screen []byte, k key) []byte {
	last := len(screen) - 1
	if last >= 0 && screen[last] == smalls[k] {
		return append(screen[:last], capitals[k], capitals[k])
	}
	return append(screen, smalls[k])
}

// solve returns the screen after the last key, as a line.
func solve(keys []key) []byte {
	screen := make([]byte, 0, len(keys)+1)
	for _, k := range keys {
		screen = press(screen, k)
	}
	return append(screen, '\n')
}
