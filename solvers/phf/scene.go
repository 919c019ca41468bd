package phf

import (
	"bytes"
	"slices"
	"strconv"

	"ringside/solvers/internal/picture"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

var tokens = [3]picture.Token{rock: picture.Rock("P"), paper: picture.Paper("H"), scissors: picture.Scissors("F")}

type scene struct {
	in      *input
	answer  []byte
	history *history // nil until a picture needs it
}

func (in *input) Scene(answer []byte) problem.Scene { return &scene{in: in, answer: answer} }

func (s *scene) at(step int) *history {
	if s.history == nil {
		s.history = newHistory(s.in)
	}
	s.history.seek(picture.Clamp(step, 0, len(s.in.changes)))
	return s.history
}

func (s *scene) Draw(view problem.View, screen problem.Screen) problem.Frame {
	h := s.at(view.Step)
	view.Focus = picture.Clamp(view.Focus, 0, len(h.row))
	var frame problem.Frame
	if view.Name == "tree" {
		frame = drawTree(h, view, screen)
	} else {
		frame = drawTournament(h, s.answer, view, screen)
	}
	frame.Step = h.step
	frame.Legend = append([]problem.LegendItem{tokens[rock].Legend(), tokens[paper].Legend(), tokens[scissors].Legend()}, frame.Legend...)
	frame.Buttons = append(s.flipButtons(h.step), frame.Buttons...)
	field := problem.Field{Label: text.New("phf.goToPlayer"), Action: "beat:0;x:0;y:0;span:0;focus:", Max: len(h.row)}
	if view.Focus > 0 {
		field.Value = strconv.Itoa(view.Focus)
	}
	frame.Fields = []problem.Field{field}
	return frame
}

// flipButtons lead to the nearest changes that give the winner another move.
func (s *scene) flipButtons(step int) []problem.Button {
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

func (s *scene) Explain(step int, _ string) []text.Message {
	h := s.at(step)
	winner := h.championOf(len(h.row))
	why := withPlayer(text.New("phf.why.unbeaten"), "winner", winner)
	if winner.index > 0 {
		why = withPlayer(withPlayer(text.New("phf.why.takeover", "match", winner.index), "winner", winner), "loser", h.championOf(winner.index))
	}
	return []text.Message{why}
}

// Edit takes a player's number, and appends a change that gives them the move
// which beats their last one.
func (s *scene) Edit(command string) problem.Case {
	number, err := strconv.Atoi(command)
	if err != nil || number < 1 || number > len(s.in.row) || len(s.in.changes) == maxChanges {
		return nil
	}
	whatIf := change{Index: int32(number - 1), Letter: counter(s.at(len(s.in.changes)).row[number-1])}
	return &input{s.in.row, append(slices.Clip(s.in.changes), whatIf)}
}

func whatIfAction(index int) string { return problem.EditAction + strconv.Itoa(index+1) }

// withPlayer adds the arguments {role} and {roleMove}.
func withPlayer(m text.Message, role string, p player) text.Message {
	return m.With(role, p.index+1, role+"Move", moveName(p.move))
}

func moveName(m move) text.Phrase { return text.Phrase("phf.move." + tokens[m].Letter) }
