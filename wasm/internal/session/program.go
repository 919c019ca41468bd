package session

import (
	"cmp"

	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/workstore"
)

// Program is the user's program for one problem. It stays while inputs come and go.
type Program struct {
	problem  string
	Language source.Language
	Source   string
	// Key is its place on the shelf. A starter has none, nor has a link's source.
	Key      string
	Visiting bool // it is a link's
	Ousted   bool // it has just taken the place of the user's own, which is on the shelf
	// Opened counts the whole sources that have taken a starter's place. The editor's
	// Undo leads back from any other change.
	Opened int
	Fault  text.Message // refuses the last source that was given
	Supply protocol.Supply

	// Task and Report are those of the last job. The report is not current once
	// the source has changed, and has no state before the first job.
	Task   protocol.Task
	Report Result[protocol.Report]
	// Revision changes whenever the report does.
	Revision int

	touched bool   // it has had another source than a starter
	failing []byte // the last input that it failed on
	sought  string // the last key that was fetched for it
}

// Stray is a source that was given as an input or an output.
type Stray struct {
	Language source.Language
	code     string
}

func (s *Session) program() *Program { return s.programFor(s.state.Problem.ID) }

func (s *Session) programFor(id string) *Program {
	if s.programs[id] == nil {
		s.programs[id] = &Program{problem: id, Language: source.CPP}
		s.programs[id].Source = s.programs[id].starter()
	}
	return s.programs[id]
}

func (p *Program) starter() string { return problemOf(p.problem).Starter(string(p.Language)) }

func (p *Program) isStarter() bool { return p.Source == p.starter() }

// deriveProgram also has the stored program take an untouched starter's place,
// as soon as the shelf knows of one.
func (s *Session) deriveProgram() {
	p := s.program()
	if !p.touched {
		key := s.shelf.Latest(func(l workstore.Label) bool { return l.IsProgram() && l.Problem == p.problem })
		if key != "" && key != p.sought {
			p.sought = key
			s.shelf.Fetch(key, func(w workstore.Work, found bool) {
				if found && !p.touched {
					s.setStoredProgram(p, key, w)
				}
			})
		}
	}
	s.state.Program = *p
	if s.state.ProgramOpen {
		s.state.Program.Supply = s.platform.Lab.Supply(p.Language)
	}
}

func (s *Session) setStoredProgram(p *Program, key string, w workstore.Work) {
	s.bringUp(p)
	s.setSource(p, string(w.Source), source.LanguageOf(w.Language))
	p.Key = key
	s.shelf.Bookmark(key)
}

func (s *Session) reopenProgram(entry workstore.Entry) {
	p, admit := s.programFor(problemOf(entry.Problem).ID), s.expect(readingSource)
	s.ChooseProblem(p.problem)
	s.shelf.Fetch(entry.Key, func(w workstore.Work, found bool) {
		admit(true, func() {
			p.Fault, s.state.ProgramOpen = text.New("recent.gone"), true
			if found {
				s.setStoredProgram(p, entry.Key, w)
			}
			s.cue(FocusProgram)
		})
	})
}

// bringUp comes before a program is given a whole source.
func (s *Session) bringUp(p *Program) {
	s.state.ProgramOpen = true
	if p.isStarter() {
		p.Opened++
	}
}

// setSource outdates all that came of the old source.
func (s *Session) setSource(p *Program, code string, language source.Language) {
	p.Source, p.Language, p.Visiting, p.Fault = code, cmp.Or(language, p.Language), false, text.Message{}
	p.touched, p.Ousted = p.touched || !p.isStarter(), false
	s.interrupt(p)
	s.setReport(p, p.Report.Value, false)
	if s.state.Share.WithProgram {
		s.closeShare()
	}
}

// writeSource saves a source that the user gave.
func (s *Session) writeSource(p *Program, code string, language source.Language, continues bool) {
	if !continues {
		p.Key = ""
	}
	if p.Visiting && s.desk.fragment != "" { // as with an edit of the input, the link is left
		s.show(s.own(s.desk, false))
	}
	s.forget(readingSource)
	s.setSource(p, code, language)
	p.Key = s.shelf.Keep(workstore.Work{Label: workstore.Label{Problem: p.problem, Language: string(p.Language)}, Source: []byte(code)}, p.Key)
}

// OpenProgram brings up the program panel, in the room that a lesson would take.
func (s *Session) OpenProgram() {
	defer s.publish()
	if s.state.InLesson() {
		s.ChooseView("")
	}
	s.state.ProgramOpen = true
	s.cue(FocusProgram)
}

// EditSource takes the editor's text. One that is mostly new may be in another language.
func (s *Session) EditSource(code string) {
	defer s.publish()
	p := s.program()
	if code == p.Source {
		return
	}
	if len(code) > link.MaxSource {
		p.Fault = text.New("program.tooLarge", "limit", link.MaxSource>>20)
		return
	}
	removed := removedBy([]byte(p.Source), []byte(code))
	language, isEdit := p.Language, keepsMost(len(p.Source), removed)
	if added := len(code) - (len(p.Source) - removed); !isEdit || !keepsMost(len(code), added) {
		language = guessLanguage(code, p.Language)
	}
	s.writeSource(p, code, language, isEdit)
}

// SetLanguage says what the source is written in. A starter follows it.
func (s *Session) SetLanguage(language source.Language) {
	defer s.publish()
	p := s.program()
	if p.isStarter() {
		s.setSource(p, problemOf(p.problem).Starter(string(language)), language)
	} else {
		s.writeSource(p, p.Source, language, true)
	}
}

// StartOver puts the starter in the editor. The old source stays on the shelf, and the editor's Undo leads back to it.
func (s *Session) StartOver() {
	defer s.publish()
	p := s.program()
	s.setSource(p, p.starter(), p.Language)
	p.Key = ""
	s.cue(FocusProgram)
}
