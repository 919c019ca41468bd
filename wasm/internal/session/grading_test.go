//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/archive"
	table "ringside/solvers/class"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/program/programtest"
)

const (
	anaCode, bobCode = "print(input())\n", "print(input() + 'j')\n"
	rowInput         = "2\noo\n"
)

func zipOf(pairs ...string) string {
	packed, _ := archive.Zip(func(write func(string, []byte) error) error {
		for pair := range slices.Chunk(pairs, 2) {
			_ = write(pair[0], []byte(pair[1]))
		}
		return nil
	})
	return string(packed)
}

var (
	moodle = filesOf("9B.zip", zipOf(
		"Ana_1_assignsubmission_file_/a.py", anaCode, "Bob_2_assignsubmission_file_/b.py", bobCode,
		"Cy_3_assignsubmission_file_/c.pdf", "%PDF", "Di_4_assignsubmission_file_/d.py", anaCode))
	officialTests = filesOf("oni.zip", zipOf("1.in", "1\r\nj\r\n", "2.in", rowInput, "joi.properties", "time = 1"))
)

func (b *tab) grade(verdict trial.Verdict) {
	b.classJudge.Finish(protocol.Report{Graded: &table.Result{Verdict: verdict, Tests: 1, Case: &link.State{Input: []byte(rowInput)}}})
	b.settle()
}

func (b *tab) hasTable(phase class.Phase, want string) {
	b.t.Helper()
	var rows []string
	if b.shown.Class.Table != nil {
		for _, row := range b.shown.Class.Table.Rows {
			rows = append(rows, row.Student+":"+string(row.Verdict))
		}
	}
	if got := strings.Join(rows, " "); got != want || b.shown.Class.Phase != phase {
		b.t.Fatalf("the table is %s with %q, not %s with %q", b.shown.Class.Phase, got, phase, want)
	}
}

const gradedRows = "Ana:wrong Bob:accepted Cy:unknown Di:wrong"

func gradedClass(b *tab) *tab {
	b.GradeClass(moodle)
	b.settle()
	b.grade(trial.Wrong)
	b.grade(trial.Accepted)
	b.hasTable(class.Done, gradedRows)
	return b
}

func TestRowsFillInAndSurviveACancelAndAReload(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.GradeClass(moodle)
	b.hasTable(class.Running, "")
	b.settle()
	b.grade(trial.Wrong)
	b.hasTable(class.Running, "Ana:wrong Bob: Cy:unknown Di:")
	b.Class.Cancel()
	b.grade(trial.Crash) // it comes too late
	b = b.reload()
	b.settle()
	b.hasTable(class.Idle, "Ana:wrong Bob: Cy:unknown Di:")
	b.Class.Continue()
	b.grade(trial.Accepted)
	b.hasTable(class.Done, gradedRows)
	b.is("a program that is the same as another is not judged again", len(b.classJudge.Jobs) == 1)

	b.Class.SaveCSV(solvers.Catalogue("en", table.Texts))
	b.Class.CopyLink(1)
	b.settle()
	b.is("the CSV has Bob's link", strings.HasPrefix(b.copied, "https://example.org/#l.") && strings.Contains(string(b.saved["joi-9B.csv"]), b.copied))
	student := newBrowser(t).visit(b.copied[strings.IndexByte(b.copied, '#'):])
	student.shows(rowInput, "")
	student.hasSource(bobCode, ".py")
}

func TestABreakdownEndsOneRowAndAFailedDownloadNone(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.GradeClass(filesOf("ana.cpp", "int main() {}", "bob.c", "int main() {}", "cy.py", anaCode, "di.py", bobCode, "ed.cpp", "int main() { }"))
	b.settle()
	b.classJudge.Finish(protocol.Report{Headline: text.New("asset.cut"), Retry: true})
	b.grade(trial.Time)
	b.classJudge.Finish(protocol.Breakdown("out of memory"))
	b.grade(trial.Accepted)
	b.hasTable(class.Idle, "ana: bob:time cy:unknown di:accepted ed:")
	b.is("the reason is shown", b.shown.Class.Fault.Key == "asset.cut")
}

func TestARowOpensWithoutDisplacingTheCoachsProgram(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.PutSource([]byte(python))
	b.settle()
	gradedClass(b).OpenRow(0)
	b.settle()
	b.hasSource(anaCode, ".py")
	b.is("it runs on its failing case", b.shown.Layout.Screen == Workspace && string(b.judge.Last().Input) == rowInput)
	b.Program.Test()
	b.judge.Finish(programtest.Report(trial.Wrong, rowInput, "oo\n"))
	b.editSource(anaCode + "# mended\n")
	b.settle()
	b.visit("#joi/program").hasSource(python, ".py")

	b.OpenClass()
	b.OpenWorkspace()
	b.settle()
	b.hasSource(python, ".py")
	b.is("the coach's cases are as they were", len(b.shown.Program.Cases) == len(b.shown.Problem.Samples))
	b.reload().hasSource(python, ".py")
	edited := b.shown.Stored.Versions("joi")[0]
	b.is("the edit is kept", edited.FileName == "a.py" && edited.SourceSize == len(anaCode+"# mended\n"))
}

func TestTheCoachsProgramCanBeDeletedBehindAStudents(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.PutSource([]byte(python))
	gradedClass(b).OpenRow(0)
	b.Delete(b.shown.Stored.Versions("joi")[0])
	b.settle()
	b.OpenClass()
	b.is("it does not come back unsaved", b.shown.Program.IsStarter)
}

func TestAHandedInPracticeIsMarkedAndOpens(t *testing.T) {
	b := newBrowser(t).visit("#joi/class")
	handedIn := link.State{Input: []byte(rowInput), Practice: &link.Practice{Student: "Ana", Answers: "o\no\n"}}
	b.PasteIntoClass([]byte("Here is mine: https://example.org/" + fragmentOf(handedIn)))
	b.settle()
	b.hasTable(class.Done, "Ana:wrong")
	b.OpenRow(0)
	b.settle()
	b.is("it shows her answers", b.shown.Practice.On && b.shown.Practice.Attempt == *handedIn.Practice)
	b.OpenClass()
	b.settle()
	b.is("the table is back, without practice", b.shown.Address == "#joi/class" && !b.shown.Practice.On)
}

func TestNoClassIsLostToAnotherOrToALateSubmission(t *testing.T) {
	w := newBrowser(t)
	first := gradedClass(w.visit("#joi"))
	first.AddToClass(moodle)
	w.settle()
	first.is("nothing is added twice", first.shown.Class.Fault.Key == "class.nothingNew")
	first.AddToClass(filesOf("eva.py", bobCode))
	w.settle()
	first.hasTable(class.Done, gradedRows+" eva:accepted")

	w.wait(1000)
	second := w.visit("#joi")
	second.GradeClass(filesOf("zoe.pdf", "%PDF"))
	w.settle()
	second.Class.Remove()
	w.settle()
	w.visit("#joi/class").hasTable(class.Done, gradedRows+" eva:accepted")
	second.Class.Restore()
	w.settle()

	first = first.reload()
	first.hasTable(class.Done, "zoe:unknown")
	first.is("there are two classes", len(first.shown.Class.Stored) == 2)
	first.Class.Choose(first.shown.Class.Stored[1].ID)
	w.settle()
	first.hasTable(class.Done, gradedRows+" eva:accepted")
	w.visit("#rps/class").hasTable(class.Idle, "")
}

func TestGradingAgainKeepsTheEarlierMarks(t *testing.T) {
	b := gradedClass(newBrowser(t).visit("#joi"))
	b.wait(1000)
	b.Class.GradeAgain()
	b.grade(trial.Time)
	b.Class.Cancel()
	b = b.reload()
	b.hasTable(class.Idle, "Ana:time Bob: Cy:unknown Di:")
	b.Class.Choose(b.shown.Class.Stored[1].ID)
	b.settle()
	b.hasTable(class.Done, gradedRows)
}

func TestAZipThatDoesNotOpenIsRefusedAloneAndARowAmongOthers(t *testing.T) {
	b := gradedClass(newBrowser(t).visit("#joi"))
	for content, reason := range map[string]string{"PK\x03\x04": "archive.damaged", "": "class.empty", zipOf(): "class.emptyZip"} {
		b.GradeClass(filesOf("9C.ZIP", content))
		b.settle()
		b.hasTable(class.Done, gradedRows)
		b.is("the reason is "+reason, b.shown.Class.Fault.Key == reason && len(b.shown.Class.Stored) == 1)
	}
	b.GradeClass(filesOf("ana.zip", "PK\x03\x04", "bo.pdf", "%PDF"))
	b.settle()
	b.hasTable(class.Done, "ana:unknown bo:unknown")
}

func TestLateSubmissionsJoinTheClassThatIsBeingRead(t *testing.T) {
	b := gradedClass(newBrowser(t).visit("#joi"))
	b.GradeClass(filesOf("zoe.pdf", "%PDF"))
	slow := b.take(slices.IndexFunc(b.pending, func(h *pendingEvent) bool { return h.kind == "work" }))
	b.AddToClass(filesOf("eva.pdf", "%PDF"))
	b.settle()
	slow.run()
	b.settle()
	b.hasTable(class.Done, "zoe:unknown eva:unknown")
	b.is("the class before is as it was", len(b.shown.Class.Stored) == 2 && b.shown.Class.Stored[1].Size == 4)
}

func TestNoSubmissionIsLostWhileTheOfficialTestsAreRead(t *testing.T) {
	b := newBrowser(t).visit("#joi/class")
	b.OpenOfficialTests(officialTests)
	slow := b.take(0)
	b.GradeClass(filesOf("zoe.pdf", "%PDF"))
	b.settle()
	b.AddToClass(filesOf("eva.pdf", "%PDF"))
	b.settle()
	slow.run()
	b.settle()
	b.hasTable(class.Done, "zoe:unknown eva:unknown")
	b.is("the table is on those tests", b.shown.Class.Table.TestsName == "oni.zip")
}

func TestAClassIsGradedThoughTheStoreRefusesIt(t *testing.T) {
	w := newBrowser(t)
	w.database.Broken = true
	b := gradedClass(w.visit("#joi"))
	b.is("the coach is told", b.shown.Class.Unsaved)
	b.choose("rps")
	b.is("leaving asks first", b.Flush())
}

func TestAClassIsTakenWhereverItIsDropped(t *testing.T) {
	for _, drop := range []func(*tab){func(b *tab) { b.OpenSource(moodle) }, func(b *tab) { b.OpenFiles(in, moodle) }} {
		b := newBrowser(t).visit("#joi")
		drop(b)
		b.settle()
		b.hasTable(class.Running, "Ana: Bob: Cy:unknown Di:")
		b.is("the table is in sight", b.shown.Address == "#joi/class" && b.shown.Phase == Solved)
	}
}

func TestJobsWaitForOfficialTestsAndKeepThemAfterAReload(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.OpenOfficialTests(officialTests)
	b.Program.Test()
	b.is("no job starts on other tests", len(b.judge.Jobs) == 0)
	b.settle()
	b.is("the job has them", len(b.judge.Last().Tests.Suite.Tests) == 2 && b.shown.Suite.Tests.Notes[0].Key == "tests.crlf")

	b.OpenOfficialTests(filesOf("cut.zip", "PK"))
	b.settle()
	b.is("a refusal leaves them", b.shown.Suite.Fault.Key != "" && b.shown.Suite.Tests.Name == "oni.zip")
	b.close()
	b = b.load(b.tabState, "#joi")
	b.Program.Test()
	b.settle()
	b.is("a job waits for the store's tests", len(b.judge.Jobs) == 1 && b.judge.Last().Tests != nil)
	b.Program.Run()
	b.is("a run has their limits alone", b.judge.Last().Tests.Limits.CPU.Seconds() == 1 && b.judge.Last().Tests.Suite.Tests == nil)
	b.choose("rps")
	b.test()
	b.is("another problem has its own", b.judge.Last().Tests == nil)

	b.choose("joi")
	b.Suite.UseOwn()
	b.settle()
	b = b.reload()
	b.test()
	b.is("they can be dropped", b.judge.Last().Tests == nil)
}

func TestNoTableMixesTwoSetsOfTests(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.GradeClass(moodle)
	b.settle()
	b.grade(trial.Accepted)
	b.OpenOfficialTests(officialTests)
	b.settle()
	b.hasTable(class.Running, "Ana: Bob: Cy:unknown Di:")
	b.is("the class is judged on them", b.classJudge.Last().Source == anaCode && b.classJudge.Last().Tests != nil && b.classJudge.Running == 1)
	b.is("the marks on the other tests are kept", len(b.shown.Class.Stored) == 2)
}

// The file has the store's values as the first release with classes wrote them.
func TestAStoredClassOpensWithItsTests(t *testing.T) {
	w := newBrowser(t)
	readJSON(t, "testdata/stored-class.json", &w.database.Values)
	b := w.visit("#joi/class")
	b.hasTable(class.Done, gradedRows)
	row := b.shown.Class.Table.Rows[1]
	b.is("a row is whole", row.Program.Code == bobCode && string(row.Case.Input) == rowInput)
	b.is("the tests are whole", b.shown.Suite.Tests.ID == b.shown.Class.Table.TestsID && string(b.shown.Suite.Tests.Suite.Tests[1].Input) == rowInput)
}
