package lesson

import (
	"strings"

	"ringside/solvers/internal/teach"
	"ringside/solvers/text"
)

// Steps splits a run into beats. screens[i] is the screen after i keys.
func Steps(keys string, screens []string) []teach.Step {
	start := figure{keys: keys}.beat("start", text.New("joi.lesson.start", "count", len(keys)))
	steps := []teach.Step{{Beats: []teach.Beat{start}, Whole: start}}
	for i := range len(keys) {
		steps = append(steps, keyStep(keys, screens[i], screens[i+1]))
	}
	end := figure{keys: keys, screen: screens[len(keys)], step: len(keys), phase: printed}
	last := &steps[len(keys)]
	last.Beats = append(last.Beats, end.beat("print", text.New("joi.lesson.print")))
	return steps
}

func keyStep(keys, before, after string) teach.Step {
	step := len(after)
	f := figure{keys: keys, screen: before, step: step, last: before[max(0, step-2):], paired: isCapital(after[step-1])}
	key := keys[step-1 : step]
	outcome, mark := "differs", "add"
	switch {
	case f.paired:
		outcome, mark = "pairs", "pair"
	case f.last == "":
		outcome = "empty"
	case f.last == strings.ToUpper(key):
		outcome = "capital"
	}
	say := func(name string) text.Message {
		return text.New("joi.lesson."+name, "step", step, "key", key, "last", f.last, "capital", strings.ToUpper(key))
	}

	f.phase = pressed
	press := f.beat("press", say("press"))
	f.phase = compared
	compare := f.beat("compare", say("compare."+outcome))
	f.phase, f.screen = written, after
	return teach.Step{Beats: []teach.Beat{press, compare, f.beat(mark, say(mark))}, Whole: f.beat(mark, say("whole."+outcome))}
}

func (f figure) beat(mark string, caption text.Message) teach.Beat {
	return teach.Beat{Mark: mark, Caption: caption, Draw: f.draw, Legend: legend()}
}

func isCapital(c byte) bool { return c < 'a' }
