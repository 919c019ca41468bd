package workstore

// NopDatabase is always empty. It is for a page that must neither read the user's work nor add to it.
type NopDatabase struct{}

// Keys finds no keys.
func (NopDatabase) Keys() ([]string, error) { return nil, nil }

// Get finds no values.
func (NopDatabase) Get(keys []string) ([][]byte, error) { return make([][]byte, len(keys)), nil }

// Write stores nothing.
func (NopDatabase) Write(map[string][]byte, []string) error { return nil }

// NopTabState keeps nothing across a reload.
var NopTabState = TabState{Load: func() string { return "" }, Save: func(string) {}}
