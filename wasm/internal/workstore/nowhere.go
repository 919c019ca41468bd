package workstore

// Nowhere is a platform's store for a page that must neither see the user's work nor add to it.
type Nowhere struct{}

// Keys finds none.
func (Nowhere) Keys() ([]string, error) { return nil, nil }

// Get finds nothing.
func (Nowhere) Get(keys []string) ([][]byte, error) { return make([][]byte, len(keys)), nil }

// Write keeps nothing.
func (Nowhere) Write(map[string][]byte, []string) error { return nil }
