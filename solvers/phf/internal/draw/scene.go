// Package draw makes PHF's pictures and captions.
package draw

import (
	"bytes"
	"strconv"

	"ringside/solvers/internal/picture"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

var tokens = [3]picture.Token{segtree.Rock: picture.Rock("P"), segtree.Paper: picture.Paper("H"), segtree.Scissors: picture.Scissors("F")}

type (
	move   = segtree.Move
	player = segtree.Player
)

// Scene implements problem.Scene, except for Edit. Its edit commands are players' numbers.
type Scene struct {
	row     []move
	changes []segtree.Change
	answer  []byte
	history *segtree.History // nil until a picture needs it
}

// NewScene returns a scene, whose structures are built on first use.
func NewScene(row []move, changes []segtree.Change, answer []byte) *Scene {
	return &Scene{row: row, changes: changes, answer: answer}
}

func (s *Scene) at(step int) *segtree.History {
	if s.history == nil {
		s.history = segtree.NewHistory(s.row, s.changes)
	}
	s.history.Seek(picture.Clamp(step, 0, len(s.changes)))
	return s.history
}

// Draw draws the tournament or the tree.
func (s *Scene) Draw(view problem.View, screen problem.Screen) problem.Frame {
	h := s.at(view.Step)
	var frame problem.Frame
	if view.Name == "tree" {
		frame = drawTree(h, view, screen)
	} else {
		view.Focus = picture.Clamp(view.Focus, 0, len(h.Row))
		frame = drawTournament(h, s.answer, view, screen)
	}
	frame.Step = h.Step
	frame.Legend = append([]problem.LegendItem{tokens[segtree.Rock].Legend(), tokens[segtree.Paper].Legend(), tokens[segtree.Scissors].Legend()}, frame.Legend...)
	if !screen.Guessing {
		frame.Buttons = append(s.flipButtons(h.Step), frame.Buttons...)
	}
	field := problem.FormField{Label: text.New("phf.goToPlayer"), Action: "beat:0;x:0;y:0;span:0;focus:", Max: len(h.Row)}
	if view.Focus > 0 && view.Focus <= len(h.Row) {
		field.Value = strconv.Itoa(view.Focus)
	}
	frame.Fields = []problem.FormField{field}
	return frame
}

// flipButtons lead to the nearest changes that give the winner another move.
func (s *Scene) flipButtons(step int) []problem.Button {
	previous, next := problem.Button{Label: text.New("phf.previousFlip")}, problem.Button{Label: text.New("phf.nextFlip")}
	winners := s.answer[:len(s.answer)-1]
	if step > 0 {
		if flip := len(bytes.TrimRight(winners[:step], string(winners[step-1]))); flip > 0 {
			previous.Action = problem.Action("step", flip)
		}
	}
	if rest := bytes.TrimLeft(winners[step:], string(winners[step])); len(rest) > 0 {
		next.Action = problem.Action("step", len(winners)-len(rest))
	}
	return []problem.Button{previous, next}
}

// Explain names the winner and the last takeover.
func (s *Scene) Explain(step int, _ string) []text.Message {
	h := s.at(step)
	winner := h.ChampionAfter(len(h.Row))
	why := withPlayer(text.New("phf.why.unbeaten"), "winner", winner)
	if winner.Index > 0 {
		why = withPlayer(withPlayer(text.New("phf.why.takeover", "match", winner.Index), "winner", winner), "loser", h.ChampionAfter(winner.Index))
	}
	return []text.Message{why}
}

// FocusOnCause moves a view to the winner, who may be far from the changed player.
func (s *Scene) FocusOnCause(view problem.View) problem.View {
	view.Focus = s.at(view.Step).ChampionAfter(len(s.row)).Index + 1
	return view
}

// whatIfAction is empty for a viewer who is guessing.
func whatIfAction(index int, guessing bool) string {
	if guessing {
		return ""
	}
	return problem.EditAction + strconv.Itoa(index+1)
}

// withPlayer adds the arguments {role} and {roleMove}.
func withPlayer(m text.Message, role string, p player) text.Message {
	return m.With(role, p.Index+1, role+"Move", moveName(p.Move))
}

func moveName(m move) text.Phrase { return text.Phrase("phf.move." + tokens[m].Letter) }
