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

// third is ⅓ with 32 bits after the point, rounded up. A node times that has the node above it before
// the point, and the move between them in the two bits after it. Adding a third turns to the next move.
const third = 1<<32/3 + 1

// climb takes a batch up by one round. At the fork above, an opponent's own move gains what the
// fork below gained, and the move that beats it gains a win.
func climb(batch []quartet, forks []fullFork, win rank) {
	up := func(a *arrival) {
		thirds := uint64(a.node) * third
		f, fraction := &forks[thirds>>32], uint32(thirds)
		own, beaten, counter := fraction>>30, (fraction+third)>>30, (fraction+2*third)>>30
		// Reading all the ranks before writing any saves waiting for the writes.
		tying, winning := f[own]+a.gain, f[counter]+win
		best := max(tying, winning, f[beaten])
		a.node, a.gain, a.best = uint32(thirds>>32), best-f[highest], best
		f[own], f[counter], f[highest] = tying, winning, best
	}
	for i := range batch {
		q := &batch[i]
		up(&q[0])
		up(&q[1])
		up(&q[2])
		up(&q[3])
	}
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

// answer spells every line, which for a short list costs less than asking whether it changed.
func (t *fullTrie) answer() []byte {
	width := t.K + 1
	answer := make([]byte, t.N*width+windowSize)
	for t.arrived < t.N {
		if lines := answer[t.arrived*width:]; t.K == 1 {
			t.answerBatchAtRoot(lines)
		} else {
			t.answerBatch(lines)
		}
		last := t.arrived - 1
		t.tallyWhileSafe()
		repeat(answer[last*width:t.arrived*width], width)
	}
	return answer[:t.N*width]
}

// answerBatch adds the next opponents, and writes their lines.
func (t *fullTrie) answerBatch(lines []byte) {
	batch, width := t.insertBatch(), t.K+1
	// The last columns go first, because they may spill into the next line.
	for column := t.K / 4 * 4; column >= 0; column -= 4 {
		spellColumns(batch, lines[column:], width, uint(width-column))
	}
}

// answerBatchAtRoot is answerBatch for one round. The trie is then only its root, which fits in registers.
func (t *fullTrie) answerBatchAtRoot(lines []byte) {
	gains := [4]fullFork{
		Paper:    {Paper: t.draw, Scissors: t.win},
		Rock:     {Rock: t.draw, Paper: t.win},
		Scissors: {Scissors: t.draw, Rock: t.win},
	}
	root, count := &t.forks[1], min(batchSize, t.N-t.arrived)
	p, r, s := root[Paper], root[Rock], root[Scissors]
	line := func(theirs Move) uint16 {
		gain := &gains[theirs%4]
		p, r, s = p+gain[Paper], r+gain[Rock], s+gain[Scissors]
		return uint16(characters[-max(p, r, s)&3]) | '\n'<<8
	}
	moves := t.lists.moves[t.arrived:]
	for i := 0; i < count; i += 4 {
		theirs, hers := (*[4]Move)(moves[i:i+4]), (*[8]byte)(lines[2*i:2*i+8])
		binary.LittleEndian.PutUint16(hers[0:], line(theirs[0]))
		binary.LittleEndian.PutUint16(hers[2:], line(theirs[1]))
		binary.LittleEndian.PutUint16(hers[4:], line(theirs[2]))
		binary.LittleEndian.PutUint16(hers[6:], line(theirs[3]))
	}
	*root = fullFork{p, r, s, max(p, r, s)}
	t.arrived += count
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

// A line's characters are the moves, and the newline as a fourth.
const characters, newline = Letters + "\n", 3

// fourLetters spells a byte of moves, the highest first.
var fourLetters = func() (table [256]uint32) {
	for moves := range table {
		for i := range 4 {
			table[moves] |= uint32(characters[moves>>(6-2*i)%4]) << (8 * i)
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
