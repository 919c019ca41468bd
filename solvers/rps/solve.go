package rps

// Put the opponents' lists in a trie. While Miruna's list follows a path of the
// trie, she is tied with the opponents below it. In the next round her move
// beats those on one branch, loses to those on another and stays tied with the
// third, so the best score at a node is the largest, over her three moves, of
//
//	W · (opponents on the branch that it beats) + (best score on its own branch)
//
// and a new opponent changes the scores along one path only.
//
// Time and memory O(N·K). internal/trie is the same, tuned.

import (
	"slices"
	"strings"
)

const moves = "PRS" // each beats the next, in a ring

// A node stands for the lists that start one way.
type node struct {
	child  [3]int // by their next move
	count  int64  // how many they are
	best   int64  // her best score, if tied so far
	choice int    // the first move that scores it
}

// Every missing child is nobody, who scores 0.
const nobody, root = 0, 1

// solve returns her best list after each arrival.
func solve(win, draw int64, lists []string, watch watcher) []string {
	var answer []string
	nodes := make([]node, 2)
	for _, list := range lists {
		watch.Arrived(list)
		// Down the new list, counting it in.
		path, at := []int{}, root
		for _, letter := range list {
			move := strings.IndexRune(moves, letter)
			if nodes[at].child[move] == nobody {
				nodes[at].child[move] = len(nodes)
				nodes = append(nodes, node{})
			}
			path = append(path, at)
			at = nodes[at].child[move]
			nodes[at].count++
			watch.Counted(move, at, nodes[at].count)
		}

		// Whoever is tied to the end draws.
		nodes[at].best = draw * nodes[at].count
		watch.Drew(at, nodes[at].best)

		// Up again, trying her three moves.
		for _, at := range slices.Backward(path) {
			here := &nodes[at]
			top, first := int64(0), 0
			for move := range 3 {
				beaten := nodes[here.child[(move+1)%3]]
				tied := nodes[here.child[move]]
				score := win*beaten.count + tied.best
				watch.Summed(at, move, beaten.count, tied.best, score)
				// Of equal scores, the earlier letter stays.
				if move == 0 || score > top {
					top, first = score, move
				}
			}
			here.best, here.choice = top, first
			watch.Chose(at, here.choice, here.best)
		}

		// Her list follows the choices from the root.
		var hers []byte
		for at = root; len(hers) < len(list); {
			move := nodes[at].choice
			hers = append(hers, moves[move])
			watch.Read(at, move)
			at = nodes[at].child[move]
		}
		answer = append(answer, string(hers))
		watch.Answered(string(hers))
	}
	return answer
}
