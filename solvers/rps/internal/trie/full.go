package trie

// When the lists are short and many, nearly every fork that could exist does, and
// there is nothing to compress. The full trie of all 3^K lists then does less. It
// lies in an array, with no links to follow and no forks to make, and a score
// carries its list along, so the root tells the answer.
//
// Arrivals go through it in batches, a round at a time. A fork still sees its own in their order,
// but neighbours in a loop no longer wait for each other, so their cache misses overlap. Each loop
// takes four a turn, because in Go's WebAssembly a loop's jump costs about as much as its body.
//
// Time O(N·K), memory O(3^K), which is O(N).

import (
	"encoding/binary"
	"math"
)

// A rank packs a list with its score: the score times point, minus the list written with two bits
// a move. So the highest rank is the best list, and of several the first in the alphabet.
type rank int64

// A fullFork holds the highest rank that each of her moves leads to, and then the
// highest of the three. They count the matches that end here or below.
type fullFork [4]rank

const highest = 3

// In a fullTrie the root is node 1, and the move m leads from node i to 3i+m. So a
// node in base 3 is a 1 and then the moves that lead to it.
type fullTrie struct {
	Input
	lists     numbering
	forks     []fullFork
	firstList uint32 // the node of the list PP…P, which is 3^K
	listBits  uint
	point     rank
	win, draw rank
	arrived   int
	batch     [batchSize / 4]quartet
	tally     tally // kept empty, since clearing a new one would cost more than most batches
}

// suitsFullTrie reports whether a full trie has no more forks than there are
// opponents, and its ranks and their differences fit.
func (f *Input) suitsFullTrie() bool {
	return f.K <= mostDigits && possibleForks(f) <= f.N && int64(f.N)*f.maxGapChange() < math.MaxInt64>>(2*f.K+1)
}

func newFullTrie(field *Input) *fullTrie {
	t := &fullTrie{Input: *field, lists: newNumbering(field, field.K), listBits: 2 * uint(field.K)}
	t.firstList, t.point = uint32(t.lists.count), 1<<t.listBits
	t.win, t.draw = rank(t.PerWin)*t.point, rank(t.PerDraw)*t.point
	for i := range t.batch {
		t.batch[i] = quartet{{node: 1}, {node: 1}, {node: 1}, {node: 1}}
	}
	t.forks = make([]fullFork, t.firstList/3*2)
	// All score 0, so each move's rank is the list that goes on with P.
	for first, step := 1, t.point/4; step > 0; first, step = 3*first, step/4 {
		for node := first; node < 2*first; node++ {
			start := t.forks[node/3][node%3]
			t.forks[node] = fullFork{start, start - step, start - 2*step, start}
		}
	}
	return t
}

// batchSize is the number of arrivals between two checks of her lead.
const batchSize = 256

// An arrival is an opponent on the way through the trie. Between batches it is at the root.
type arrival struct {
	node uint32
	gain rank // what they added to the highest rank at that node
	best rank // that rank
}

type quartet [4]arrival

// climb updates the fork above. There the opponent's own move gains what the fork below gained,
// and the move that beats it gains a win.
func (a *arrival) climb(forks []fullFork, win rank) {
	m := a.node % 3
	a.node /= 3
	f := &forks[a.node]
	f[m] += a.gain
	f[counters>>(2*m%8)%4] += win
	best := max(f[Paper], f[Rock], f[Scissors])
	a.gain, a.best, f[highest] = best-f[highest], best, best
}

// insertBatch adds the next opponents, and returns them with the best rank after each. The last
// quartet of the input is filled up with made-up ones, who come too late to change any answer.
func (t *fullTrie) insertBatch() []quartet {
	count := min(batchSize, t.N-t.arrived)
	batch := t.batch[:(count+3)/4]
	for five := 0; five*digitsInByte < t.K; five++ {
		descend(batch, t.lists.moves[t.arrived*t.K+five*digitsInByte:], t.K, t.lists.fives[five], t.draw)
	}
	for range t.K {
		climb(batch, t.forks, t.win)
	}
	t.arrived += count
	return batch
}

// descend takes a batch down by five rounds, or as many as are left. If that is the end of the lists, they gain a draw.
func descend(batch []quartet, moves []Move, k int, rounds five, draw rank) {
	for i := range batch {
		q, window := &batch[i], windowAt(moves, 4*i*k)
		q[0].node, q[0].gain = rounds.appendTo(q[0].node, window.word(0)), draw
		q[1].node, q[1].gain = rounds.appendTo(q[1].node, window.word(k)), draw
		q[2].node, q[2].gain = rounds.appendTo(q[2].node, window.word(2*k)), draw
		q[3].node, q[3].gain = rounds.appendTo(q[3].node, window.word(3*k)), draw
	}
}

// climb takes a batch up by one round.
func climb(batch []quartet, forks []fullFork, win rank) {
	for i := range batch {
		q := &batch[i]
		q[0].climb(forks, win)
		q[1].climb(forks, win)
		q[2].climb(forks, win)
		q[3].climb(forks, win)
	}
}

// answer spells every line, which for a short list costs less than asking whether it changed.
func (t *fullTrie) answer() []byte {
	width := t.K + 1
	answer := make([]byte, t.N*width+windowSize)
	for t.arrived < t.N {
		lines := answer[t.arrived*width:]
		batch := t.insertBatch()
		// The last columns go first, because they may spill into the next line.
		for column := t.K / 4 * 4; column >= 0; column -= 4 {
			spellColumns(batch, lines[column:], width, uint(width-column))
		}
		last := t.arrived - 1
		t.tallyWhileSafe()
		repeat(answer[last*width:t.arrived*width], width)
	}
	return answer[:t.N*width]
}

// spellColumns writes four characters of each line, which start so many before its end.
func spellColumns(batch []quartet, lines []byte, width int, beforeEnd uint) {
	letters := func(best rank) uint32 {
		line := uint64(-best)<<2 | newline // below the score, two bits for each character
		return fourLetters[byte(line<<8>>(2*beforeEnd%64))]
	}
	for i := range batch {
		q, window := &batch[i], windowAt(lines, 4*i*width)
		binary.LittleEndian.PutUint32(window.from(0), letters(q[0].best))
		binary.LittleEndian.PutUint32(window.from(width), letters(q[1].best))
		binary.LittleEndian.PutUint32(window.from(2*width), letters(q[2].best))
		binary.LittleEndian.PutUint32(window.from(3*width), letters(q[3].best))
	}
}

const newline = 3 // as a fourth move

// fourLetters spells a byte of moves, the highest first.
var fourLetters = func() (table [256]uint32) {
	for moves := range table {
		for i := range 4 {
			table[moves] |= uint32((Letters + "\n")[moves>>(6-2*i)%4]) << (8 * i)
		}
	}
	return table
}()

func (t *fullTrie) bestScores(yield func([]int64) bool) {
	var scores [batchSize]int64
	score := func(best rank) int64 { return -int64(-best >> t.listBits) } // rounded up, since the list was taken off
	for t.arrived < t.N {
		before := t.arrived
		batch := t.insertBatch()
		for i := range batch {
			q := &batch[i]
			*(*[4]int64)(scores[4*i:]) = [4]int64{score(q[0].best), score(q[1].best), score(q[2].best), score(q[3].best)}
		}
		if !yield(scores[:t.arrived-before]) {
			return
		}
	}
}
