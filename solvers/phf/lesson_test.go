package phf_test

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/teach"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/lesson"
	"ringside/solvers/phf"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

func leavesOf(row string) int { return 1 << bits.Len(uint(len(row)-1)) }

// stretchOf returns the players below a node, from 0.
func stretchOf(row string, node int) (from, to int) {
	width := leavesOf(row) >> (bits.Len(uint(node)) - 1)
	from = node*width - leavesOf(row)
	return min(from, len(row)), min(from+width, len(row))
}

// playedMap plays a node's matches out for each champion who could come to them.
func playedMap(row string, node int) (outs string) {
	from, to := stretchOf(row, node)
	for _, in := range "PHF" {
		players := row[from:to]
		if from > 0 {
			players = string(in) + players
		}
		outs += string(players[winner(players)-1])
	}
	return outs
}

func through(f, in string) string { return string(f[strings.Index("PHF", in)]) }

// shownBeat is a beat as a viewer sees it.
type shownBeat struct {
	problem.Frame
	mark        string
	marks       testkit.Marks
	nodes       []svg.Box // from index 1
	detailPanel svg.Box
}

func eachBeat(t *testing.T, input string, check func(tw naive, step int, b shownBeat)) {
	c, tw := testkit.Read(t, input).Case, newNaive(input)
	l, screen := lesson.New(c), testkit.Desktop
	screen.Words = l.Catalogue("en")
	steps := c.(teach.Provider).Script().Run()
	testkit.Expect(t, "steps", len(steps), len(tw.rows))
	for step := range steps {
		for i, beat := range steps[step].Beats {
			b := shownBeat{mark: beat.Mark, nodes: []svg.Box{{}}}
			b.Frame, _ = l.Draw(problem.View{Step: step, Beat: i + 1}, screen)
			b.marks = testkit.ParseSVG(t, b.SVG).Marks
			for _, m := range b.marks.Where(func(m testkit.SVGMark) bool { return m.Is("plate") || m.Is("panel") }) {
				b.nodes = append(b.nodes, m.Box)
			}
			count := 2 * leavesOf(tw.rows[0])
			b.nodes, b.detailPanel = b.nodes[:count], b.nodes[count]
			check(tw, step, b)
		}
	}
}

// currentNode returns the node whose map the detail panel computes.
func (b shownBeat) currentNode() (node int) {
	fmt.Sscanf(b.marks.In(b.detailPanel).Where(func(m testkit.SVGMark) bool {
		return strings.HasPrefix(m.Text, "tree[") && strings.HasSuffix(m.Text, "]")
	}).Read(""), "tree[%d]", &node)
	return max(node, 1)
}

// wires reads the detail panel's maps from where their wires start and end.
func (b shownBeat) wires() (outs string) {
	onBench := b.marks.In(b.detailPanel)
	rows := onBench.With("rect").Where(func(m testkit.SVGMark) bool { return m.Is("soft") || m.Is("solid") }).Sorted()
	rows = rows.Where(func(m testkit.SVGMark) bool { return m.X < b.detailPanel.X+b.detailPanel.W/5 })
	wires := onBench.With("path -glow").Where(func(m testkit.SVGMark) bool { return len(m.Points) == 4 })
	slices.SortFunc(wires, func(a, b testkit.SVGMark) int { return int(9*(a.X-b.X) + a.Points[0].Y - b.Points[0].Y) })
	for _, wire := range wires {
		outs += string("PHF"[slices.IndexFunc(rows, func(row testkit.SVGMark) bool { return testkit.Near(row.MidY(), wire.Points[3].Y) })])
	}
	return outs
}

func lessonInputs(t *testing.T) []string {
	inputs := append([]string{"1 0\nF\n", "1 2\nP\n1 H\n1 H\n"}, phf.Problem.LessonSamples...)
	for seed, n := range []int{2, 4, 5, 8, 11} {
		inputs = append(inputs, testkit.Generate(t, phf.Problem, "random", uint64(seed), problem.Sizes{"N": n, "Q": 3}))
	}
	return inputs
}

func TestTheLessonsMapsAreThoseOfThePlayedMatches(t *testing.T) {
	for _, input := range lessonInputs(t) {
		var places []svg.Box
		eachBeat(t, input, func(tw naive, step int, b shownBeat) {
			row, where := tw.rows[step], fmt.Sprintf("%q, step %d, %s", input, step, b.Caption.Key)
			if places == nil {
				places = b.nodes
			}
			testkit.Expect(t, where+": the tree's places", b.nodes, places)
			for node := 1; node < len(b.nodes); node++ {
				here, want := b.marks.In(b.nodes[node]), playedMap(row, node)
				got, isStale := here.With("code").Read(""), len(here.With("ring-dashed")) > 0
				if isStale {
					want = playedMap(tw.rows[step-1], node)
				}
				if unfinished := step == 0 && b.mark != "root" && (got == "" || b.mark == "identity"); !unfinished {
					testkit.Expect(t, fmt.Sprint(where, ": node ", node), got, want)
				}
				if b.mark == "answer" {
					testkit.Expect(t, where+": stale and new", []bool{isStale, len(here.With("ring")) > 0}, []bool{false, want != playedMap(tw.rows[step-1], node)})
				}
			}
			switch node := b.currentNode(); b.mark {
			case "constant", "takeover", "padding", "root", "answer":
				testkit.Expect(t, where+": wires", b.wires(), playedMap(row, node))
			case "build", "climb", "left", "right", "composed":
				testkit.Expect(t, where+": wires", b.wires(), playedMap(row, 2*node)+playedMap(row, 2*node+1))
			}
		})
	}
}

func TestTheLessonFollowsTheRealChampionToTheAnswer(t *testing.T) {
	move := func(letter string) text.Phrase { return text.Phrase("phf.move." + letter) }
	for _, input := range lessonInputs(t) {
		slow := 0 // the champion whom the build's slow motion has come to
		eachBeat(t, input, func(tw naive, step int, b shownBeat) {
			row, node := tw.rows[step], b.currentNode()
			says := func(key string, pairs ...any) {
				t.Helper()
				testkit.Expect(t, fmt.Sprintf("%q, step %d", input, step), testkit.Says(b.Caption, "phf.lesson."+key, pairs...), "")
			}
			from, _ := stretchOf(row, node)
			in, leftKey := ("P" + championMoves(row))[from:from+1], "left.real"
			if step == 0 {
				in, leftKey = string("PHF"[slow%3]), "left"
			} else if from == 0 {
				leftKey = "left.any"
			}
			written := b.marks.In(b.detailPanel).With("text code").Where(func(m testkit.SVGMark) bool { return m.X > b.detailPanel.X+0.68*b.detailPanel.W }).Sorted().Read("")
			switch b.mark {
			case "left":
				says(leftKey, "in", move(in), "middle", move(through(playedMap(row, 2*node), in)))
			case "right":
				middle, out := through(playedMap(row, 2*node), in), through(playedMap(row, node), in)
				says("right", "middle", move(middle), "out", move(out), "from", in, "to", out)
				testkit.Expect(t, "the champion's way", b.marks.In(b.detailPanel).With("text reversed").Read(""), in+middle+out+out)
				slow++
			case "composed":
				now, old, key := playedMap(row, node), "", "build.done"
				if step > 0 {
					old = playedMap(tw.rows[step-1], node)
					key = map[bool]string{true: "composed.same", false: "composed.new"}[old == now]
				}
				says(key, "first", from+1)
				testkit.Expect(t, "the new map and the old", written, fmt.Sprintf("tree[%d]PHF%s%s", node, now, old))
			case "root", "answer":
				says(b.mark, "winner", move(tw.answer()[step:step+1]))
				testkit.Expect(t, "the answer so far", written, tw.answer()[:step+1])
			}
		})
	}
}

func TestTheLessonIsLegibleUpToItsLimit(t *testing.T) {
	run := func(n, q int) (string, func() []teach.Step) {
		input := testkit.Generate(t, phf.Problem, "random", 1, problem.Sizes{"N": n, "Q": q})
		return input, testkit.Read(t, input).Case.(teach.Provider).Script().Run
	}
	for _, size := range [][2]int{{33, 50}, {32, 51}} {
		if _, over := run(size[0], size[1]); over != nil {
			t.Errorf("%v is over the limit, but taught", size)
		}
	}
	for _, size := range [][2]int{{1, 1}, {3, 1}, {7, 9}, {9, 1}, {16, 50}, {24, 12}, {32, 50}} {
		input, steps := run(size[0], size[1])
		l, last := lesson.New(testkit.Read(t, input).Case), size[1]
		var screens []problem.Screen
		for i, language := range text.Languages() {
			words := l.Catalogue(language)
			screens = append(screens, problem.Screen{Width: 300, Height: 380, Words: words}, problem.Screen{Width: 640 + 480*i, Height: 380 + 260*i, Words: words})
		}
		if size[0] > 16 { // a phone gets a laptop's picture, scaled down
			screens = screens[1:2]
		}
		for _, step := range []int{0, last} {
			for beat := range len(steps()[step].Beats) + 1 {
				for _, screen := range screens {
					frame, _ := l.Draw(problem.View{Step: step, Beat: beat}, screen)
					testkit.ExpectLegible(t, frame.SVG, screen, 11)
				}
			}
		}
	}
}
