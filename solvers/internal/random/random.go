// Package random is the generators' source of chance. It is SplitMix64, kept
// here because math/rand does not promise the same numbers in every Go release,
// and a recipe must give the same test for good.
package random

import "math/bits"

// Source is a seeded stream of numbers.
type Source struct{ state uint64 }

// New starts the stream of a seed.
func New(seed uint64) *Source { return &Source{state: seed} }

// Uint64 returns the next number.
func (s *Source) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high.
func (s *Source) Between(low, high int) int { return low + s.Below(high-low+1) }

// Letters returns count indexes into an alphabet of the given size.
func (s *Source) Letters(count, alphabetSize int) []byte {
	letters := make([]byte, count)
	for i := range letters {
		letters[i] = byte(s.Below(alphabetSize))
	}
	return letters
}
