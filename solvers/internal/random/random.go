// Package random gives the generators their random numbers. It implements SplitMix64, because
// math/rand may change between Go releases and a recipe must always give the same test.
package random

import "math/bits"

// A Stream is a seeded sequence of random numbers.
type Stream struct{ state uint64 }

// New starts the stream of a seed.
func New(seed uint64) *Stream { return &Stream{state: seed} }

// Uint64 returns the next number.
func (s *Stream) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Letters returns count indexes into an alphabet of the given size.
func (s *Stream) Letters(count, alphabetSize int) []byte {
	letters := make([]byte, count)
	for i := range letters {
		letters[i] = byte(s.Below(alphabetSize))
	}
	return letters
}
