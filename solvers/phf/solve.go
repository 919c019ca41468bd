package phf

// Whatever happened before, a player only turns the champion's move into the
// next champion's move. So a player is a map from moves to moves, a stretch of
// players is the composition of their maps, and a segment tree keeps the
// composition of the whole row up to date.
//
// Time O(N + Q log N), memory O(N).

// Solve returns the winner's move before the changes and after each of them.
func (in *input) Solve() []byte {
	tree := newTree(in.row)
	answer := make([]byte, 0, len(in.changes)+2)
	answer = append(answer, letters[tree.winner()])
	for _, change := range in.changes {
		tree.set(int(change.Index), change.Letter)
		answer = append(answer, letters[tree.winner()])
	}
	return append(answer, '\n')
}

// A move is an index into letters. Each beats the one before it, in a ring.
type move = byte

const (
	letters = "PHF"

	rock     move = 0
	paper    move = 1
	scissors move = 2
)

// counter returns the move that beats m.
func counter(m move) move { return (m + 1) % 3 }

// A champMap takes the champion's move before a stretch of players to the
// champion's move after it. Each of the three results takes two bits.
type champMap = byte

const identity champMap = rock | paper<<2 | scissors<<4

func apply(f champMap, champion move) move { return f >> (2 * champion & 7) & 3 }

func mapOf(result func(champion move) move) champMap {
	return result(rock) | result(paper)<<2 | result(scissors)<<4
}

var (
	// challenger[m] is the map of a player who shows m: they take over from the
	// move that they beat, and change nothing else.
	challenger [4]champMap
	// opener[m] is the map of player 1, who is champion without a match.
	opener [4]champMap
	// composed[f][g] is f, then g. A look-up is cheaper than three applications.
	composed [64][64]champMap
)

func init() {
	for m := range move(3) {
		opener[m] = mapOf(func(move) move { return m })
		challenger[m] = mapOf(func(champion move) move {
			if m == counter(champion) {
				return m
			}
			return champion
		})
	}
	for f := range champMap(64) {
		for g := range champMap(64) {
			composed[f][g] = mapOf(func(champion move) move { return apply(g, apply(f, champion)) })
		}
	}
}

func compose(f, g champMap) champMap { return composed[f&63][g&63] }

func leafMap(player int, m move) champMap {
	if player == 0 {
		return opener[m&3]
	}
	return challenger[m&3]
}

// tree is a segment tree in an array. Node 1 is the root, node i is node 2i
// composed with node 2i+1, and the second half holds the players, padded to a
// power of two with identities.
type tree []champMap

func newTree(row []move) tree {
	leaves := 1
	for leaves < len(row) {
		leaves *= 2
	}
	t := make(tree, 2*leaves)
	players, padding := t[leaves:][:len(row)], t[leaves+len(row):]
	for i, m := range row {
		players[i] = challenger[m&3]
	}
	players[0] = leafMap(0, row[0])
	for i := range padding {
		padding[i] = identity
	}
	for i := leaves - 1; i > 0; i-- {
		t[i] = compose(t[2*i], t[2*i+1])
	}
	return t
}

// set gives a player, counted from 0, a new move. It climbs only while nodes
// change: above an unchanged node nothing can.
func (t tree) set(player int, m move) {
	f := leafMap(player, m)
	for i := len(t)/2 + player; t[i] != f; i >>= 1 {
		if t[i] = f; i == 1 {
			break
		}
		f = compose(t[i&^1], t[i|1])
	}
}

// winner returns the last champion's move. Player 1 makes the root's map
// constant, so any argument will do.
func (t tree) winner() move { return apply(t[1], rock) }
