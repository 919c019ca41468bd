package rps_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// below keeps the opponents whose lists start with a prefix.
func (tw naive) below(prefix string) naive {
	tw.lists = slices.DeleteFunc(slices.Clone(tw.lists), func(list string) bool { return !strings.HasPrefix(list, prefix) })
	return tw
}

// shared is the longest start that all lists have.
func (tw naive) shared() string {
	first, last := slices.Min(tw.lists), slices.Max(tw.lists)
	if _, round := match(first, last); round > 0 {
		return first[:round-1]
	}
	return first
}

// nextCard is the prefix of the first card on the branch that starts so: where
// its lists part, or where hers parts from them all. It is a whole list for a leaf.
func (tw naive) nextCard(start string) string {
	shared := tw.below(start).shared()
	if best := tw.bestOfLong(); strings.HasPrefix(best, start) && !strings.HasPrefix(best, shared) {
		_, round := match(best[:len(shared)], shared)
		return shared[:round-1]
	}
	return shared
}

// prefixOf reads the fork that an action opens: a list's moves before a round.
func (s reading) prefixOf(action string) string {
	root := problem.View{}.Apply(action).Root - 1
	return s.now.lists[root/s.now.k][:root%s.now.k]
}

// checkCard checks a fork's card, and follows its wires to all that hangs from it.
func (s reading) checkCard(card testkit.SVGMark, prefix string) (cards int) {
	here, inside := s.now.below(prefix), s.marks.With("inert").In(card.Box)
	s.expect("a card's action and round", []string{s.prefixOf(card.Action), inside.With("text")[0].Text}, []string{prefix, fmt.Sprint("#", len(prefix)+1)})
	best, bestScore := here.bestFrom(prefix)
	choice, ties, reached := best[len(prefix)], -1, strings.HasPrefix(s.now.best(), prefix)
	for i, move := range []byte("PRS") {
		start := prefix + string(move)
		branch := here.below(start)
		_, score := here.bestFrom(start)
		row := svg.Box{X: card.X, Y: card.Y + float64(20*i+21), W: card.W, H: 18}
		s.expect("a card's row", []any{inside.In(row).Read(" "), len(inside.In(row).With("solid")) == 1},
			[]any{fmt.Sprintf("%c %d %d", move, len(branch.lists), score), move == choice && reached})
		if score == bestScore {
			ties++
		}

		wires := s.marks.With("path -icon").Where(func(m testkit.SVGMark) bool {
			return testkit.Near(m.Points[0].X, row.Right()) && testkit.Near(m.Points[0].Y, row.MidY())
		})
		arrived := len(branch.lists) > 0
		hers := arrived && strings.HasPrefix(s.now.best(), start)
		s.expect("the wires of "+start, []bool{len(wires.With("-glow")) == 1, len(wires.With("route")) == 1, len(wires.With("glow")) == 1},
			[]bool{arrived, hers, strings.HasPrefix(s.now.lists[s.view.Step-1], start)})
		if arrived {
			cards += s.checkBranch(wires[0], start, s.now.nextCard(start))
		}
	}
	s.expect("the reason at "+prefix, []bool{len(inside.With("accent")) == 1, len(inside.With("tone-bad")) == 1},
		[]bool{reached && ties > 0, reached && s.now.losesOnPurpose(prefix)})
	return cards + 1
}

func (s reading) checkBranch(wire testkit.SVGMark, start, shared string) (cards int) {
	end := wire.Points[1]
	next := s.marks.With("rect -target").Level(end.Y).Where(func(m testkit.SVGMark) bool { return testkit.Near(m.X, end.X) })[0]
	switch {
	case len(shared) == s.now.k:
		s.expect("a leaf", s.marks.In(next.Box).Read(""), shared)
	case next.Is("key"):
		s.expect("a folded fork", s.prefixOf(next.Action), shared)
	default:
		s.expect("the moves along "+start, s.marks.In(svg.Around(wire.MidX(), wire.MidY(), 2, 2)).Read(""), shared[len(start):])
		return s.checkCard(next, shared)
	}
	return 0
}

func TestTrieShowsEveryFork(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for i, tw := range slices.Concat(shapedCases(t, 5, 4), shapedCases(t, 14, 4)) {
		view := problem.View{Name: "trie", Step: len(tw.lists) - r.IntN(len(tw.lists)+1)/2}
		s, root := read(t, tw, view), ""
		trail := fmt.Sprint("The trie of ", view.Step, " list")
		if forks := s.marks.With("rect").Doing("root:"); i%2 == 1 && len(forks) > 1 {
			action := forks[r.IntN(len(forks)-1)].Action
			root, s = s.prefixOf(action), read(t, tw, view.Apply(action))
			trail = "‹ The lists that start with " + root
		}
		cards := s.marks.With("plate").Doing("root:")
		s.expect("the cards", s.checkCard(cards[len(cards)-1], root), len(cards))
		s.expect("the trail", strings.TrimSuffix(s.marks[0].Text, "s"), trail)

		// Each button leads to a prefix, or nowhere.
		want := []string{"-", "-"}
		if root != "" {
			parent := root[:len(root)-1]
			for parent != "" && s.now.nextCard(parent) != parent {
				parent = parent[:len(parent)-1]
			}
			want = []string{"root:0", parent}
			s.expect("the trail's action", s.prefixOf(s.marks[0].Action), parent)
		}
		for i, move := range "PRS" {
			want = append(want, "-")
			if start := root + string(move); len(s.now.below(start).lists) > 0 && len(s.now.nextCard(start)) < tw.k {
				want[2+i] = s.now.nextCard(start)
			}
			s.expect("a button's label", testkit.English.Say(s.frame.Buttons[2+i].Label), "Open "+string(move))
		}
		var got []string
		for i, button := range s.frame.Buttons {
			switch {
			case button.Action == "":
				got = append(got, "-")
			case i == 0:
				got = append(got, button.Action)
			default:
				got = append(got, s.prefixOf(button.Action))
			}
		}
		s.expect("the buttons", got, want)
	}
}

func TestHerLineStopsWhereSheLeaves(t *testing.T) {
	s := read(t, newNaive("3 6 -2 -3 RSPRSP RSPRSP RSPRPP"), problem.View{Name: "trie", Step: 3})
	cards := s.marks.With("plate").Doing("root:")
	s.expect("the cards, from the last", len(cards), 3)
	for i, want := range []string{"#5 0 0 0", "#2 1 1 1", "#1 1 0 0"} {
		inside := s.marks.In(cards[i].Box)
		arrives := s.marks.With("route").Where(func(m testkit.SVGMark) bool { return testkit.Near(m.Right(), cards[i].X) })
		s.expect("the round, her move, the flag and her line",
			fmt.Sprintln(inside.With("text")[0].Text, len(inside.With("solid")), len(inside.With("tone-bad")), len(arrives)), want+"\n")
	}
}

func TestLeavesThatDifferLookDifferent(t *testing.T) {
	tail := strings.Repeat("RSP", 30)
	tw := naive{92, 1, 1000, []string{"PP" + tail, "PR" + tail, "RP" + tail, "RR" + tail, "SS" + tail[:89] + "S"}}
	for _, screen := range []problem.Screen{testkit.Desktop, testkit.Phone} {
		frame := testkit.Solve(t, tw.String()).Scene.Draw(problem.View{Name: "trie", Step: 5}, screen)
		labels := strings.Fields(testkit.ParseSVG(t, frame.SVG).Marks.With("code -inert").Read(" "))
		testkit.Expect(t, fmt.Sprint("the distinct leaves among ", labels), len(slices.Compact(slices.Sorted(slices.Values(labels)))), 5)
	}
}

func TestLongListsAreCutAndCounted(t *testing.T) {
	trunk := strings.Repeat("RSP", 20)
	tw := naive{100, 1, 9, []string{trunk + "P" + trunk[:39], trunk + "R" + trunk[:37] + "SS", trunk + "R" + trunk[:37] + "RP"}}
	s := read(t, tw, problem.View{Name: "trie", Step: 3})
	s.expect("the chips", s.marks.With("code -inert").Sorted().Read(" "), "1:…PRSPRSPRSPRSPRSPRS+22 3:…RSPRSPRRP SPRSPR+53 RSPRSP+31 2:…RSPRSPRSS")
	s.expect("the caption", testkit.Says(s.frame.Caption, s.frame.Caption.Key, "theirs", trunk[:24]+"…"), "")
	s = read(t, tw, s.view.Apply(s.frame.Buttons[3].Action))
	s.expect("the trail", s.marks[0].Text, "‹ The lists that start with …"+trunk[48:])
}

func TestLegends(t *testing.T) {
	legend := func(view problem.View) string {
		return testkit.Legend(t, read(t, naive{1, 2, 1, []string{"P"}}, view).frame)
	}
	const moves = `
gesture.paper: rect tone-b soft, path icon tone-b tinted, text tone-b tinted code P
gesture.rock: rect tone-a soft, path icon tone-a tinted, text tone-a tinted code R
gesture.scissors: rect tone-c soft, path icon tone-c tinted, text tone-c tinted code S`
	const championship = moves + `
rps.legend.deciding: rect frame
rps.legend.unplayed: text muted code P R
rps.result.win: tick icon tone-good tinted heavy
rps.result.draw: equal icon tone-even tinted heavy
rps.result.loss: cross icon tone-bad tinted heavy`
	testkit.Expect(t, "the championship", legend(problem.View{Step: 1}), championship)
	testkit.Expect(t, "with an attempt", legend(problem.View{Step: 1, Attempt: "R"}), championship+"\nrps.legend.yours: rect ring dashed")
	testkit.Expect(t, "the trie", legend(problem.View{Name: "trie"}), moves+`
rps.legend.round: rect target, text code #1
rps.legend.count: person icon muted
rps.legend.score: star icon muted
rps.legend.chosen: path route
rps.legend.newest: path glow
rps.legend.tie: path icon accent heavy
rps.legend.loses: path icon tone-bad tinted heavy
rps.legend.chain: rect plate, text code R+9
rps.legend.leaf: rect plate, text code 7:…
rps.legend.folded: rect key, text code •••`)
}
