package session

import (
	"path"
	"slices"
	"strconv"
	"strings"

	table "ringside/solvers/class"
	"ringside/solvers/link"
	"ringside/solvers/trial"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/dbqueue"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/suite"
)

// Where the class and the official tests meet the screens and the program.

func (s *Session) newSuite(store *dbqueue.Queue) *suite.Model {
	return suite.New(suite.Env{
		Go: s.background, Store: store, Changed: s.publish,
		Read: func(files archives.Files) archives.Tests {
			return archives.ReadTests(s.platform.NewToolsWorker(), files)
		},
		Replacing: func() {
			s.Program.TestsChanged()
			s.Class.TestsChanged(s.state.Layout.Screen == ClassTable)
		},
	})
}

func (s *Session) newClass(store *dbqueue.Queue) *class.Model {
	var lastID int64
	return class.New(class.Env{
		Go: s.background, Store: store, Now: s.platform.Clock.Now, Judge: s.platform.ClassJudge, WithTests: s.Suite.WhenReady,
		Save: s.platform.Save, Changed: s.publish,
		NewID: func() string {
			lastID = max(lastID+1, s.platform.Clock.Now())
			return strconv.FormatInt(lastID, 10) + "-" + s.platform.NewTabID
		},
		Read: func(files archives.Files) archives.Class {
			return archives.ReadClass(s.platform.NewToolsWorker(), files)
		},
		Link:      func(state link.State) string { return link.Inline(string(s.base()), s.platform.Deflater.Pack(state)) },
		BeginCopy: func() func(string) error { return s.platform.BeginCopy().Finish },
	})
}

// screenChanged is called after the screen or the problem has changed.
func (s *Session) screenChanged() {
	id, screen := s.state.Problem.ID, s.state.Layout.Screen
	if screen != Workspace {
		s.Program.CloseSubmission()
	}
	s.Suite.ScreenChanged(id, screen == Workspace || screen == ClassTable)
	s.Class.ScreenChanged(id, screen == ClassTable)
}

// OpenClass brings up the class's table. It leaves a link, so that a reload comes back to the table.
func (s *Session) OpenClass() {
	defer s.publish()
	s.pause()
	if s.state.Practice.On { // it would hide the answers to a student's failing case
		s.Practise(false)
	}
	s.setScreen(ClassTable)
	if s.state.Fragment != "" {
		s.goHome("")
	}
	s.cue(FocusClass)
}

func forWorker(list func() []PickedFile) func() []archives.File {
	return func() (files []archives.File) {
		for _, file := range list() {
			files = append(files, archives.File{Name: file.Name, Size: file.Size, Blob: file.Blob})
		}
		return files
	}
}

func looksHandedIn(files []PickedFile) bool {
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	return table.LooksHandedIn(names)
}

// isClass is for files that were given as a program.
func isClass(files []PickedFile) bool {
	return len(files) == 1 && strings.EqualFold(path.Ext(files[0].Name), ".zip") || len(files) > 1 && looksHandedIn(files)
}

// GradeClass opens the class's table, and starts judging the files.
func (s *Session) GradeClass(list func() []PickedFile) {
	s.Class.Open(forWorker(list))
	s.OpenClass()
}

// AddToClass takes late submissions.
func (s *Session) AddToClass(list func() []PickedFile) { s.Class.Add(forWorker(list)) }

// PasteIntoClass takes a text with students' links, or a source.
func (s *Session) PasteIntoClass(data []byte) {
	s.Class.Add(func() []archives.File { return []archives.File{{Name: "clipboard.txt", Size: len(data), Data: data}} })
}

// OpenOfficialTests takes the tests that programs and classes for the problem in front are judged on.
func (s *Session) OpenOfficialTests(list func() []PickedFile) { s.Suite.Open(forWorker(list)) }

// OpenRow shows a student's program in the workspace, and runs it on its failing case. A practice opens as its link does.
func (s *Session) OpenRow(index int) {
	defer s.publish()
	row := s.Class.State().Table.Rows[index]
	if row.Program.Language == "" {
		s.openPractice(row)
		return
	}
	s.OpenWorkspace()
	s.Program.OpenSubmission(row.Student, path.Base(row.Path), row.Program)
	if test := s.indexOfTest(row.FailedTest); row.CaseIsTest && test >= 0 {
		s.Program.RunSuiteTest(test)
		return
	}
	input := []byte(s.state.Problem.Samples[0].Input)
	if row.Case != nil && row.Case.Recipe == nil {
		input = row.Case.Input
	}
	s.showCase(input, nil)
	s.Program.Run()
}

func (s *Session) indexOfTest(name string) int {
	tests := trial.SuiteOf(s.state.Problem).Tests
	if official := s.Suite.State().Tests; official != nil {
		tests = official.Suite.Tests
	}
	return slices.IndexFunc(tests, func(test trial.Test) bool { return test.Name == name })
}

func (s *Session) openPractice(row table.Row) {
	if row.Case == nil {
		return
	}
	var fragment string
	s.forInput.opening.Run(s.background, func() { fragment = link.Inline("", s.platform.Deflater.Pack(*row.Case)) }, func() { s.Open(fragment) })
}
