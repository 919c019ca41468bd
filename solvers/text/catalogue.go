package text

import (
	"io/fs"
	"strings"
)

// Catalogue holds the texts of one language.
//
// Its files are named text/<language>.txt and hold "key = text" lines. An
// indented line continues the text above it, and # starts a comment. In a text,
// {n} is an argument and {n|match|matches} picks the plural form that n takes.
type Catalogue struct {
	language language
	texts    map[string]string
}

// Load merges one language's file from each source. An unknown language gives
// the first of Languages.
func Load(code string, sources ...fs.FS) *Catalogue {
	c := &Catalogue{language: languageOf(code), texts: map[string]string{}}
	for _, source := range sources {
		file, err := fs.ReadFile(source, "text/"+c.language.code+".txt")
		if err != nil {
			panic(err) // the sources are embedded, so this is a fault of the build
		}
		c.add(string(file))
	}
	return c
}

func (c *Catalogue) add(file string) {
	key := ""
	for line := range strings.Lines(file) {
		trimmed := strings.TrimSpace(line)
		switch {
		case trimmed == "" || line[0] == '#':
		case line[0] == ' ':
			c.texts[key] = strings.TrimPrefix(c.texts[key]+"\n"+trimmed, "\n")
		default:
			name, value, _ := strings.Cut(trimmed, "=")
			key = strings.TrimSpace(name)
			c.texts[key] = strings.TrimSpace(value)
		}
	}
}

// Language is the catalogue's language code.
func (c *Catalogue) Language() string { return c.language.code }

// Text is short for Say(New(key, pairs...)).
func (c *Catalogue) Text(key string, pairs ...any) string {
	return c.Say(New(key, pairs...))
}

// Say writes the message out as plain text. What the catalogue lacks shows up
// between ⟦ and ⟧, which the tests look for.
func (c *Catalogue) Say(m Message) string {
	rest, known := c.texts[m.Key]
	if !known {
		return "⟦" + m.Key + "⟧"
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		out.WriteString(c.fill(placeholder, m.Args))
	}
}

func (c *Catalogue) fill(placeholder string, args []Arg) string {
	name, forms, isPlural := strings.Cut(placeholder, "|")
	for _, arg := range args {
		switch {
		case arg.Name != name:
		case isPlural:
			return c.language.pick(arg.Value, strings.Split(forms, "|"))
		case arg.Kind == number:
			return c.language.formatNumber(arg.Value)
		case arg.Kind == phrase:
			return c.Say(Message{Key: arg.Value, Args: args})
		default:
			return arg.Value
		}
	}
	return "⟦" + name + "⟧"
}
