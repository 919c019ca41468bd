package source

import (
	"cmp"
	"strings"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// A Source is a program's text, ready for its compiler.
type Source struct {
	Language Language
	// Code is UTF-8 with line feeds. Each line has the number that it had before tidying.
	Code    string
	Notices []text.Message // what was changed
}

// Read decodes and tidies a source for a problem. Its language is that of the file's
// name, which may be empty; else the one that the code shows; else the assumed one.
// The fault names a file that is no text, or a language that is not judged.
func Read(problemID, fileName string, raw []byte, assumed Language) (Source, *text.Fault) {
	code := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(string(scan.Decode(raw)), "\ufffd"))
	if strings.Contains(code, "\x00") {
		return Source{}, text.Fail("source.notText")
	}
	var notices []text.Message
	if scan.IsMarkedUTF16(raw) {
		notices = append(notices, text.New("source.tidied.utf16"))
	} else if !scan.IsDecodable(raw) {
		notices = append(notices, text.New("source.tidied.encoding"))
	}

	language := LanguageOf(fileName)
	code, unfenced := removeFences(code, language)
	notices = append(notices, unfenced...)
	if language == "" {
		list := tokensOf(code, "")
		if other := cmp.Or(unsupportedLanguageOf(fileName), list.unsupportedLanguage()); other != nil {
			return Source{}, &text.Fault{Cause: other.message(problemID, fileName)}
		}
		language = list.guess(assumed)
	} else if language == C && tokensOf(code, C).usesCPPLibrary() {
		language, notices = CPP, append(notices, text.New("source.tidied.cpp"))
	}
	code, replaced := replaceTypography(code, language)
	return Source{language, code, append(notices, replaced...)}, nil
}

// Tidy is Read for the text of an editor, whose language has been chosen. It changes
// nothing in what Read has returned.
func Tidy(code string, language Language) Source {
	code, unfenced := removeFences(code, language)
	code, replaced := replaceTypography(code, language)
	return Source{language, code, append(unfenced, replaced...)}
}
