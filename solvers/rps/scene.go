package rps

import (
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

var (
	tokens = [3]picture.Token{paper: picture.Paper("P"), rock: picture.Rock("R"), scissors: picture.Scissors("S")}
	moveOf = [256]move{'P': paper, 'R': rock, 'S': scissors}
)

type scene struct {
	in     *input
	answer []byte
	// Built when a picture first needs them.
	trie  *trie
	chart *chart
}

func (in *input) Scene(answer []byte) problem.Scene { return &scene{in: in, answer: answer} }

// A moment is the state after some arrivals.
type moment struct {
	*trie
	best     string // empty before the first arrival
	previous string // the best list one arrival earlier
	record   record // of the best list
}

func (s *scene) at(step int) moment {
	if s.trie == nil {
		s.trie = newTrie(s.in)
	}
	step = picture.Clamp(step, 0, s.in.n)
	s.trie.seek(step)
	m := moment{trie: s.trie, best: s.bestList(step), previous: s.bestList(step - 1)}
	if step > 0 {
		m.record = m.play(m.best)
	}
	return m
}

func (s *scene) bestList(step int) string {
	from, to := s.in.Layout().Piece(step)
	return string(s.answer[from:to])
}

func (s *scene) Draw(view problem.View, screen problem.Screen) problem.Frame {
	var frame problem.Frame
	if view.Name == "trie" {
		frame = drawTrie(s.at(view.Step), view, screen)
	} else {
		if s.chart == nil {
			s.chart = newChart(s.at(0).trie)
		}
		frame = drawChampionship(s.at(view.Step), s.chart, view, screen)
	}
	frame.Step = s.trie.arrived
	frame.Legend = append([]problem.LegendItem{tokens[paper].Legend(), tokens[rock].Legend(), tokens[scissors].Legend()}, frame.Legend...)
	return frame
}

func (s *scene) Explain(step int, found string) []text.Message {
	return []text.Message{s.at(step).assess(found)}
}

func (s *scene) Edit(string) problem.Case { return nil }

// flaw says why a text is not a list, if it is not.
func (in *input) flaw(list string) (why text.Message, flawed bool) {
	if rest := strings.TrimLeft(list, letters); rest != "" {
		return text.New("rps.why.letter", "found", scan.QuoteLetter([]byte(rest))), true
	}
	return text.New("rps.why.length", "found", len(list), "length", in.k), len(list) != in.k
}

// assess compares any text with the best list.
func (m moment) assess(list string) text.Message {
	if why, flawed := m.flaw(list); flawed {
		return why
	}
	key, score := "rps.why.worse", m.score(m.play(list))
	if list == m.best {
		key = "rps.why.best"
	} else if score == m.bestScore() {
		key = "rps.why.later"
	}
	return text.New(key, "score", score, "best", m.bestScore(), "list", scan.Quote([]byte(m.best)))
}

func (m moment) caption() text.Message {
	if m.arrived == 0 {
		return text.New("rps.caption.start", "win", m.win, "draw", m.draw)
	}
	key, r := "rps.caption.switches", m.record
	if m.arrived == 1 {
		key = "rps.caption.first"
	} else if m.best == m.previous {
		key = "rps.caption.stays"
	}
	return text.New(key, "opponent", m.arrived, "theirs", spell(m.list(m.arrived-1), 24), "list", scan.Quote([]byte(m.best)),
		"record", text.Phrase("rps.record"), "wins", r.wins, "draws", r.draws, "losses", r.losses, "score", m.bestScore())
}

// notes tells where the best list loses on purpose or wins a tie by the alphabet.
func (m moment) notes() (notes []text.Message) {
	if m.arrived == 0 {
		return nil
	}
	if m.record.losses > 0 && m.losingPays() {
		notes = append(notes, text.New("rps.note.loses", "round", m.record.firstLoss+1, "win", m.win, "draw", m.draw))
	}
	if round, other, found := m.firstTie(m.best); found {
		notes = append(notes, text.New("rps.note.tie", "round", round+1, "chosen", m.best[round:round+1], "other", tokens[other].Letter))
	}
	return notes
}

// losingPays reports whether a loss is worth as much as a win, and more than
// some other result.
func (in *input) losingPays() bool { return in.win < 0 || (in.win == 0 && in.draw < 0) }

// spell writes moves as letters, up to a limit.
func spell(moves []move, limit int) string {
	spelt := scan.AppendRow(nil, moves[:min(len(moves), limit)], letters)
	if spelt = spelt[:len(spelt)-1]; len(moves) > limit {
		return string(spelt) + "…"
	}
	return string(spelt)
}
