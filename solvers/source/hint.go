package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// A Hint names a cause that a compiler's or a checker's own words would hide.
type Hint struct {
	Message text.Message // whole sentences, which name the line if there is one
	Line    int          // 0 if the cause is the source as a whole
}

func hintAt(line int, key string, pairs ...any) *Hint {
	return &Hint{text.New(key, pairs...).With("line", strconv.Itoa(line)), line}
}

// CompileHint says why a tidied source does not compile, if the cause is how it was
// copied or saved, and else returns nil. Ask it only about a source that has failed.
func CompileHint(problemID, code string, l Language) *Hint {
	list, inAnyLanguage := tokensOf(code, l), tokensOf(code, "")
	other, guessed := inAnyLanguage.unsupportedLanguage(), inAnyLanguage.guess(l)
	switch {
	case len(list) == 0 && guessed == l:
		return nil
	case strings.HasPrefix(code, `{\rtf`):
		return &Hint{Message: text.New("source.richText")}
	case hasLineNumbers(code):
		return &Hint{Message: text.New("source.numbered")}
	case list.hasKind(fence):
		return &Hint{Message: text.New("source.severalPrograms")}
	case other != nil:
		return &Hint{Message: other.message(problemID, "")}
	case guessed != l && (l != CPP || guessed != C || list.needsC()): // most C is C++ too
		return &Hint{Message: text.New("source.otherLanguage", "found", guessed.Name(), "language", l.Name())}
	case l == Python && list.startsWithProse(), l != Python && list.hasTextAboveInclude():
		return hintAt(list[0].line, "source.textAbove", "found", scan.Quote(firstLine(code[list[0].offset:])))
	}
	if line := list.lineOfSwallowedMain(); line > 0 {
		return hintAt(line, "source.oneLine")
	}
	return list.strayCharacter()
}

func (list tokenList) hasKind(kind tokenKind) bool {
	return slices.ContainsFunc(list, func(t token) bool { return t.kind == kind })
}

// hasLineNumbers reports whether the first line starts with a number, and later lines with the next two.
func hasLineNumbers(code string) bool {
	first, count := 0, 0
	for line := range strings.Lines(strings.TrimLeftFunc(code, scan.IsBlank)) {
		line = strings.TrimLeftFunc(line, isIndent)
		n, err := strconv.Atoi(line[:len(line)-len(strings.TrimLeftFunc(line, isDigit))])
		switch {
		case count == 0 && err != nil:
			return false
		case count == 0:
			first, count = n, 1
		case err == nil && n == first+count:
			count++
		}
	}
	return count >= 3
}

// hasTextAboveInclude finds words that are no code before the first #include.
func (list tokenList) hasTextAboveInclude() bool {
	include := list.find("# include")
	return include > 0 && list[0].text != "#" && !list[:include].has(";")
}

const pythonKeywords = "import|from|def|class|if|else|elif|for|while|try|with|print|pass"

// startsWithProse finds a chat's time stamp, a title or a sentence on Python's first line.
func (list tokenList) startsWithProse() bool {
	line := list.firstLine()
	switch {
	case len(line) > 1 && line[0].text == "[" && line[1].kind == number:
		return line.has("] NAME")
	case line[0].kind != word || line.matchesAt(0, pythonKeywords) || line.has("import|=|("):
		return false
	}
	return len(line) != 2 || line[1].kind != word // two words are likelier a misspelt import
}

// lineOfSwallowedMain finds a main function on the line of an #include, which ignores the rest of its line.
func (list tokenList) lineOfSwallowedMain() int {
	include, main := list.find("# include"), list.find("main (")
	if include < 0 || main < 0 || list[include].line != list[main].line {
		return 0
	}
	return list[main].line
}

// strayCharacter finds punctuation outside ASCII that tidying could not be sure of.
func (list tokenList) strayCharacter() *Hint {
	for _, t := range list {
		c, _ := utf8.DecodeRuneInString(t.text)
		switch {
		case t.kind != symbol:
		case c == utf8.RuneError:
			return hintAt(t.line, "source.strayByte")
		case strings.ContainsRune("–—…×÷≤≥≠«»´ˆ˜", c):
			return hintAt(t.line, "source.strayCharacter", "found", t.text)
		}
	}
	return nil
}

// PromptHint names the first prompt, such as input("N: "), that a program printed into
// its wrong output. It returns nil if there is none.
func PromptHint(code string, l Language, output, answer []byte) *Hint {
	const searched = 4096 // a prompt comes before the answer
	printed, right := string(output[:min(len(output), searched)]), string(answer[:min(len(answer), searched)])
	list := tokensOf(code, l)
	for i, t := range list {
		// Only the part before an escape or a placeholder is printed as it is written.
		prompt := strings.TrimPrefix(t.body, `\n`)
		prompt = strings.TrimSpace(prompt[:strings.IndexAny(prompt+"%", `\%{`)])
		if prompt != "" && strings.Contains(printed, prompt) && !strings.Contains(right, prompt) && list.isPromptAt(i, l) {
			return hintAt(t.line, "source.prompt", "found", scan.Quote(prompt))
		}
	}
	return nil
}

// isPromptAt reports whether a literal is the argument of input, or is printed just before something is read.
func (list tokenList) isPromptAt(index int, l Language) bool {
	if list.matchesAt(index-1, "f") {
		return list.matchesAt(index-3, "input (")
	}
	if list.matchesAt(index-2, "input (") {
		return true
	}
	if !list.matchesAt(index-2, "print|printf|puts|write (") && !list.matchesAt(index-3, "cout < <") {
		return false
	}
	next := list[index:]
	if l == Python {
		next = next[len(next.firstLine()):]
	} else {
		next = next[next.find(";")+1:]
	}
	return next.firstLine().has("cin > >", "scanf|getline|gets|fgets|input|readline (")
}
