package trie

import "iter"

// Answer returns the best list after each arrival.
func Answer(field *Input) []byte {
	if field.suitsFullTrie() {
		return newFullTrie(field).answer()
	}
	return newOfflineTrie(field).answer()
}

// BestScores yields the best score after each arrival, a batch at a time. The next batch overwrites the last.
func BestScores(field *Input) iter.Seq[[]int64] {
	if field.suitsFullTrie() {
		return newFullTrie(field).bestScores
	}
	return newOfflineTrie(field).bestScores
}

// repeat fills text with copies of its first period bytes.
func repeat(text []byte, period int) {
	for ; period < len(text); period *= 2 {
		copy(text[period:], text[:period])
	}
}
