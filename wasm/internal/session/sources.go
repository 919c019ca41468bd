package session

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Whole sources that come from outside: a file, a paste, the wrong box, or a link.

// OpenSource takes a file for the program: of several, the first that is named as a source.
func (s *Session) OpenSource(list func() []File) {
	defer s.publish()
	p := s.program()
	s.state.ProgramOpen = true
	var file File
	var code string
	var fault *text.Fault
	s.later(readingSource, func() { file, code, fault = readSource(list()) }, func() {
		if fault != nil {
			p.Fault = fault.Cause
		} else if source.LanguageOf(file.Name) == "" && guessLanguage(code, "") == "" && engine.Guess([]byte(code)) != "" {
			s.Put(engine.Input, []byte(code))
		} else {
			s.openSource(p, code, cmp.Or(source.LanguageOf(file.Name), guessLanguage(code, p.Language)))
		}
	})
}

func readSource(files []File) (file File, code string, fault *text.Fault) {
	i := slices.IndexFunc(files, func(f File) bool { return len(files) == 1 || source.LanguageOf(f.Name) != "" })
	if i < 0 {
		return file, "", text.Fail("program.none")
	}
	file = files[i]
	if file.Size > link.MaxSource {
		return file, "", text.Fail("program.tooLarge", "limit", link.MaxSource>>20)
	}
	data, fault := file.read(link.MaxSource)
	code = sourceOf(data)
	if strings.ContainsRune(code, 0) {
		fault = text.Fail("program.notText", "name", file.Name)
	}
	return file, code, fault
}

// TakesWholeSource reports whether a paste into the editor replaces all of it:
// who pastes a program onto the starter means to be rid of that.
func (s *Session) TakesWholeSource(data []byte) bool {
	return s.program().isStarter() && isWholeProgram(string(data))
}

// PutSource replaces the program with a text that was pasted on its panel.
func (s *Session) PutSource(data []byte) {
	s.OpenSource(func() []File { return []File{{Size: len(data), Read: func() ([]byte, error) { return data, nil }}} })
}

func sourceOf(data []byte) string {
	return strings.ReplaceAll(strings.ReplaceAll(string(solvers.Decode(data)), "\r\n", "\n"), "\r", "\n")
}

func (s *Session) openSource(p *Program, code string, language source.Language) {
	s.bringUp(p)
	ousts := p.Key != "" && code != p.Source
	s.writeSource(p, code, language, code == p.Source)
	p.Ousted = ousts
	s.OpenProgram()
}

// catchStray offers a source to the editor, and reports whether data is one.
func (s *Session) catchStray(data []byte, fileName string) bool {
	if len(data) > link.MaxSource || !bytes.ContainsAny(data, "(#") { // no input has these, and every program has one
		return false
	}
	code := sourceOf(data)
	language := cmp.Or(source.LanguageOf(fileName), guessLanguage(code, ""))
	if language != "" {
		s.state.Stray = &Stray{language, code}
	}
	return language != ""
}

// TakeStray puts the stray source in the editor, or drops it.
func (s *Session) TakeStray(take bool) {
	defer s.publish()
	stray := s.state.Stray
	s.state.Stray = nil
	if stray != nil && take {
		s.openSource(s.program(), stray.code, stray.Language)
	}
}

// receiveProgram shows the source of a link, or of a file, which is then the user's own.
func (s *Session) receiveProgram(sent link.Program, own bool) {
	s.dropVisitingPrograms()
	if sent.Source == "" {
		return
	}
	p, language := s.programFor(problemOf(sent.Problem).ID), source.LanguageOf(sent.Language)
	s.bringUp(p)
	if own {
		s.writeSource(p, sourceOf([]byte(sent.Source)), language, false)
	} else {
		s.setSource(p, sourceOf([]byte(sent.Source)), language)
		p.Key, p.Visiting = "", true
	}
}

// dropVisitingPrograms makes way for the user's own again.
func (s *Session) dropVisitingPrograms() {
	for id, p := range s.programs {
		if p.Visiting {
			s.interrupt(p)
			delete(s.programs, id)
		}
	}
}
