// Package patch finds what two versions of some markup have in common. A browser
// spends most of a frame on styling and laying out new elements, and from one
// step to the next few are new.
//
// It reads only what this program writes: markup in which < and > are escaped
// wherever they are not part of a tag.
package patch

import "strings"

// Node is one element with all that it holds.
type Node struct {
	Markup string
	// Transform is set for a group that has no other attribute. Such a group
	// counts as the same wherever it has moved.
	Transform string
	key       string
}

// Split cuts markup into its top-level elements.
func Split(markup string) (nodes []Node) {
	start, depth := 0, 0
	for at := 0; at < len(markup); {
		open := at + strings.IndexByte(markup[at:], '<')
		at = open + strings.IndexByte(markup[open:], '>') + 1
		if markup[open+1] == '/' {
			depth--
		} else if markup[at-2] != '/' {
			depth++
		}
		if depth == 0 {
			nodes, start = append(nodes, newNode(markup[start:at])), at
		}
	}
	return nodes
}

func newNode(markup string) Node {
	n := Node{Markup: markup, key: markup}
	if rest, isMoved := strings.CutPrefix(markup, `<g transform="`); isMoved {
		n.Transform, n.key, _ = strings.Cut(rest, `"`)
	}
	return n
}

// Match returns, for each new node, the index of an old one that can stay in its
// place, or -1. The indexes rise, so nothing needs reordering. It is greedy:
// a poor match costs time, never correctness.
func Match(old, new []Node) []int {
	places := make(map[string][]int, len(old))
	for i, n := range old {
		places[n.key] = append(places[n.key], i)
	}
	matches, next := make([]int, len(new)), 0
	for i, n := range new {
		matches[i] = -1
		for _, place := range places[n.key] {
			if place >= next {
				matches[i], next = place, place+1
				break
			}
		}
	}
	return matches
}
