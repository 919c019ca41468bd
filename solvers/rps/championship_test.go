package rps_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// These tests read the championship as a viewer does, by what stands where, and
// hold it to the naive solution.

var (
	tones       = map[byte]string{'R': "tone-a", 'P': "tone-b", 'S': "tone-c"}
	resultIcons = map[string]string{"win": "tick tone-good", "draw": "equal tone-even", "loss": "cross tone-bad"}
)

// A reading is a frame, with the opponents who have arrived in it.
type reading struct {
	*testing.T
	now   naive
	view  problem.View
	frame problem.Frame
	marks testkit.Marks
}

func read(t *testing.T, tw naive, view problem.View) reading {
	frame := testkit.Solve(t, tw.String()).Scene.Draw(view, testkit.Desktop)
	return reading{t, tw.upTo(view.Step), view, frame, testkit.ParseSVG(t, frame.SVG).Marks}
}

func (s reading) expect(what string, got, want any) {
	s.Helper()
	testkit.Expect(s, fmt.Sprintf("%s of %.200q in %+v", what, s.now, s.view), got, want)
}

// roundsOf numbers the columns that marks stand in, from 1.
func (s reading) roundsOf(marks testkit.Marks) (rounds []int) {
	across := s.frame.Across
	for _, m := range marks {
		rounds = append(rounds, across.First+int((m.MidX()-float64(across.Start))*float64(across.Span)/float64(across.Length)))
	}
	return rounds
}

// row returns the marks of the table's row at a height: left of the moves, among them, and right of them.
func (s reading) row(y float64) (name, moves, results testkit.Marks) {
	left, right := float64(s.frame.Across.Start), float64(s.frame.Across.Start+s.frame.Across.Length)
	between := func(from, to float64) testkit.Marks {
		return s.marks.In(svg.Box{X: from, Y: y - 14, W: to - from, H: 28})
	}
	return between(0, left), between(left, right).Sorted(), between(right, 9999)
}

func (s reading) checkOpponent(opponent int, entrants []string) {
	down, from, to := s.frame.Down, s.frame.Across.First-1, s.frame.Across.First-1+s.frame.Across.Span
	y := s.marks.With("text end").Where(func(m testkit.SVGMark) bool { return m.X < float64(s.frame.Across.Start) })[opponent-down.First].Y
	name, moves, results := s.row(y)
	theirs, lastPlayed := s.now.lists[opponent-1], 0
	s.expect("a row", []any{name.Read(""), moves.Read(""), len(s.marks.With("band").Level(y).With("rect")) == 1}, []any{opponent, theirs[from:to], opponent == s.view.Step})

	for i, list := range entrants {
		result, round := match(list, theirs)
		lastPlayed = max(lastPlayed, round)
		if result == "draw" {
			lastPlayed = s.now.k
		}
		words, deciding := result, []int(nil)
		if round > from && round <= to {
			deciding = []int{round}
		} else if round > 0 {
			words = fmt.Sprint("round ", round)
		}
		s.expect("the deciding round", s.roundsOf(s.marks.Level(y).With([]string{"frame", "ring dashed"}[i])), deciding)

		target := results.With("target")[i]
		cell := results.In(target.Box)
		points := strings.Replace(fmt.Sprintf("%+d", s.now.points(result)), "+0", "0", 1)
		s.expect("a match's points and icon", []any{cell.With("end").Read(""), len(cell.With(resultIcons[result]))}, []any{points, 1})
		if s.now.win < 1000 && len(entrants) == 1 { // else there may be no room for words
			s.expect("a match's words", cell.With("start").Read(""), words)
		}
		if round > 0 {
			s.expect("a click centres the deciding round", problem.View{}.Apply(target.Action).X, max(1, round-s.frame.Across.Span/2))
		}
	}
	played := moves.With("path soft")
	s.expect("the moves that are played", len(played), max(0, min(lastPlayed, to)-from))
	for i, round := range s.roundsOf(played) {
		s.expect("a move's place and tone", []any{round, played[i].Is(tones[theirs[round-1]])}, []any{from + i + 1, true})
	}
}

func TestChampionshipShowsEveryMatch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	large := slices.DeleteFunc(shapedCases(t, 22, 24), func(naive) bool { return r.IntN(4) > 0 })
	for i, tw := range slices.Concat(shapedCases(t, 7, 4), large) {
		view := problem.View{Step: 1 + r.IntN(len(tw.lists)), X: r.IntN(2) * r.IntN(tw.k), Y: r.IntN(2) * r.IntN(9)}
		entrants := []string{tw.upTo(view.Step).bestOfLong()}
		if i%2 == 1 {
			view.Attempt = tw.lists[r.IntN(view.Step)][:tw.k-1] + string("PRS"[r.IntN(3)])
			entrants = append(entrants, view.Attempt)
		}
		s := read(t, tw, view)
		across, down := s.frame.Across, s.frame.Down
		for i, name := range s.marks.With("text strong start") {
			_, moves, total := s.row(name.Y)
			s.expect("an entrant", []string{name.Text, moves.Read(""), total.Read("")},
				[]string{[]string{"Miruna", "You"}[i], entrants[i][across.First-1:][:across.Span], fmt.Sprint("Σ ", s.now.score(entrants[i]))})
		}
		var switched []int
		previous := tw.upTo(view.Step - 1).bestOfLong()
		for round := across.First; round < across.First+across.Span; round++ {
			if previous == "" || previous[round-1] != entrants[0][round-1] {
				switched = append(switched, round)
			}
		}
		s.expect("the moves that she has switched", s.roundsOf(s.marks.With("rect pop")), switched)
		s.expect("the entrants", len(s.marks.With("text strong start")), len(entrants))
		_, numbers, headings := s.row(s.marks.With("text")[0].Y - 4)
		s.expect("the rounds", strings.Fields(numbers.Read(" ")), s.roundsOf(numbers.With("text")))
		s.expect("the headings", headings.Read(" "), []string{"Points", "Miruna You"}[len(entrants)-1])
		for opponent := down.First; opponent < down.First+down.Span; opponent++ {
			s.checkOpponent(opponent, entrants)
		}

		// The window follows the newest opponent, and where the viewer's list or else that opponent leaves hers.
		_, round := match(entrants[0], entrants[len(entrants)-1])
		if round == 0 {
			_, round = match(entrants[0], s.now.lists[view.Step-1])
		}
		s.expect("the round in sight", view.X > 0 || round == 0 || (round >= across.First && round < across.First+across.Span), true)
		s.expect("the newest in sight", view.Y > 0 || down.First+down.Span-1 == view.Step, true)
		var fields []string
		for _, field := range s.frame.Fields {
			fields = append(fields, fmt.Sprint(field.Label.Key, " ", field.Action, field.Value, field.Max))
		}
		want := []string{"rps.tryList attempt:" + view.Attempt + "0"}
		if down.Span < view.Step {
			want = append(want, fmt.Sprint("rps.goToOpponent y:", view.Step))
		}
		if across.Span < tw.k {
			want = append(want, fmt.Sprint("rps.goToRound x:", tw.k))
		}
		s.expect("the fields", fields, want)
	}
}

func TestTheWindowCentresTheDecidingRound(t *testing.T) {
	const k = 40
	hers := strings.Repeat("R", k)
	for round := 1; round <= k; round++ {
		tw := naive{k, 1, 9, []string{hers, hers, hers[:round-1] + "S" + hers[round:]}}
		across, first := read(t, tw, problem.View{Step: 3}).frame.Across, 1
		if round > across.Span {
			first = min(round-across.Span/2, k+1-across.Span)
		}
		testkit.Expect(t, fmt.Sprint("the window for round ", round), across.First, first)
		read(t, tw, problem.View{Step: 3, X: 1}).checkOpponent(3, []string{hers})
	}
}

// checkChart holds the line, drawn up to the step and dashed after it, to the scores.
func (s reading) checkChart(scores []int64) (plot svg.Box) {
	targets := s.marks.Doing("step:")
	plot = svg.Box{X: targets[0].X, Y: targets[0].Y, W: targets[len(targets)-1].Right() - targets[0].X, H: targets[0].H}
	stepAt := func(x float64) int { return int((x - plot.X) / plot.W * float64(len(scores))) }
	past, future := s.marks.With("lit-line")[0].Points, s.marks.With("ghost")[0].Points
	now := s.marks.With("circle lit")[0]
	s.expect("where the lines meet", []int{stepAt(past[0].X), stepAt(past[len(past)-1].X), stepAt(now.MidX()), stepAt(future[0].X), stepAt(future[len(future)-1].X)},
		[]int{0, s.view.Step, s.view.Step, s.view.Step, len(scores) - 1})
	s.expect("the score now", s.marks.With("strong").In(plot).Read(""), scores[s.view.Step])

	low, high, zero := slices.Min(scores), slices.Max(scores), s.marks.With("wire").In(plot)[0].Y
	var plotted []int64
	for _, p := range slices.Concat(past, future, []testkit.Point{{X: now.MidX(), Y: now.MidY()}}) {
		score := scores[stepAt(p.X)]
		plotted = append(plotted, score)
		s.expect("a height", math.Abs(zero-p.Y-(plot.H-26)*float64(score)/float64(max(1, high-low))) < 0.3 && p.Y > plot.Y && p.Y < plot.Bottom(), true)
	}
	s.expect("the extremes", []int64{slices.Min(plotted), slices.Max(plotted)}, []int64{low, high})
	return plot
}

func (tw naive) bestScores() []int64 {
	scores := []int64{0}
	for i, best := range strings.Fields(tw.plainAnswer()) {
		scores = append(scores, tw.upTo(i+1).score(best))
	}
	return scores
}

func TestChartShowsEveryBestScore(t *testing.T) {
	for i, tw := range shapedCases(t, 6, 3) {
		s, scores := read(t, tw, problem.View{Step: i % (len(tw.lists) + 1)}), tw.bestScores()
		s.checkChart(scores)
		for step, target := range s.marks.Doing("step:") {
			want := fmt.Sprint(scores[step])
			if step == 0 && s.view.Step > 0 {
				want = ""
			}
			s.expect("a step's action and score", []string{target.Action, s.marks.In(target.Box).Read("")}, []string{fmt.Sprint("step:", step), want})
		}
	}
}

func TestALongChartKeepsItsPeaks(t *testing.T) {
	// The score climbs to a single peak, or sinks to a single trough, and comes back.
	for _, win := range []int64{-1, 1} {
		tw := naive{1, win, -win, slices.Concat(slices.Repeat([]string{"P"}, 101), slices.Repeat([]string{"R", "S", "S", "R", "P"}, 150))}
		read(t, tw, problem.View{Step: 500}).checkChart(tw.bestScores())
	}
}

func TestBeforeTheFirstArrival(t *testing.T) {
	s := read(t, naive{2, 5, -3, []string{"RS"}}, problem.View{Attempt: "PP"})
	s.expect("the notes", s.frame.Notes, []text.Message{text.New("rps.why.nobody")})
	s.expect("a flaw", read(t, s.now.upTo(0), problem.View{Attempt: "P"}).frame.Notes[0].Key, "rps.why.length")
	s.expect("the caption", testkit.Says(s.frame.Caption, "rps.caption.start", "win", 5, "draw", -3), "")
	s.expect("the picture", s.marks.Read("|"), "Round|1|2|Miruna|You|P|P|You|Σ 0|No opponent has arrived yet|The best score, arrival by arrival|5|0")
}
