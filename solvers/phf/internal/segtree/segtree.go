// Package segtree is the optimised version of PHF's solve.go. Players are counted from 0.
//
// answer.go gives the answers, from a tree with 64 children a node. The pictures
// show the binary tree of maps, which is here, and history.go seeks and queries it.
// A map fits a byte, so the tree of a million players takes 2 MB, and composing is
// one look-up in a table.
//
// In both trees an update stops at the first node that stays the same, since nothing
// above it can change.
//
// Time O(N + Q log N), memory O(N).
package segtree

// A Change gives the player Index the move Letter. It is the reader's own type,
// so the changes are never copied.
type Change = struct {
	Index  int32
	Letter Move
}

// Tree is a segment tree in an array. Node 1 is the root, node i is node 2i
// composed with node 2i+1, and the second half holds the players, padded to a
// power of two with identities.
type Tree []Map

// New builds the tree of a row that has a player, in O(N).
func New(row []Move) Tree {
	leaves := 1
	for leaves < len(row) {
		leaves *= 2
	}
	t := make(Tree, 2*leaves)
	t.fill(row)
	return t
}

// fill sets every node, from the row up.
func (t Tree) fill(row []Move) {
	leaves := len(t) / 2
	players, padding := t[leaves:][:len(row)], t[leaves+len(row):]
	challenge(players, row)
	players[0] = LeafMap(0, row[0])
	for i := range padding {
		padding[i] = identity
	}
	for first := leaves / 2; first > 0; first /= 2 {
		composePairs(t[first:2*first], t[2*first:4*first])
	}
}

// challenge and composePairs fill several nodes a turn, because in Go's WebAssembly a
// loop's jump costs more than a node does.
func challenge(maps []Map, row []Move) {
	i := 0
	for ; i+8 <= len(row); i += 8 {
		f, m := (*[8]Map)(maps[i:i+8]), (*[8]Move)(row[i:i+8])
		f[0], f[1], f[2], f[3] = challenger[m[0]], challenger[m[1]], challenger[m[2]], challenger[m[3]]
		f[4], f[5], f[6], f[7] = challenger[m[4]], challenger[m[5]], challenger[m[6]], challenger[m[7]]
	}
	for ; i < len(row); i++ {
		maps[i] = challenger[row[i]]
	}
}

func composePairs(parents, children []Map) {
	i := 0
	for ; i+4 <= len(parents); i += 4 {
		p, c := (*[4]Map)(parents[i:i+4]), (*[8]Map)(children[2*i:2*i+8])
		p[0], p[1], p[2], p[3] = Compose(c[0], c[1]), Compose(c[2], c[3]), Compose(c[4], c[5]), Compose(c[6], c[7])
	}
	for ; i < len(parents); i++ {
		parents[i] = Compose(children[2*i], children[2*i+1])
	}
}

// Set gives a player a new move, in O(log N).
func (t Tree) Set(player int, m Move) {
	f := LeafMap(player, m)
	for i := len(t)/2 + player; t[i] != f; i >>= 1 {
		t[i] = f
		if i == 1 {
			break
		}
		f = Compose(t[i&^1], t[i|1]) // i and its sibling, the left one first
	}
}

// Stretch composes the players from one up to another, in O(log N).
func (t Tree) Stretch(from, to int) Map {
	left, right := identity, identity
	for from, to = from+len(t)/2, to+len(t)/2; from < to; from, to = (from+1)/2, to/2 {
		if from%2 == 1 {
			left = Compose(left, t[from])
		}
		if to%2 == 1 {
			right = Compose(t[to-1], right)
		}
	}
	return Compose(left, right)
}

// Winner returns the last champion's move. The first player makes the root's map
// constant, so any argument will do.
func (t Tree) Winner() Move { return Apply(t[1], Rock) }
