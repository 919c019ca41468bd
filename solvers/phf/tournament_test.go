package phf_test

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
)

// These tests read the tournament as a viewer does, by what stands where, and
// hold it to the naive solution.

var tones = map[byte]string{'P': "tone-a", 'H': "tone-b", 'F': "tone-c"}

type tournament struct {
	*testing.T
	naive
	view  problem.View
	frame problem.Frame
	marks testkit.Marks
	row   string
	// first and last are the players in sight, and played is the last who has had their turn.
	first, last, played int
}

func readTournament(t *testing.T, input string, view problem.View) tournament {
	tw := newNaive(input)
	frame := testkit.Solve(t, input).Scene.Draw(view, testkit.Desktop)
	seen := tournament{t, tw, view, frame, testkit.ParseSVG(t, frame.SVG).Marks, tw.rows[view.Step], frame.Across.First, frame.Across.First + frame.Across.Span - 1, view.Beat + 1}
	if view.Beat == 0 {
		seen.played = len(seen.row)
	}
	return seen
}

func eachTournament(t *testing.T, check func(seen tournament)) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, input := range shapedInputs(t, 8, 6, 17, 90) {
		for step, row := range newNaive(input).rows {
			sometimes := func() int { return r.IntN(len(row)) * (r.IntN(3) / 2) }
			check(readTournament(t, input, problem.View{Step: step, Beat: sometimes(), Focus: sometimes(), X: sometimes()}))
		}
		check(readTournament(t, input, problem.View{Span: 16}))
	}
}

func (s tournament) expect(what string, got, want any) {
	s.Helper()
	testkit.Expect(s, fmt.Sprintf("%s of %.100s in %+v", what, s.row, s.view), got, want)
}

func (s tournament) playerAt(x float64) int {
	return s.first + int(math.Floor((x-float64(s.frame.Across.Start))*float64(s.frame.Across.Span)/float64(s.frame.Across.Length)))
}

func (s tournament) playersOf(marks testkit.Marks) (players []int) {
	for _, m := range marks {
		players = append(players, s.playerAt(m.MidX()))
	}
	return players
}

// inSight keeps those of the players who are.
func (s tournament) inSight(players ...int) []int {
	return slices.DeleteFunc(players, func(player int) bool { return player < s.first || player > s.last })
}

// lanes holds the three lanes from the top, and laneAt reads the letter in one.
func (s tournament) lanes() svg.Box {
	washes := s.marks.With("wash").Sorted()
	return svg.Box{X: washes[0].X, Y: washes[0].Y, W: washes[0].W, H: washes[2].Bottom() - washes[0].Y}
}

func (s tournament) laneAt(y float64) string {
	return s.marks.In(s.marks.With("wash").Level(y)[0].Box).Read("")
}

// course writes a line across the lanes as "3P 4H", without the stubs that leave the picture.
func (s tournament) course(traits string) (course []string) {
	for _, line := range s.marks.With(traits) {
		for _, p := range slices.Compact(line.Points) {
			if p.X > float64(s.frame.Across.Start)+1 && p.X < s.lanes().Right()-1 {
				course = append(course, fmt.Sprint(s.playerAt(p.X), s.laneAt(p.Y)))
			}
		}
	}
	return course
}

func (s tournament) courseOf(row string, from, to int) (course []string) {
	for player := max(from, s.first); player <= min(to, s.last, s.played); player++ {
		course = append(course, fmt.Sprint(player, championMoves(row)[player-1:player]))
	}
	return course
}

// affected lists the players after whom the latest change left another move as champion.
func (s tournament) affected() (players []int) {
	before, after := championMoves(s.rows[max(0, s.view.Step-1)]), championMoves(s.row)
	for i := range after {
		if before[i] != after[i] {
			players = append(players, i+1)
		}
	}
	return players
}

func TestTournamentShowsThePlayers(t *testing.T) {
	eachTournament(t, func(s tournament) {
		targets, champion, changed := s.marks.Doing("edit:").Sorted(), champions(s.row)[s.played], s.changed[s.view.Step]
		s.expect("the count of players", len(targets), s.frame.Across.Span)
		for _, target := range targets {
			player, inside := s.playerAt(target.MidX()), s.marks.With("inert").In(target.Box)
			token := inside.With("path -icon")[0]
			s.expect("a token's letter, action, tone, fill and dimming",
				[]any{inside.Read(""), target.Action, token.Is(tones[s.row[player-1]]), token.Is("solid"), len(inside.With("waiting")) == len(inside)},
				[]any{s.row[player-1 : player], fmt.Sprint("edit:", player), true, player == champion, player > s.played})
		}
		numbers := s.marks.With("text").Level(targets[0].Y - 8)
		s.expect("the numbers", strings.Fields(numbers.Read(" ")), s.playersOf(numbers))
		s.expect("the count of numbers", len(numbers), s.frame.Across.Span)

		picked := s.view.Focus
		if s.view.Beat > 0 {
			picked = s.view.Beat + 1
		}
		s.expect("the ring", s.playersOf(s.marks.With("ring")), s.inSight(changed))
		if picked != changed {
			s.expect("the dashed ring", s.playersOf(s.marks.With("ring-dashed")), s.inSight(picked))
		}
		subject := slices.DeleteFunc([]int{picked, changed, winner(s.row)}, func(player int) bool { return player == 0 })[0]
		whatIf := s.frame.Buttons[2]
		s.expect("what if", []any{whatIf.Action, testkit.Says(whatIf.Label, "phf.whatIf", "player", subject)}, []any{fmt.Sprint("edit:", subject), ""})
		s.expect("the subject in sight", s.view.X > 0 || len(s.inSight(subject)) == 1, true)
		field := s.frame.Fields[0]
		s.expect("the field", []any{field.Max, field.Value}, []any{len(s.row), strings.TrimPrefix(fmt.Sprint(s.view.Focus), "0")})
	})
}

func TestTournamentShowsEachMatchInItsLane(t *testing.T) {
	eachTournament(t, func(s tournament) {
		after, lanes := champions(s.row), s.marks.In(s.lanes())
		s.expect("the lanes", lanes.Sorted().Read(""), "FHP")
		var got, want []string
		for _, m := range lanes.Where(func(m testkit.SVGMark) bool { return m.Is("dot") || m.Is("equal") || m.Is("cross") }) {
			got = append(got, fmt.Sprint(s.playerAt(m.MidX()), s.laneAt(m.MidY()), m.Is("dot"), m.Is("equal"), m.Is(tones[s.laneAt(m.MidY())[0]])))
		}
		for player := s.first; player <= min(s.last, s.played); player++ {
			takesOver := after[player] == player
			ties := !takesOver && s.row[after[player]-1] == s.row[player-1]
			want = append(want, fmt.Sprint(player, s.row[player-1:player], takesOver, ties, !ties))
		}
		s.expect("the results", got, want)
		s.expect("the crown", s.playersOf(s.marks.With("crown pop")), s.inSight(after[s.played]))
		for _, crown := range s.marks.With("crown pop") {
			s.expect("the crown's lane", s.laneAt(crown.Y+22), string(s.row[after[s.played]-1]))
		}
		for _, route := range s.marks.With("route") {
			s.expect("the route runs on", testkit.Near(route.Right(), s.lanes().Right()), s.played > s.last)
		}
		s.expect("the route", s.course("route"), s.courseOf(s.row, 1, len(s.row)))

		var wantGhost []string
		var band []int
		affected := s.affected()
		if affected != nil && affected[0] <= min(s.last, s.played) && affected[len(affected)-1]+1 >= s.first {
			wantGhost = s.courseOf(s.rows[s.view.Step-1], affected[0]-1, affected[len(affected)-1]+1)
		}
		s.expect("the old route", s.course("ghost"), wantGhost)
		for _, b := range lanes.With("band") {
			for player := s.playerAt(b.X + 2); player <= s.playerAt(b.Right()-2); player++ {
				band = append(band, player)
			}
		}
		s.expect("the band", band, slices.DeleteFunc(s.inSight(affected...), func(player int) bool { return player > s.played }))
	})
}

func TestTournamentHeadline(t *testing.T) {
	eachTournament(t, func(s tournament) {
		card := func(title, before string, player int, wins bool) string {
			return fmt.Sprintf("%s%c|%s|Player %d, focus %[4]d, wins %t %[5]t", before, s.row[player-1], title, player, wins)
		}
		step, after := s.view.Step, champions(s.row)
		want := []string{card("First champion", "", 1, false), card("Winner", "", winner(s.row), true)}
		if match := s.view.Beat; match > 0 {
			want = []string{card("Champion", "", after[match], after[match+1] != match+1), card("Challenger", "", match+1, after[match+1] == match+1)}
		} else if step > 0 {
			want[0] = card(fmt.Sprint("Change ", step), string(s.rows[step-1][s.changed[step]-1])+"|", s.changed[step], false)
		}
		var got []string
		for _, panel := range s.marks.With("panel").Sorted() {
			inside := s.marks.In(panel.Box)
			got = append(got, fmt.Sprintf("%s, focus %d, wins %t %t",
				inside.Read("|"), problem.View{}.Apply(panel.Action).Focus, len(inside.With("crown")) > 0, len(inside.With("solid")) > 0))
		}
		s.expect("the cards", got, want)
	})
}

func TestANarrowCardKeepsThePlayersNumber(t *testing.T) {
	scene := testkit.Solve(t, "100000 1\n"+strings.Repeat("P", 100_000)+"\n54321 F\n").Scene
	marks := testkit.ParseSVG(t, scene.Draw(problem.View{Step: 1}, testkit.Phone).SVG).Marks
	testkit.Expect(t, "the names", marks.With("strong").Read("|"), "#54321|Player 1")
}

func TestTournamentShowsTheAnswerAndTheWholeRow(t *testing.T) {
	eachTournament(t, func(s tournament) {
		steps := s.marks.Doing("step:")
		s.expect("the steps", len(steps), len(s.rows))
		for step, target := range steps {
			inside := s.marks.In(target.Box)
			s.expect("a step's action, letter and frame", []any{target.Action, inside.Read(""), len(inside.With("frame")) == 1},
				[]any{fmt.Sprint("step:", step), s.answer()[step : step+1], step == s.view.Step})
		}

		overview := s.marks.With("shade")
		s.expect("an overview", len(overview) == 1, s.frame.Across.Span < len(s.row))
		for _, whole := range overview {
			inside, n := s.marks.In(whole.Box), float64(len(s.row))
			border := func(x float64) int { return int(math.Round((x - whole.X) / whole.W * n)) }
			covered := func(b svg.Box) []int { return []int{border(b.X) + 1, border(b.Right())} }
			s.expect("the part in sight", covered(inside.With("frame")[0].Box), []int{s.first, s.last})
			s.expect("the winner", border(inside.With("crown")[0].X+whole.W/n/2), winner(s.row))
			s.expect("the count", strings.Contains(s.marks.Read("|"), fmt.Sprint(": ", n, " players")), true)
			if changed := s.changed[s.view.Step]; changed > 0 {
				s.expect("the change", covered(inside.With("lit")[0].Box), []int{changed, changed})
			}
			if affected := s.affected(); affected != nil {
				s.expect("the upset", covered(inside.With("band")[0].Box), []int{affected[0], affected[len(affected)-1]})
			}
			for _, target := range inside.Doing("x:") {
				middle := problem.View{}.Apply(target.Action).X + s.frame.Across.Span/2
				s.expect("a click centres its place", math.Abs(float64(middle-max(border(target.MidX()), s.frame.Across.Span/2))) <= 1, true)
			}
		}
	})
}

// checkShares holds the bars in a box to the letters that they sum up.
func (s tournament) checkShares(what string, b svg.Box, letters string) {
	for lane, letter := range []byte("FHP") {
		middle, columns := b.Y+(float64(lane)+0.5)*b.H/3, int(b.W/5)
		got := make([]float64, columns)
		for _, bars := range s.marks.With("path solid " + tones[letter]).In(b) {
			s.expect(what+": the lane", math.Abs(bars.MidY()-middle) < 2, true)
			for corners := range slices.Chunk(bars.Points, 4) {
				got[int((corners[0].X+2-b.X)/b.W*float64(columns))] = corners[2].Y - corners[0].Y
			}
		}
		for column, height := range got {
			part := letters[column*len(letters)/columns : (column+1)*len(letters)/columns]
			share := float64(strings.Count(part, string(letter))) / float64(len(part))
			if (height > 0) != (share > 0) || math.Abs(height-0.3*b.H*share) > 1.1 {
				s.Fatalf("%s in %+v: column %d has a bar of %.1f for %c, which is %.2f of it", what, s.view, column, height, letter, share)
			}
		}
	}
}

func TestCrowdsAreDrawnAsShares(t *testing.T) {
	for _, input := range shapedInputs(t, 400, 2100) {
		for _, view := range []problem.View{{Step: 399, Span: 2100}, {Step: 7, Span: 1500, X: 401, Beat: 1400}} {
			s := readTournament(t, input, view)
			players, lanes := s.marks.Doing("beat:0;").With("target"), s.lanes()
			row := svg.Box{X: players[0].X, Y: players[0].Y, W: float64(s.frame.Across.Length), H: players[0].H}
			s.checkShares("the players", row, s.row[s.first-1:s.last])
			reigns := championMoves(s.row)[:s.played] + strings.Repeat(" ", len(s.row)-s.played)
			s.checkShares("the lanes", svg.Box{X: row.X, Y: lanes.Y - 1, W: row.W, H: lanes.H + 2}, reigns[s.first-1:s.last])
			s.checkShares("the answer", s.marks.With("shade").Sorted().Level(s.marks.Doing("step:")[0].MidY())[0].Box, strings.TrimSpace(s.answer()))
		}
		s := readTournament(t, input, problem.View{X: 500, Span: 240})
		for _, target := range s.marks.Doing("beat:0;").With("target") {
			s.expect("the player that a click picks", problem.View{}.Apply(target.Action).Focus, s.playerAt(target.MidX()))
		}
	}
}

// clickAt returns the action of the topmost target at a mark's middle.
func (s tournament) clickAt(m testkit.SVGMark) problem.View {
	under := s.marks.With("target").Where(func(target testkit.SVGMark) bool { return len(testkit.Marks{m}.In(target.Box)) == 1 })
	return problem.View{}.Apply(under[len(under)-1].Action)
}

func TestAMarkInACrowdPicksItsOwnPlayer(t *testing.T) {
	input := shapedInputs(t, 8, 9000)[0]
	for step := 1; step <= 8; step++ {
		s := readTournament(t, input, problem.View{Step: step, Span: 9000})
		s.expect("the ring", s.clickAt(s.marks.With("ring")[0]).Focus, s.changed[step])
		s = readTournament(t, input, problem.View{Step: step, Span: 5000, Focus: 1111 * step})
		s.expect("the dashed ring", s.clickAt(s.marks.With("ring-dashed")[0]).Focus, 1111*step)
		s = readTournament(t, input, problem.View{Step: step, Span: 10, X: 1})
		s.expect("the change in the whole row", s.clickAt(s.marks.With("lit")[0]).X, max(1, s.changed[step]-5))
	}
}

func TestSpotlightPicksTheWinner(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		got := scene.(interface {
			FocusOnCause(problem.View) problem.View
		}).FocusOnCause(problem.View{Step: step, Attempt: "P"})
		if want := (problem.View{Step: step, Attempt: "P", Focus: winner(tw.rows[step])}); got != want {
			return fmt.Sprintf("%+v, want %+v", got, want)
		}
		return ""
	})
}
