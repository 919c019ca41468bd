// Package draw makes Rps's pictures and captions.
package draw

import (
	"strings"
	"unicode"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

type move = trie.Move

var tokens = [3]picture.Token{trie.Paper: picture.Paper("P"), trie.Rock: picture.Rock("R"), trie.Scissors: picture.Scissors("S")}

type scene struct {
	field  *trie.Input
	layout problem.Layout
	answer []byte
	// Built when a picture first needs them.
	trie  *trie.Trie
	chart *chart
}

// NewScene returns a scene, whose structures are built on first use.
func NewScene(field *trie.Input, layout problem.Layout, answer []byte) problem.Scene {
	return &scene{field: field, layout: layout, answer: answer}
}

// A moment is the state after some arrivals.
type moment struct {
	*trie.Trie
	best     string      // empty before the first arrival
	previous string      // the best list one arrival earlier
	record   trie.Record // of the best list
	exit     *exit
}

func (s *scene) at(step int) moment {
	if s.trie == nil {
		s.trie = trie.New(s.field)
	}
	step = picture.Clamp(step, 0, s.field.N)
	s.trie.Seek(step)
	m := moment{Trie: s.trie, best: s.bestList(step), previous: s.bestList(step - 1)}
	if step > 0 {
		m.record = m.Play(m.best)
		m.exit = m.findExit()
	}
	return m
}

func (s *scene) bestList(step int) string {
	from, to := s.layout.Piece(step)
	return string(s.answer[from:to])
}

func (s *scene) Draw(view problem.View, screen problem.Screen) problem.Frame {
	var frame problem.Frame
	if view.Name == "trie" {
		frame = drawTrie(s.at(view.Step), view, screen)
	} else {
		if s.chart == nil {
			s.chart = newChart(trie.BestScores(s.field), s.field.N)
		}
		m, scores := s.at(view.Step), *s.chart
		if screen.Guessing {
			scores = scores.until(point{m.Arrived, m.BestScore()})
		}
		frame = drawChampionship(m, scores, view, screen)
	}
	frame.Step, frame.MayHaveNotes = s.trie.Arrived, true
	frame.Legend = append([]problem.LegendItem{tokens[trie.Paper].Legend(), tokens[trie.Rock].Legend(), tokens[trie.Scissors].Legend()}, frame.Legend...)
	return frame
}

func (s *scene) Explain(step int, found string) []text.Message {
	return []text.Message{s.at(step).assess(found)}
}

func (s *scene) Edit(string) problem.Case { return nil }

// tidyList reads a list as it was typed, as far as its first wrong letter.
func tidyList(typed string) string {
	var list strings.Builder
	list.Grow(len(typed) - len(strings.TrimLeft(typed, "PRSprs ")))
	for _, c := range typed {
		if unicode.IsSpace(c) {
			continue
		}
		c = unicode.ToUpper(c)
		list.WriteRune(c)
		if !strings.ContainsRune(trie.Letters, c) {
			break
		}
	}
	return list.String()
}

// listFault says why a text is not a valid list, if it is not.
func (m moment) listFault(list string) (why text.Message, flawed bool) {
	if rest := strings.TrimLeft(list, trie.Letters); rest != "" {
		return text.New("rps.why.letter", "found", scan.QuoteLetter(rest)), true
	}
	return text.New("rps.why.length", "found", len(list), "length", m.K), len(list) != m.K
}

// assess compares any text with the best list.
func (m moment) assess(list string) text.Message {
	if why, flawed := m.listFault(list); flawed {
		return why
	}
	if m.Arrived == 0 {
		return text.New("rps.why.nobody")
	}
	key, score := "rps.why.worse", m.Score(m.Play(list))
	if list == m.best {
		key = "rps.why.best"
	} else if score == m.BestScore() {
		key = "rps.why.later"
	}
	return text.New(key, "score", score, "best", m.BestScore(), "list", scan.Quote(m.best))
}

func (m moment) caption() text.Message {
	if m.Arrived == 0 {
		return text.New("rps.caption.start", "win", m.PerWin, "draw", m.PerDraw)
	}
	key, r := "rps.caption.switches", m.record
	if m.Arrived == 1 {
		key = "rps.caption.first"
	} else if m.best == m.previous {
		key = "rps.caption.stays"
	}
	return text.New(key, "opponent", m.Arrived, "theirs", spell(m.List(m.Arrived-1), 24), "list", scan.Quote(m.best),
		"record", text.Phrase("rps.record"), "wins", r.Wins, "draws", r.Draws, "losses", r.Losses, "score", m.BestScore())
}

// trieCaption tells what the newest list did to the trie, and what the root now gives.
func (m moment) trieCaption() text.Message {
	if m.Arrived == 0 {
		return text.New("rps.trie.start")
	}
	theirs, forksOn := m.List(m.Arrived-1), m.newestListForks()
	last := m.fork(forksOn[len(forksOn)-1])
	first, _ := m.extent(last.next[theirs[last.round]])
	key := "rps.trie.parts"
	if m.Arrived == 1 {
		key = "rps.trie.first"
	} else if first < m.Arrived-1 {
		key = "rps.trie.repeats"
	}
	return text.New(key, "opponent", m.Arrived, "theirs", spell(theirs, 24), "round", m.lastDivergence(forksOn[len(forksOn)-1])+1, "twin", first+1,
		"reading", text.Phrase("rps.trie.reading"), "list", scan.Quote(m.best), "score", m.BestScore())
}

// notes tells where the best list loses on purpose or wins a tie by the alphabet.
func (m moment) notes() (notes []text.Message) {
	if m.Arrived == 0 {
		return nil
	}
	for _, at := range m.bestListForks() {
		if f := m.fork(at); m.losesOnPurpose(f) {
			notes = append(notes, text.New("rps.note.loses", "round", f.round+1, "win", m.PerWin, "draw", m.PerDraw))
			break
		}
	}
	if round, other, found := m.FirstTie(m.best); found {
		notes = append(notes, text.New("rps.note.tie", "round", round+1, "chosen", m.best[round:round+1], "other", tokens[other].Letter))
	}
	return notes
}

// spell writes moves as letters, up to a limit.
func spell(moves []move, limit int) string {
	spelt := scan.AppendRow(nil, moves[:min(len(moves), limit)], trie.Letters)
	spelt = spelt[:len(spelt)-1]
	if len(moves) > limit {
		return string(spelt) + "…"
	}
	return string(spelt)
}
