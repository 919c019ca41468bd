package program

import (
	"cmp"
	"strings"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/largetext"
)

// The ways in which a source changes.

// setSource makes a new version. What came of the old one stays, as an earlier version's.
func (m *Model) setSource(p *program, code string, language source.Language) {
	m.versions++
	p.Source, p.Language, p.Version = code, cmp.Or(language, p.Language), m.versions
	p.Notices, p.Error, p.chosen = nil, text.Message{}, true
	p.loading.Cancel()
	m.env.SourceChanged()
}

// replaceSource is setSource for another program, which the old results say nothing about.
func (m *Model) replaceSource(p *program, code string, language source.Language, fileName string) {
	if p.isStarter() {
		p.History = m.versions + 1
	}
	m.forgetResults(p)
	m.setSource(p, code, language)
	p.FileName = fileName
}

// Edit takes the editor's text, and the length of the selection that the edit overwrote.
// An edit that removes much leaves the old source in the store, whatever the two have in common.
func (m *Model) Edit(code string, selected int) {
	const muchText = 200 // bytes, or about five lines
	defer m.env.Changed()
	p := m.front
	if code == p.Source {
		return
	}
	if len(code) > link.MaxSource {
		p.Error = TooLarge()
		return
	}
	difference, _ := largetext.Difference([]byte(p.Source), []byte(code))
	removed := min(max(selected, difference.To-difference.From), len(p.Source))
	kept := len(p.Source) - removed
	language, replacesMost := p.Language, removed > 1 && removed >= kept
	if added := len(code) - kept; replacesMost || added > 1 && added >= kept {
		language = source.Guess(code, p.Language)
	}
	if replacesMost {
		m.forgetResults(p)
		p.FileName = ""
	}
	m.setSource(p, code, language)
	m.save(p, !replacesMost && removed < muchText)
}

// SetLanguage says what the source is written in. A starter becomes that language's.
func (m *Model) SetLanguage(language source.Language) {
	defer m.env.Changed()
	p := m.front
	if p.isStarter() {
		m.forgetResults(p)
		m.setSource(p, p.problem.Starter(string(language)), language)
	} else {
		m.setSource(p, p.Source, language)
	}
	m.save(p, true)
}

// StartOver puts the starter in the editor. The old source stays in the store, and
// the editor's Undo leads back to it.
func (m *Model) StartOver() {
	defer m.env.Changed()
	if p := m.front; !p.isStarter() {
		m.replace(p, p.starter(), p.Language, "")
	}
}

// Open makes a whole source the program for a problem. The old one stays in the store.
func (m *Model) Open(target *problem.Problem, opened Opened) {
	m.CloseSubmission()
	p := m.programFor(target)
	m.replace(p, opened.Code, opened.Language, opened.FileName)
	p.Notices = append(opened.Notices, p.Notices...)
}

func (m *Model) replace(p *program, code string, language source.Language, fileName string) {
	displaces := p.Key != "" && p.distanceFromStarter() > 0 && code != p.Source
	m.replaceSource(p, code, language, fileName)
	m.save(p, !displaces)
	if displaces {
		p.Notices = []text.Message{text.New("program.replaced")}
	}
}

// Refuse shows why a source was not opened.
func (m *Model) Refuse(why text.Message) { m.front.Error = why }

// TakesWhole reports whether a paste into the editor should replace all of it. Someone
// who pastes a whole program onto the starter, even after a stray key, wants to be rid of that.
func (m *Model) TakesWhole(pasted string) bool {
	const strayKeys = 3
	return (m.front.distanceFromStarter() <= strayKeys || strings.TrimSpace(m.front.Source) == "") && source.IsWholeProgram(pasted)
}

// distanceFromStarter counts the bytes in which the source differs from the starter, white space aside.
func (p *program) distanceFromStarter() int {
	squeeze := func(code string) []byte { return []byte(strings.Join(strings.Fields(code), "")) }
	removed, added := largetext.Difference(squeeze(p.starter()), squeeze(p.Source))
	return removed.To - removed.From + added.To - added.From
}

// OpenFromLink shows a link's program without saving it.
func (m *Model) OpenFromLink(target *problem.Problem, opened Opened) (version int) {
	p := m.programFor(target)
	m.replaceSource(p, opened.Code, opened.Language, "")
	p.Key, p.FromLink, p.tested, p.History = "", true, false, p.Version
	return p.Version
}

// KeepFromLink saves the program in front if it is a link's. It is called when the
// address stops being that link, since a reload would then lose the program.
func (m *Model) KeepFromLink() {
	if m.front.FromLink {
		m.save(m.front, false)
	}
}

// DropFromLinks brings back the user's own programs.
func (m *Model) DropFromLinks() {
	m.CloseSubmission()
	for _, p := range m.programs {
		if p.FromLink {
			m.reset(p)
			m.env.SourceChanged()
		}
	}
	m.StoreChanged()
}
