package phf_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// A stretch is the players of a node, from one index up to another.
type stretch struct{ from, to int }

func (s stretch) has(player int) bool { return player > s.from && player <= s.to }

// nodesOf lists a tree's nodes in reading order: all of them or, if the subject
// is not 0, its ancestors and their siblings.
func nodesOf(n, subject int) (nodes []stretch) {
	for width := 1 << bits.Len(uint(n-1)); width > 0; width /= 2 {
		for from := 0; from < n; from += width {
			if subject == 0 || from/(2*width) == (subject-1)/(2*width) {
				nodes = append(nodes, stretch{from, from + width})
			}
		}
	}
	return nodes
}

func TestTreeShowsEveryNode(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, input := range shapedInputs(t, 6, 5, 13, 100, 128) {
		scene, tw := testkit.Solve(t, input).Scene, newNaive(input)
		for step, row := range tw.rows {
			view := problem.View{Name: "tree", Step: step, Focus: r.IntN(2) * r.IntN(len(row))}
			marks := testkit.ParseSVG(t, scene.Draw(view, testkit.Desktop).SVG).Marks
			expect := func(what string, got, want any) {
				t.Helper()
				testkit.Expect(t, fmt.Sprintf("%s of %q in %+v", what, input, view), got, want)
			}
			whole, changed := len(row) < 20, tw.changed[step]
			nodes := nodesOf(len(row), 0)
			if !whole {
				nodes = nodesOf(len(row), slices.DeleteFunc([]int{view.Focus, changed, 1}, func(player int) bool { return player == 0 })[0])
			}
			plates, ranges := marks.With("plate").Sorted(), marks.With("text muted -code").Sorted()
			expect("the count of nodes and ranges", []int{len(plates), len(ranges)}, []int{len(nodes), len(nodes)})

			for i, node := range nodes {
				inside, f := marks.In(plates[i].Box).Sorted(), mapOf(row, node.from, node.to)
				expect("a map", []string{strings.ReplaceAll(inside.With("muted").Read(""), "›", ""), inside.With("-muted").Read("")}, []string{"PHF", f})
				for entry, label := range inside.With("text muted").Where(func(m testkit.SVGMark) bool { return m.Text != "›" }) {
					filled := inside.With("solid").Where(func(m testkit.SVGMark) bool { return int((m.MidX()-plates[i].X)*3/plates[i].W) == entry })
					expect("the entry in use", len(filled) == 1, node.from == 0 || championMoves(row)[node.from-1] == label.Text[0])
				}
				players := fmt.Sprint(node.from+1, "–", min(node.to, len(row)))
				if node.from+1 == min(node.to, len(row)) {
					players = fmt.Sprint(node.from + 1)
				}
				expect("a range, and what covers it", []any{ranges[i].Text, len(ranges.In(plates[i].Box))}, []any{players, 0})
				expect("arrows in a wide node", strings.Contains(inside.Read(""), "›"), !whole)

				onPath := node.has(changed)
				same := onPath && f == mapOf(tw.rows[step-1], node.from, node.to)
				expect("the rings", []bool{len(inside.With("ring")) == 1, len(inside.With("ring dashed")) == 1}, []bool{onPath, same})
				if i > 0 {
					parent := plates[slices.IndexFunc(nodes, func(s stretch) bool { return s.has(node.to) && s.to-s.from == 2*(node.to-node.from) })]
					edge := marks.With("path -icon").Where(func(m testkit.SVGMark) bool {
						start, end := m.Points[0], m.Points[len(m.Points)-1]
						return testkit.Near(start.X, plates[i].MidX()) && testkit.Near(start.Y, plates[i].Y) && testkit.Near(end.X, parent.MidX()) && testkit.Near(end.Y, parent.Bottom())
					})
					expect("the edge", []bool{len(edge) == 1, len(edge.With("lit-line")) == 1, len(edge.With("dashed")) == 1}, []bool{true, onPath, same})
				}
				if !whole {
					if node.to-node.from == 1 {
						expect("a leaf's action", problem.View{}.Apply(inside.With("target")[0].Action).Focus, node.to)
					}
					isAncestor := slices.ContainsFunc(nodes[i+1:], func(s stretch) bool { return node.has(s.to) })
					folds := marks.With("wire inert").Level(plates[i].MidY()).In(plates[i].Inset(-5))
					expect("the fold", len(folds) == 1, !isAncestor && node.to-node.from > 1)
				}
			}

			expect("the levels out of sight", marks.Doing("y:1").Read(""), "")
			if whole {
				tokens := marks.With("rect").Doing("edit:").Sorted()
				expect("the players", marks.Doing("edit:").Sorted().Read(""), row)
				for i, token := range tokens {
					expect("a player's action and ring", []any{token.Action, len(marks.With("ring-dashed").In(token.Box)) == 1}, []any{fmt.Sprint("edit:", i+1), i+1 == view.Focus})
				}
			}
		}
	}
}

func TestAnOpenedNodeShowsItsChildren(t *testing.T) {
	const n = 100_000
	scene, r := testkit.Solve(t, fmt.Sprint(n, " 0\n", strings.Repeat("P", n))).Scene, rand.New(rand.NewPCG(9, 10))
	screen := problem.Screen{Width: 960, Height: 380, Words: testkit.English}
	// shown lists the nodes in reading order, with their actions.
	shown := func(view problem.View) (nodes []stretch, actions []string) {
		marks := testkit.ParseSVG(t, scene.Draw(view, screen).SVG).Marks
		for _, label := range marks.With("text muted -code").Sorted() {
			var node stretch
			fmt.Sscanf(testkit.Marks{label}.Read(""), "%d–%d", &node.from, &node.to)
			nodes = append(nodes, stretch{node.from - 1, max(node.from, node.to)})
		}
		for _, target := range marks.With("target").Sorted() {
			actions = append(actions, target.Action)
		}
		return nodes, actions
	}
	view := problem.View{Name: "tree", Focus: 77_777}
	for range 60 {
		view.Y = r.IntN(2)
		nodes, actions := shown(view)
		i := r.IntN(len(nodes))
		if nodes[i].to-nodes[i].from == 1 || nodes[i].to == n { // a leaf, or a node that may have one child
			continue
		}
		view = view.Apply(actions[i])
		opened, middle := nodes[i], (nodes[i].from+nodes[i].to)/2
		nodes, actions = shown(view)
		last := len(nodes) - 2
		testkit.Expect(t, "the lowest nodes", nodes[last:], []stretch{{opened.from, middle}, {middle, opened.to}})
		testkit.Expect(t, "the node itself", slices.Contains(nodes[last-2:last], opened), true)
		if middle-opened.from > 1 {
			buttons := scene.Draw(view, screen).Buttons[2:]
			testkit.Expect(t, "Open left and Open right", []string{buttons[1].Action, buttons[2].Action}, actions[last:])
			above, _ := shown(view.Apply(buttons[0].Action))
			testkit.Expect(t, "Up", slices.Contains(above[len(above)-2:], opened), true)
		}
	}
}

func TestATallTreeCountsTheLevelsOutOfSight(t *testing.T) {
	scene := testkit.Solve(t, "100000 0\n"+strings.Repeat("P", 100_000)).Scene
	frame := scene.Draw(problem.View{Name: "tree", Focus: 99_999}, testkit.Phone)
	marks, down := testkit.ParseSVG(t, frame.SVG).Marks, frame.Down
	testkit.Expect(t, "the lowest levels", []int{down.First + down.Span - 1, down.Total}, []int{17, 17})
	testkit.Expect(t, "the rest", marks.Doing("y:1").Read(""), fmt.Sprint("↑", 17-down.Span))
	ranges := marks.With("muted -code").Read(" ")
	testkit.Expect(t, ranges, strings.Contains(ranges, " 99997– 100000 ") && strings.HasSuffix(ranges, " 1–100000"), true)
	testkit.Expect(t, "the last legend", frame.Legend[len(frame.Legend)-1].Label.Key, "phf.legend.levels")
}

func TestLegends(t *testing.T) {
	scene := testkit.Solve(t, "1000 0\n"+strings.Repeat("P", 1000)).Scene
	legend := func(view problem.View) string { return testkit.Legend(t, scene.Draw(view, testkit.Desktop)) }
	const moves = `
gesture.rock: rect tone-a soft, path icon tone-a tinted, text tone-a tinted code P
gesture.paper: rect tone-b soft, path icon tone-b tinted, text tone-b tinted code H
gesture.scissors: rect tone-c soft, path icon tone-c tinted, text tone-c tinted code F`
	const tournament = moves + `
phf.legend.path: path route
phf.legend.takeover: circle dot
phf.legend.beaten: cross icon muted
phf.legend.tie: equal icon muted
phf.legend.winner: crown icon gold
phf.legend.changed: rect ring
phf.legend.before: rect band, path ghost`
	testkit.Expect(t, "the tournament", legend(problem.View{}), tournament)
	testkit.Expect(t, "a crowd", legend(problem.View{Span: 1000}), tournament+`
phf.legend.shares: path tone-a solid, path tone-b solid, path tone-c solid`)
	testkit.Expect(t, "the tree", legend(problem.View{Name: "tree"}), moves+`
phf.legend.entry: text muted code P›, rect tone-b solid, text reversed code H
phf.legend.newMap: rect ring
phf.legend.sameMap: rect ring dashed
phf.legend.folded: path wire, rect plate`)
}
