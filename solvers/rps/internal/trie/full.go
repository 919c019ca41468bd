package trie

// When the lists are short and many, nearly every fork that could exist does, and
// there is nothing to compress. The full trie of all 3^K lists then does less. It
// lies in an array, with no links to follow and no forks to make, and a score
// carries its list along, so the root tells the answer.
//
// Time O(N·K), memory O(3^K), which is O(N).

import "math"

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
	arrived   int
	tally     tally // kept empty, since clearing a new one would cost more than most batches
}

// suitsFullTrie reports whether a full trie has no more forks than a compressed one
// may have, and its ranks and their differences fit.
func (f *Input) suitsFullTrie() bool {
	return f.K <= mostDigits && possibleForks(f) <= f.N && int64(f.N)*f.maxGapChange() < math.MaxInt64>>(2*f.K+1)
}

func newFullTrie(field *Input) *fullTrie {
	t := &fullTrie{Input: *field, lists: newNumbering(field, field.K), listBits: 2 * uint(field.K)}
	t.firstList, t.point = uint32(t.lists.count), 1<<t.listBits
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

// addDraws adds draws to a list's score, and updates the forks above it. At each fork the list's
// own move gains what the fork below gained, and the move that beats it gains wins.
func addDraws(forks []fullFork, node uint32, draws, wins rank) {
	for gain := draws; node > 1; node /= 3 {
		f := &forks[node/3]
		f[node%3] += gain
		f[(node+2)%3] += wins // as in Feared
		best := max(f[Paper], f[Rock], f[Scissors])
		gain, f[highest] = best-f[highest], best
	}
}

// insert adds one opponent for each element of bests, and stores there the best rank after that
// opponent.
func (t *fullTrie) insert(bests []int64) {
	draw, win := rank(t.PerDraw)*t.point, rank(t.PerWin)*t.point
	for i := range bests {
		addDraws(t.forks, t.firstList+t.lists.at((t.arrived+i)*t.K), draw, win)
		bests[i] = int64(t.forks[1][highest])
	}
	t.arrived += len(bests)
}

// score rounds up, since the list was taken off.
func (t *fullTrie) score(b rank) int64 { return -int64(-b >> t.listBits) }

// batch is the number of arrivals between two checks of her lead.
const batch = 64

// answer spells every line, which for a short list costs less than asking whether it changed.
func (t *fullTrie) answer() []byte {
	var bests [batch]int64
	width := t.K + 1
	answer := make([]byte, t.N*width+len(shortLine{}))
	for t.arrived < t.N {
		at, bests := t.arrived*width, bests[:min(batch, t.N-t.arrived)]
		t.insert(bests)
		for _, best := range bests {
			line := (*shortLine)(answer[at : at+len(shortLine{})])
			line.spell(uint32(-best) << (32 - t.listBits)) // the score is shifted out
			line[t.K] = '\n'
			at += width
		}
		t.tallyWhileSafe()
		repeat(answer[at-width:t.arrived*width], width)
	}
	return answer[:t.N*width]
}

// A shortLine has room for a list and its newline. The next line overwrites the rest.
type shortLine [mostDigits + 1]byte

// spell writes sixteen moves of two bits each, the highest first.
func (line *shortLine) spell(moves uint32) {
	*(*[4]byte)(line[0:]) = fourLetters[byte(moves>>24)]
	*(*[4]byte)(line[4:]) = fourLetters[byte(moves>>16)]
	*(*[4]byte)(line[8:]) = fourLetters[byte(moves>>8)]
	*(*[4]byte)(line[12:]) = fourLetters[byte(moves)]
}

var fourLetters = func() (table [256][4]byte) {
	for moves := range table {
		for i := range 4 {
			table[moves][i] = Letters[min(Move(moves>>(6-2*i))%4, Scissors)]
		}
	}
	return table
}()
