package trial

import (
	"hash/maphash"
	"sync"
)

// An inputSet keeps a hash of each input. Its zero value is empty, and it is safe for concurrent use.
type inputSet struct {
	mutex  sync.Mutex
	hashes map[uint64]bool
}

var inputSeed = maphash.MakeSeed()

func (s *inputSet) has(input []byte) bool {
	hash := maphash.Bytes(inputSeed, input)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.hashes[hash]
}

func (s *inputSet) add(input []byte) (isNew bool) {
	hash := maphash.Bytes(inputSeed, input)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.hashes == nil {
		s.hashes = map[uint64]bool{}
	}
	isNew, s.hashes[hash] = !s.hashes[hash], true
	return isNew
}
