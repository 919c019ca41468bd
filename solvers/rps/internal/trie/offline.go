package trie

// All the lists are known from the start, so the trie can be scored fork by fork instead of
// arrival by arrival. A fork deals its opponents out to its three branches, keeping their order.
// Each branch reports what each of its arrivals added to her best score there, and her list after
// that arrival. The fork then replays its own arrivals from those reports, and reports in turn.
//
// It is a radix sort on the way down and a merge on the way up. No trie is stored, and memory is
// read in order, where a stored trie would miss the cache at nearly every fork.
//
// The hot loops stay in small functions of their own, because in Go's WebAssembly every turn of a
// loop moves all of its function's variables.
//
// Time O(N·K), memory O(N) and a byte for each opponent at each fork on one path.

import (
	"math/bits"
	"slices"
)

// A report is one opponent on the way down, and the result of their arrival on the way up.
type report struct {
	start  int32  // of their list in Moves
	window uint32 // their moves in the current 16 rounds, two bits each, the first lowest
	gain   int32  // at most one match's points, so it fits
	hers   exit
}

const windowRounds = 16

// An exit names a list that follows an opponent up to some round, plays a move of its own, and
// goes on with P. It is four times the place of that round in Moves, plus the move.
type exit int32

// In place of a move, an exit may have alone: from that round on, she does the best against that one
// list. Few exits reach the answer, so only those are worked out.
const alone = noMove

func exitAt(start int32, round int, m Move) exit { return 4*(exit(start)+exit(round)) + exit(m) }

type offlineTrie struct {
	Input
	exitMoves [3]Move
	bestMatch int32  // the points of a win, a draw or a loss, whichever are most
	path      []Move // a stack: the move of each opponent at each fork that waits for its branches
}

func newOfflineTrie(field *Input) *offlineTrie {
	t := &offlineTrie{Input: *field, exitMoves: exitMoves(field.PerWin), path: make([]Move, 0, field.N*min(field.N, field.K))}
	t.bestMatch = int32(max(t.PerWin, t.PerDraw, 0))
	t.Moves = slices.Grow(t.Moves, windowRounds)[:len(t.Moves)+windowRounds]
	return t
}

// reports returns the root's report on each arrival.
func (t *offlineTrie) reports() []report {
	all := make([]report, t.N)
	for i := range all {
		all[i].start = int32(i * t.K)
	}
	t.scoreBranch(all, make([]report, t.N), 0)
	return all
}

// scoreBranch fills in the reports of opponents who agree before the round from. It overwrites spare, which is as long.
func (t *offlineTrie) scoreBranch(branch, spare []report, from int) {
	if len(branch) <= 1 {
		t.scoreTwins(branch, from)
		return
	}
	round, rocks, scissors := t.findFork(branch, from)
	if round == t.K {
		t.scoreTwins(branch, from)
		return
	}
	start, height := branch[0].start, len(t.path)
	t.path = t.path[:height+len(branch)]
	firstRock, firstScissors := len(branch)-rocks-scissors, len(branch)-scissors
	firsts := cursors{Rock: firstRock, Scissors: firstScissors}

	deal(branch, spare, t.path[height:], firsts, 2*uint(round%windowRounds))
	t.scoreBranch(spare[:firstRock], branch[:firstRock], round+1)
	t.scoreBranch(spare[firstRock:firstScissors], branch[firstRock:firstScissors], round+1)
	t.scoreBranch(spare[firstScissors:], branch[firstScissors:], round+1)
	replay(branch, spare, t.path[height:], firsts, exitAt(start, round, Paper), t.PerWin)

	t.path = t.path[:height]
	if from < round {
		t.weighLeaving(branch, start, from, round)
	}
}

// findFork returns the first round in which the opponents part, or else K, and how many then play R and S.
func (t *offlineTrie) findFork(branch []report, from int) (round, rocks, scissors int) {
	for round = from; round < t.K; {
		if round%windowRounds == 0 {
			loadWindows(branch, t.Moves[round:])
		}
		shift := 2 * uint(round%windowRounds)
		differs, rocks, scissors := survey(branch, shift)
		if differs>>shift%4 != 0 {
			return round, rocks, scissors
		}
		round += bits.TrailingZeros32(differs)/2 - round%windowRounds
	}
	return t.K, 0, 0
}

// loadWindows reads each opponent's next moves. Past the end of a list it reads others, which nothing uses.
func loadWindows(branch []report, moves []Move) {
	for i := range branch {
		r := &branch[i]
		next := (*[windowRounds]Move)(moves[r.start : r.start+windowRounds])
		r.window = packed(wordOf(next[:])) | packed(wordOf(next[wordSize:]))<<16
	}
}

// survey returns the bits in which any two windows differ, and counts the moves at one place in them.
//
//go:noinline
func survey(branch []report, shift uint) (differs uint32, rocks, scissors int) {
	first := branch[0].window
	for i := range branch {
		window := branch[i].window
		m := int(window >> (shift % 32))
		differs, rocks, scissors = differs|(window^first), rocks+m&1, scissors+m>>1&1
	}
	return differs, rocks, scissors
}

// cursors has the next place in each branch. With four entries, an index of two bits needs no bounds check.
type cursors [4]int

// deal sorts the opponents by the move at one place in their windows, and notes those moves.
//
//go:noinline
func deal(opponents, sorted []report, moves []Move, next cursors, shift uint) {
	moves = moves[:len(opponents)]
	for i := range opponents {
		from := &opponents[i]
		m := from.window >> (shift % 32) % 4
		to := &sorted[next[m]]
		to.start, to.window, moves[i] = from.start, from.window, Move(m)
		next[m]++
	}
}

// replay makes a fork's reports from those of its branches. paper is her list if she plays P there and meets nobody.
func replay(reports, sorted []report, moves []Move, next cursors, paper exit, win int64) {
	byMove := [4]struct {
		next  int   // report of its branch
		score int64 // the best that it leads to
		hers  exit
	}{{0, 0, paper}, {next[Rock], 0, paper + 1}, {next[Scissors], 0, paper + 2}}
	var before int64
	moves = moves[:len(reports)]
	for i := range reports {
		m := uint(moves[i]) % 4
		own := &byMove[m]
		below := &sorted[own.next]
		own.next++
		own.score += int64(below.gain)
		own.hers = below.hers
		byMove[counters>>(2*m)%4].score += win

		p, r, s := &byMove[Paper], &byMove[Rock], &byMove[Scissors]
		best := max(p.score, r.score, s.score)
		hers := either(p.score == best, p.hers, either(r.score == best, r.hers, s.hers))
		reports[i].gain, reports[i].hers, before = int32(best-before), hers, best
	}
}

// weighLeaving corrects the reports of a fork for the rounds before it in which all its opponents
// agree. In any of those she can end all their matches at once.
func (t *offlineTrie) weighLeaving(branch []report, start int32, from, end int) {
	theirs := t.Moves[start:][:end]
	round, m := t.firstExit(theirs, from)
	leave, perMatch, tieBreak := exitAt(start, round, m), max(t.PerWin, 0), either(m < theirs[round], int64(1), 0)
	var staying, leaving, score int64
	for i := range branch {
		r, before := &branch[i], score
		staying, leaving = staying+int64(r.gain), leaving+perMatch
		score = max(staying, leaving)
		r.gain, r.hers = int32(score-before), either(leaving+tieBreak > staying, leave, r.hers)
	}
}

// scoreTwins reports on opponents who all have one list. She draws with them all, or leaves them all if a round is left.
func (t *offlineTrie) scoreTwins(twins []report, from int) {
	if len(twins) == 0 {
		return
	}
	start := twins[0].start
	gain, hers := t.bestMatch, exitAt(start, from, alone)
	if from == t.K {
		gain, hers = int32(t.PerDraw), exitAt(start, t.K-1, t.Moves[int(start)+t.K-1])
	}
	for i := range twins {
		twins[i].gain, twins[i].hers = gain, hers
	}
}

// bestAlone returns the round and the move of her best exit against one list, from a round on.
func (t *offlineTrie) bestAlone(theirs []Move, from int) (round int, m Move) {
	round, m = t.firstExit(theirs, from)
	if leaving := max(t.PerWin, 0); leaving > t.PerDraw || leaving == t.PerDraw && m < theirs[round] {
		return round, m
	}
	return t.K - 1, theirs[t.K-1]
}

// firstExit returns the round and the move of the smallest list that leaves some moves of theirs, from a round on.
// Leaving pays the same in any round, so she leaves in the first where that is the smaller letter, or else in the last.
func (t *offlineTrie) firstExit(theirs []Move, from int) (round int, m Move) {
	round = from
	for round < len(theirs)-1 && t.exitMoves[theirs[round]] > theirs[round] {
		round++
	}
	return round, t.exitMoves[theirs[round]]
}

// exitMoves gives, for each move of theirs, her smallest best way to end a match.
func exitMoves(win int64) [3]Move {
	switch {
	case win > 0:
		return [3]Move{Paper: Scissors, Rock: Paper, Scissors: Rock}
	case win < 0: // losing on purpose
		return [3]Move{Paper: Rock, Rock: Scissors, Scissors: Paper}
	}
	return [3]Move{Paper: Rock, Rock: Paper, Scissors: Paper}
}

// answer spells her list only where it changes, and copies the other lines.
func (t *offlineTrie) answer() []byte {
	width := t.K + 1
	answer := make([]byte, t.N*width)
	reports := t.reports()
	for from, to := 0, 0; from < t.N; from = to {
		hers := reports[from].hers
		for to < t.N && reports[to].hers == hers {
			to++
		}
		lines, place := answer[from*width:to*width], int(hers/4)
		theirs, round, m := t.List(place/t.K), place%t.K, Move(hers%4)
		if m == alone {
			round, m = t.bestAlone(theirs, round)
		}
		spell(lines, theirs[:round])
		lines[round] = Letters[m]
		fillWithPaper(lines[round+1 : t.K])
		lines[t.K] = '\n'
		repeat(lines, width)
	}
	return answer
}

func (t *offlineTrie) bestScores(yield func([]int64) bool) {
	var scores [batchSize]int64
	var score int64
	for batch := range slices.Chunk(t.reports(), batchSize) {
		for i := range batch {
			score += int64(batch[i].gain)
			scores[i] = score
		}
		if !yield(scores[:len(batch)]) {
			return
		}
	}
}
