package trie

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A table keeps the score of every list, in alphabetical order, match by match.
type table struct {
	*Input
	lists  [][]Move
	scores []int64
}

func newTable(field *Input) *table {
	lists := [][]Move{nil}
	for range field.K {
		var longer [][]Move
		for _, list := range lists {
			for m := range Move(3) {
				longer = append(longer, append(slices.Clone(list), m))
			}
		}
		lists = longer
	}
	return &table{field, lists, make([]int64, len(lists))}
}

func (t *table) match(hers, theirs []Move) int64 {
	for round, m := range hers {
		if theirs[round] == Beaten(m) {
			return t.PerWin
		} else if theirs[round] != m {
			return 0
		}
	}
	return t.PerDraw
}

// insert adds an opponent's matches, and returns the best list.
func (t *table) insert(theirs []Move) (best int) {
	for i, hers := range t.lists {
		t.scores[i] += t.match(hers, theirs)
		if t.scores[i] > t.scores[best] {
			best = i
		}
	}
	return best
}

func allScores(batches iter.Seq[[]int64]) (scores []int64) {
	for batch := range batches {
		scores = append(scores, batch...)
	}
	return scores
}

// checkAllTries holds their answers and best scores to a table's.
func checkAllTries(t *testing.T, field *Input) {
	t.Helper()
	var want strings.Builder
	var scores []int64
	all, stored := newTable(field), New(field)
	for i := range field.N {
		best := all.insert(field.List(i))
		for _, m := range all.lists[best] {
			want.WriteByte(Letters[m])
		}
		want.WriteByte('\n')
		scores = append(scores, all.scores[best])
		if stored.Seek(i + 1); stored.BestScore() != all.scores[best] {
			t.Fatalf("the stored trie is wrong after %d of %+v", i+1, *field)
		}
	}
	if full := newFullTrie; string(full(field).answer()) != want.String() || !slices.Equal(allScores(full(field).bestScores), scores) {
		t.Fatalf("the full trie is wrong on %+v", *field)
	}
	if offline := newOfflineTrie(field); string(offline.answer()) != want.String() || !slices.Equal(allScores(offline.bestScores), scores) {
		t.Fatalf("the offline trie is wrong on %+v", *field)
	}
}

// Any count of opponents is left over after the batches, and after the quartets.
func TestRandomFields(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	for n := range 2*batchSize + 9 {
		checkAllTries(t, randomField(r, n, 1+r.IntN(5)))
	}
}

// Each run of one list builds a lead, or wears it down as fast as anything can. With small
// points it is often used up exactly, and the alphabet decides.
func TestLeadsBuiltAndWornDown(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for k := 1; k <= digitsInByte+1; k++ {
		for win := int64(-2); win <= 2; win++ {
			for draw := int64(-2); draw <= 3; draw++ {
				for range 1 + 24/(k*k) {
					field := &Input{K: k, PerWin: win, PerDraw: draw}
					lists := newTable(field).lists
					for range 5 {
						list := lists[r.IntN(len(lists))]
						field.Moves = append(field.Moves, slices.Repeat(list, 1+r.IntN(batchSize+150*k))...)
					}
					field.N = len(field.Moves) / k
					checkAllTries(t, field)
				}
			}
		}
	}
}

// One more than the safe count of the worst opponent must be able to change the best list.
func TestSafeArrivalsAreExact(t *testing.T) {
	for _, c := range []struct {
		theirs Move
		want   int
	}{
		{Rock, 12},     // P leads by 12 wins, and keeps a tie
		{Scissors, 11}, // R does, and loses a tie to P
	} {
		full := newFullTrie(&Input{N: 12, K: 1, PerWin: 3, Moves: slices.Repeat([]Move{c.theirs}, 12)})
		full.insertBatch()
		if got := full.safeArrivals(); got != c.want {
			t.Errorf("after twelve of %c, %d arrivals are safe, want %d", Letters[c.theirs], got, c.want)
		}
	}
}

// The points are the largest that the full trie takes, and one more, and the largest that are read.
func TestRanksAtTheirLimit(t *testing.T) {
	const n, k = 30_000, 10
	r := rand.New(rand.NewPCG(5, 6))
	limit := int64(1<<(63-2*k-1)-2) / n
	for _, signs := range [][2]int64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}} {
		for _, points := range []int64{limit, limit + 1, 1e9} {
			field := &Input{N: n, K: k, PerWin: signs[0] * points, PerDraw: signs[1] * points, Moves: make([]Move, n*k)}
			for range n / 4 {
				field.Moves[r.IntN(n*k)] = Move(r.IntN(3))
			}
			if field.suitsFullTrie() != (points == limit) {
				t.Fatalf("the full trie is wrongly taken or left at %d points", points)
			}
			// Scaling the points scales the scores, and changes no list.
			unit := *field
			unit.PerWin, unit.PerDraw = signs[0], signs[1]
			scores := allScores(BestScores(&unit))
			for i := range scores {
				scores[i] *= points
			}
			if string(Answer(field)) != string(Answer(&unit)) || !slices.Equal(allScores(BestScores(field)), scores) {
				t.Fatalf("%v times %d points give another answer", signs, points)
			}
		}
	}
}

// The lists span one, two and three fives of digits.
func TestFullTrieEqualsOffline(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for k := 1; k <= 12; k++ {
		for range 6 {
			field := randomField(r, 300, k)
			if string(newFullTrie(field).answer()) != string(newOfflineTrie(field).answer()) {
				t.Fatalf("they differ on %+v", *field)
			}
		}
	}
}

func TestNumbering(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for digits := range mostDigits + 1 {
		field := randomField(r, 40, max(1, digits+r.IntN(3)))
		copy(field.List(0), slices.Repeat([]Move{Scissors}, field.K))
		numbers := newNumbering(field, digits)
		for i := range field.N {
			var want uint32
			for _, m := range field.List(i)[:digits] {
				want = 3*want + uint32(m)
			}
			if got := numbers.at(i * field.K); got != want {
				t.Fatalf("%d digits of %v give %d, want %d", digits, field.List(i), got, want)
			}
		}
	}
}

func TestListsAreComparedAcrossWords(t *testing.T) {
	const k = 3*wordSize + 2
	list := randomField(rand.New(rand.NewPCG(11, 12)), 1, k).Moves
	for round := range k + 1 {
		other, letters := slices.Clone(list), make([]byte, k)
		if round < k {
			other[round] = Beaten(other[round])
		}
		spell(letters, other)
		if shared, deciding := SharedRounds(list, other), DecidingRound(string(letters), list, round/3); shared != round || deciding != round {
			t.Errorf("lists that part in round %d share %d, and are decided in %d", round, shared, deciding)
		}
	}
}
