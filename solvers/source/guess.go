package source

import "strings"

// Guess tells a source's language from its code, leaving out strings and comments.
// If the code shows none, or one that is not judged, it returns the assumed language.
func Guess(code string, assumed Language) Language { return tokensOf(code, "").guess(assumed) }

func (list tokenList) guess(assumed Language) Language {
	switch {
	case list.unsupportedLanguage() != nil:
		return assumed
	case list.usesCPPLibrary():
		return CPP
	case list.has("# include", cMain) && list.needsCPP():
		return CPP
	case list.has("# include <"):
		return C
	case list.has("# include", cMain) && assumed == C:
		return C
	case list.has("# include", cMain):
		return CPP
	case list.isPython():
		return Python
	}
	return assumed
}

// IsCode reports whether a text is a program's source, in any language that the package can name.
func IsCode(text string) bool {
	list := tokensOf(text, "")
	return strings.HasPrefix(text, "#!/") || list.guess("") != "" || list.unsupportedLanguage() != nil
}

// IsWholeProgram tells a program from a few lines of one: it has a main function, or
// it both reads and writes.
func IsWholeProgram(code string) bool {
	list := tokensOf(code, "")
	switch list.guess("") {
	case "":
		return list.unsupportedLanguage() != nil
	case Python:
		return list.has("input|stdin", "open|read (") && list.has("print|stdout", "write|writelines (")
	}
	return list.has("main (")
}

const cMain = "int|void|signed|int32_t main ("

func (list tokenList) isPython() bool {
	hasBlocks := list.has("; }")
	return !hasBlocks && list.has("input|print|open (", "sys . stdin|stdout", "def NAME (", "from NAME import",
		"import sys|os|io|math|re|collections|itertools|functools|heapq|bisect")
}

// usesCPPLibrary is sure: no C source does.
func (list tokenList) usesCPPLibrary() bool {
	return !list.has("__cplusplus") && list.has("using namespace", "std : :", "# include < NAME >", "# include < bits|ext /")
}
