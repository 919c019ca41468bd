//go:build !js

package session

import (
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/solvers/problem"
)

// shared returns what the last link holds, and its fragment.
func (b *tab) shared() (link.State, string) {
	b.t.Helper()
	b.settle()
	fragment := b.copied[strings.Index(b.copied, "#"):]
	payload, _, _ := link.Parse(fragment)
	state, fault := link.Native.Unpack(payload)
	b.is("the link opens", fault == nil)
	return state, fragment
}

func (b *tab) hasAnswered(want link.Answers) {
	b.t.Helper()
	b.settle()
	p := b.shown.Practice
	if !p.On || p.Attempt.Answers != want || !p.Question.Current || p.Question.Value.Tally.Done() != p.Done {
		b.t.Fatalf("the practice is %+v, want the answers %q", p, want)
	}
	if last := b.shown.Asked() - 1; last >= 0 {
		b.is("the picture has the last step that is done", b.shown.Picture.Current && b.shown.Picture.Value.Frame.Step == last)
	}
}

var homework = fragmentOf(link.State{Input: []byte(w1), Practice: &link.Practice{}})

func TestNothingOfTheCoachsTravelsWithAPractice(t *testing.T) {
	coach := newBrowser(t).visit("#rps")
	coach.fill(out, string(coach.shown.Solution.Value.Answer))
	coach.PutSource([]byte(python))
	coach.settle()
	coach.Do("attempt:RRR")
	coach.Share.MakeLink()
	coach.settle()
	coach.Share.SetPractice(true)
	coach.Share.SaveFile()
	coach.is("the link that is being replaced is not saved", len(coach.saved) == 0)
	state, _ := coach.shared()
	coach.is("only the input is in it", string(state.Input) == rpsSample && *state.Practice == link.Practice{} &&
		state.Output == nil && state.View == problem.View{} && state.Program == link.Program{})

	coach.Share.SaveFile()
	student := newBrowser(t).visit("")
	student.OpenFiles(in, filesOf("rps.ringside", string(coach.saved["rps.ringside"])))
	student.hasAnswered("")
	student.is("the file opens in practice", len(student.shown.Answer()) == 0 && student.shown.Problem.ID == "rps")

	coach.Share.IncludeProgram(true)
	state, fragment := coach.shared()
	coach.is("the program goes when it is ticked", state.Program.Source == python && state.Output == nil)
	student = newBrowser(t).visit(fragment)
	student.is("the question is still in front", student.shown.Layout.Screen == Overview && student.shown.Program.FromLink)

	coach.Practise(true)
	coach.predict("PPP")
	coach.Share.MakeLink()
	state, _ = coach.shared()
	coach.is("the coach's own answers stay at home", *state.Practice == link.Practice{})
}

func TestAnOlderLinkForPracticeWithholdsItsOutput(t *testing.T) {
	b := practising(t, fragmentOf(link.State{Input: []byte(rpsSample), Output: []byte("PPP\n"), View: problem.View{Step: 2, Attempt: "PPP"}}))
	b.shows(rpsSample, "")
	b.is("the list is withheld too", b.shown.View.Attempt == "" && b.cues[len(b.cues)-1] == ShowQuestion)
	b.Practise(false)
	b.shows(rpsSample, "PPP\n")
}

func TestAnswersSurviveAReloadWhereverTheInputCameFrom(t *testing.T) {
	for name, open := range map[string]func(*tab){
		"the first sample": func(*tab) {},
		"another sample":   func(b *tab) { b.ChooseLessonSample(0) },
		"a link":           func(b *tab) { b.Open(homework) },
		"a pasted input":   func(b *tab) { b.Put(in, []byte(w1)); b.Put(out, []byte("F")) },
		"a generated test": func(b *tab) { b.Generator.Generate() },
		"a file": func(b *tab) {
			b.OpenFiles(in, filesOf("a.ringside", string(link.Native.Pack(link.State{Input: []byte(w1), Practice: &link.Practice{}}))))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := practising(t, "#phf")
			open(b)
			b.settle()
			b.predict("P")
			b.Skip()
			b.SetStudent("Ană")
			texts := b.shown.Texts
			b = b.reload()
			b.shows(string(texts[in]), string(texts[out]))
			b.hasAnswered("P\n\n")
			b.predict("H")
			b.reload().hasAnswered("P\n\nH\n")
			attempts := 0
			for _, e := range b.shown.Stored.Recent() {
				if e.Answered > 0 && e.Student == "Ană" {
					attempts++
				}
			}
			b.is("it is one work", attempts == 1)
		})
	}
}

func TestHomeworkGoesOnInAnotherTabAndAnOldAttemptIsKept(t *testing.T) {
	w := newBrowser(t)
	w.visit(homework).predict("F")
	b := w.visit(homework)
	b.hasAnswered("F\n")
	b.Practise(false)
	b.Practise(true)
	b.hasAnswered("F\n")
	b.RestartPractice()
	b = b.reload()
	b.hasAnswered("")

	b = w.visit("#joi")
	b.Reopen(b.shown.Stored.Recent()[0])
	b.shows(w1, "")
	b.hasAnswered("F\n")
}

func TestHandInHoldsTheAnswersAndOpensThem(t *testing.T) {
	student := newBrowser(t).visit(homework)
	student.HandIn()
	student.is("there is nothing to hand in yet", !student.shown.Share.Packing)
	student.fill(out, "FFF")
	student.predict("f")
	student.Skip()
	student.predict("P")
	student.SetStudent("../Ană Pop")
	student.HandIn()
	state, fragment := student.shared()
	student.is("the answers are in it", *state.Practice == link.Practice{Student: "../Ană Pop", Answers: "F\n\nP\n"} && state.Output == nil)
	student.Share.SaveFile()
	file := student.saved["phf-Ană-Pop.ringside"]

	w := newBrowser(t)
	w.visit(homework).predict("H")
	coach := w.visit(fragment)
	coach.hasAnswered("F\n\nP\n")
	q := coach.shown.Practice.Question.Value
	coach.is("skips are counted apart", q.Tally == link.Tally{Right: 1, Wrong: 1, Skipped: 1, Total: 3, FirstWrong: 2, Guess: "P"} && q.Expected == "H")
	coach.Open(homework)
	coach.hasAnswered("H\n")

	w = newBrowser(t)
	w.address += "?practice"
	elsewhere := w.visit("")
	elsewhere.OpenFiles(in, filesOf("mine.ringside", string(file)))
	elsewhere.settle()
	elsewhere.reload().hasAnswered("F\n\nP\n")
}

func TestAnswersFromALinkCanBeGoneOnWith(t *testing.T) {
	for answers, want := range map[link.Answers]link.Answers{"F": "F\nH\n", "junk\n": "junk\nH\n", "F\nF\nH\nP\nP\n": "F\nF\nH\nP\nP\n"} {
		b := practising(t, fragmentOf(link.State{Input: []byte(w1), Practice: &link.Practice{Answers: answers}}))
		b.predict("H")
		b = b.reload()
		b.is("they are kept", b.shown.Practice.Attempt.Answers == want && b.shown.Asked() <= 3)
	}
}

func TestAnEmbeddedPracticeTakesItsAnswersToTheFullPage(t *testing.T) {
	w := newBrowser(t)
	w.embedded = true
	b := w.visit(homework)
	b.predict("F")
	b.Skip()
	b.settle()
	full := b.shown.FullPage
	newBrowser(t).visit(full[strings.Index(full, "#"):]).hasAnswered("F\n\n")
	b.is("nothing is stored", len(w.database.Works()) == 0)
}

func TestAQuestionHasTheWholeRowAndTheHeader(t *testing.T) {
	row := strings.Repeat("PHF", 100)
	q := practising(t, fragmentOf(link.State{Input: []byte("300 1\n" + row + "\n1 H\n")})).shown.Practice.Question.Value
	if q.Quote != row || strings.ReplaceAll(q.Header, "\u00a0", "") != "N=300, Q=1" {
		t.Errorf("got %+v", q)
	}
}

// Whatever keys come later, a key gets the same feedback and leaves the same answer in sight.
func TestNoFeedbackDependsOnAnOpenQuestion(t *testing.T) {
	for _, c := range [][3]string{{"jj", "jo", "j"}, {"jj", "jo", "J"}, {"oooo", "oooi", "oOo"}, {"oooo", "oooi", "OOO"}} {
		var seen [2]string
		for i, keys := range c[:2] {
			b := practising(t, fragmentOf(link.State{Input: []byte(string(rune('0'+len(keys))) + "\n" + keys + "\n")}))
			for _, guess := range c[2] {
				b.predict(string(guess))
				last, answer := b.shown.Practice.Last, string(b.shown.Answer())
				b.is("the feedback agrees with the picture", strings.HasSuffix(answer, last.Expected) &&
					english.Say(last.Why[0]) == english.Say(b.shown.Picture.Value.Frame.Caption))
				seen[i] += last.Expected + english.Say(last.Why[0]) + answer
			}
		}
		if seen[0] != seen[1] {
			t.Errorf("%q tells %q", c, seen)
		}
	}
}

func TestTheClassTableGradesWhatIsHandedInAsTheStudentSawIt(t *testing.T) {
	student := practising(t, "#joi")
	for _, guess := range "jJoiI" {
		student.predict(string(guess))
	}
	student.Skip()
	student.SetStudent("Ana")
	student.HandIn()
	student.settle()
	student.Share.SaveFile()

	coach := newBrowser(t).visit("#joi/class")
	coach.GradeClass(filesOf("a.ringside", string(student.saved["joi-Ana.ringside"]), "chat.txt", "Here: "+student.copied))
	coach.settle()
	rows := coach.shown.Class.Table.Rows
	coach.is("the file and the link each have a row", len(rows) == 2)
	for _, row := range rows {
		coach.is("it has the name and the five right answers", row.Student == "Ana" && row.Passed == 5 && row.Tests == 6)
	}
}
