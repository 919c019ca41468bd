package rps_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/rps"
)

// starting keeps the opponents whose lists start with a prefix.
func (tw naive) starting(prefix string) naive {
	tw.lists = slices.DeleteFunc(slices.Clone(tw.lists), func(list string) bool { return !strings.HasPrefix(list, prefix) })
	return tw
}

// bestTied is the best score against those who are tied with her after a prefix.
func (tw naive) bestTied(prefix string) int64 {
	_, score := tw.starting(prefix).bestFrom(prefix)
	return score
}

// sumRow is a move's row of the working after a prefix. Its score comes from
// trying every list, not from its terms.
func (tw naive) sumRow(prefix string, move byte) string {
	_, score := tw.starting(prefix).bestFrom(prefix + string(move))
	beaten := tw.starting(prefix + string(beats[move]))
	return fmt.Sprintf("%c %d = %d · %c %d + %c %d", move, score, tw.win, beats[move], len(beaten.lists), move, tw.bestTied(prefix+string(move)))
}

// cards lists every node's last move, count and best score, in the order they were made.
func (tw naive) cards() string {
	cards, seen := fmt.Sprint("root ", tw.bestTied("")), map[string]bool{}
	for _, list := range tw.lists {
		for round := range tw.k {
			if prefix := list[:round+1]; !seen[prefix] {
				seen[prefix] = true
				cards += fmt.Sprintf(" %c %d %d", list[round], len(tw.starting(prefix).lists), tw.bestTied(prefix))
			}
		}
	}
	return cards
}

// A beatChecker checks the beats of a step in order.
type beatChecker struct {
	*testing.T
	naive
	lesson *lesson.Lesson
	screen problem.Screen
	view   problem.View
	frame  problem.Frame
	marks  testkit.Marks
}

// expectFrame checks the frame's caption and its arithmetic.
func (p *beatChecker) expectFrame(working, key string, pairs ...any) {
	p.Helper()
	p.frame, _ = p.lesson.Draw(p.view, p.screen)
	p.marks = testkit.ParseSVG(p, p.frame.SVG).Marks
	if complaint := testkit.Says(p.frame.Caption, "rps.lesson."+key, pairs...); complaint != "" {
		p.Fatalf("%q, beat %d: %s", p.naive, p.view.Beat, complaint)
	}
	if got := p.marks.With("row").Read(" "); !strings.HasPrefix(got, working) {
		p.Fatalf("%q, beat %d: the working is %q, want %q", p.naive, p.view.Beat, got, working)
	}
	p.view.Beat++
}

func (p *beatChecker) expect(what string, got, want any) {
	p.Helper()
	testkit.Expect(p, fmt.Sprintf("%q, beat %d: %s", p.naive, p.view.Beat-1, what), got, want)
}

func (p *beatChecker) watchDown(list string) {
	p.expectFrame("", "arrive", "theirs", list)
	for round := range p.k {
		prefix := list[:round+1]
		count, key := len(p.starting(prefix).lists), "count.old"
		if count == 1 {
			key = "count.new"
		}
		p.expectFrame(fmt.Sprintf("%c %d = %d + 1", list[round], count, count-1), key, "prefix", prefix)
	}
	count := len(p.starting(list).lists)
	p.expectFrame(fmt.Sprintf("%d = %d · %c %d", p.bestTied(list), p.draw, list[p.k-1], count), "leaf", "count", count)
}

func (p *beatChecker) watchSums(prefix string) (key string) {
	var rows, winners []string
	for _, move := range []byte("PRS") {
		rows = append(rows, p.sumRow(prefix, move))
		beaten, tied := p.starting(prefix+string(beats[move])), p.starting(prefix+string(move))
		key = "sum"
		if len(beaten.lists)+len(tied.lists) == 0 {
			key = "sum.lose"
		}
		p.expectFrame(strings.Join(rows, " "), key, "move", string(move), "beaten", len(beaten.lists), "tied", p.bestTied(prefix+string(move)))

		// The trie lights up the very numbers that the sum takes.
		var terms []string
		if len(beaten.lists) > 0 {
			terms = append(terms, string(beats[move]), fmt.Sprint(len(beaten.lists)))
		}
		if len(tied.lists) > 0 {
			terms = append(terms, fmt.Sprint(p.bestTied(prefix+string(move))))
		}
		lit := strings.Fields(p.marks.With("node reversed").Read(" "))
		p.expect("the lit terms", slices.Sorted(slices.Values(lit)), slices.Sorted(slices.Values(terms)))

		if _, score := p.starting(prefix).bestFrom(prefix + string(move)); score == p.bestTied(prefix) {
			winners = append(winners, string(move))
		}
	}

	best, score := p.starting(prefix).bestFrom(prefix)
	key = []string{1: "choose.best", 2: "choose.tie", 3: "choose.all"}[len(winners)]
	if len(winners) == 1 && !slices.ContainsFunc(p.starting(prefix).lists, func(theirs string) bool {
		result, round := match(best, theirs)
		return result != "loss" || round > len(prefix)+1
	}) {
		key = "choose.lose"
	}
	choice := best[len(prefix)]
	p.expectFrame(strings.Join(rows, " "), key, "move", string(choice), "best", score)
	p.expect("the ticked row", p.marks.With("row").Level(p.marks.With("tick")[0].Y).Read(" "), p.sumRow(prefix, choice))
	return key
}

func (p *beatChecker) watchReading(hers string) {
	for round := range p.k {
		key := "read.follow"
		if len(p.starting(hers[:round]).lists) == 0 {
			key = "read.fill"
		} else if len(p.starting(hers[:round+1]).lists) == 0 {
			key = "read.leave"
		}
		p.expectFrame(p.sumRow(hers[:round], 'P'), key, "move", hers[round:round+1])
		p.expect("her list", p.marks.With("hers").Read(""), hers[:round+1])
	}
	results := map[string]int{}
	for _, theirs := range p.lists {
		result, _ := match(hers, theirs)
		results[result]++
	}
	p.expectFrame(fmt.Sprintf("wins %d·%d", p.win, results["win"]), "answer",
		"hers", hers, "wins", results["win"], "draws", results["draw"], "losses", results["loss"], "score", p.score(hers))
}

// watchLesson checks every beat, and returns the keys that explained the choices.
func watchLesson(t *testing.T, tw naive) (reasons []string) {
	l := lesson.New(testkit.Read(t, tw.String()).Case)
	screen := problem.Screen{Width: 640, Height: 380, Words: l.Catalogue("en")}
	for i, list := range tw.lists {
		p := &beatChecker{T: t, naive: tw.upTo(i + 1), lesson: l, screen: screen, view: problem.View{Step: i + 1}}
		p.expectFrame(p.sumRow("", 'P'), "whole", "theirs", list, "hers", p.best(), "best", p.bestTied(""))
		p.expect("the nodes", p.marks.With("node").Read(" "), p.cards())
		p.watchDown(list)
		for round := tw.k - 1; round >= 0; round-- {
			reasons = append(reasons, p.watchSums(list[:round]))
		}
		p.watchReading(p.best())
		p.expect("the beats", p.frame.Beats, p.view.Beat-1)
	}
	return reasons
}

func TestLessonEqualsNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, points := range everyPoints {
		tw := naive{k: 1 + i%3, win: min(int64(points[0]), 1000), draw: min(int64(points[1]), 999)}
		words := slices.Collect(testkit.Words("PRS", tw.k))
		for range 4 {
			tw.lists = append(tw.lists, words[random.IntN(len(words))])
		}
		watchLesson(t, tw)
	}
}

func TestLessonSamplesShowEachReason(t *testing.T) {
	for i, want := range []string{"choose.best", "choose.tie", "choose.lose"} {
		if reasons := watchLesson(t, newNaive(rps.Problem.LessonSamples[i])); !slices.Contains(reasons, want) {
			t.Errorf("sample %d has no %s", i+1, want)
		}
	}
}
