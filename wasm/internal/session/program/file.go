package program

import (
	"bytes"
	"path"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// Sources as files: reading one that comes from outside, and downloading one.

// Opened is a whole source, ready for the editor.
type Opened struct {
	source.Source
	FileName string // "" unless it came from a file
}

// TooLarge refuses a source of over link.MaxSource bytes.
func TooLarge() text.Message { return text.New("program.tooLarge", "limit", link.MaxSource>>20) }

// Read decodes and tidies a file or a paste, whose name is then "".
func (m *Model) Read(target *problem.Problem, fileName string, data []byte) (Opened, *text.Fault) {
	if len(data) > link.MaxSource {
		return Opened{}, &text.Fault{Cause: TooLarge()}
	}
	read, fault := source.Read(target.ID, fileName, data, m.programFor(target).Language)
	return Opened{read, fileName}, fault
}

// IsSource reports whether a file or a paste is a program, in any language, and not a test.
func IsSource(fileName string, data []byte) bool {
	if len(data) > link.MaxSource || !bytes.ContainsAny(data, "(#") { // no input has these, and every program has one
		return false
	}
	return source.HasSourceName(fileName) || source.IsCode(string(solvers.Decode(data)))
}

// tidy mends what a few lines from a chat or a PDF have brought into the editor, before the source is judged.
func (m *Model) tidy(p *program) {
	if tidied := source.Tidy(p.Source, p.Language); tidied.Code != p.Source {
		m.setSource(p, tidied.Code, p.Language)
		p.Notices = tidied.Notices
		m.save(p, true)
	}
}

// DownloadName is the name of the file that a source came from, if that has its
// language's extension, and else the problem's.
func DownloadName(problemID, fileName string, language source.Language) string {
	if source.LanguageOf(fileName) == language && path.Ext(fileName) != ".txt" {
		return path.Base(fileName)
	}
	return problemID + string(language)
}

// Download saves the source as a file.
func (m *Model) Download() {
	p := m.front
	m.env.Save(DownloadName(p.problem.ID, p.FileName, p.Language), []byte(p.Source))
}
