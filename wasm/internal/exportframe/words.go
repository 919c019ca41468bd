package exportframe

import (
	"strconv"
	"strings"
)

// Font is a size in pixels, and the classes of a <text> element.
type Font struct {
	Size  float64
	Class string
}

var (
	placeFont   = Font{12, "start strong accent"}
	captionFont = Font{15, "start"}
	codeFont    = Font{13, "start code"}
	noteFont    = Font{13, "start"}
	legendFont  = Font{12, "start muted"}
)

func (f Font) lineHeight() float64 { return f.Size + 5 }

func (f Font) line(x, top float64, text string) string {
	return `<text class="` + f.Class + `" x="` + number(x) + `" y="` + number(top+f.Size+1) + `" font-size="` + number(f.Size) + `">` + escaped(text) + "</text>"
}

func escaped(text string) string {
	var out []byte
	for _, c := range text {
		switch {
		case strings.ContainsRune(`<>&"`, c):
			out = append(out, "&#"+strconv.Itoa(int(c))+";"...)
		case c < ' ', c == 0xfffe, c == 0xffff: // XML has no way to write these
			out = append(out, "\ufffd"...)
		default:
			out = append(out, string(c)...)
		}
	}
	return string(out)
}

// MeasureFunc gives the width of a word, in pixels.
type MeasureFunc func(word string, font Font) float64

// memoized measures each word once: the frames of an animation have most words in common.
func memoized(measure MeasureFunc) MeasureFunc {
	widths := map[string]float64{}
	return func(word string, font Font) float64 {
		item := number(font.Size) + font.Class + " " + word
		if widths[item] == 0 {
			widths[item] = measure(word, font)
		}
		return widths[item]
	}
}

// width leaves some slack, since an SVG may be opened where the fonts are wider.
func (r MeasureFunc) width(text string, font Font) (width float64) {
	const slack = 1.05
	for word := range strings.SplitAfterSeq(text, " ") {
		width += r(word, font)
	}
	return slack * width
}

// wrap breaks lines at spaces, and inside a word only if that is longer than a line.
func (r MeasureFunc) wrap(paragraph string, font Font, room float64) (lines []string) {
	var used float64
	add := func(piece string) {
		if lines == nil || used+r.width(strings.TrimSuffix(piece, " "), font) > room {
			lines, used = append(lines, ""), 0
		}
		lines[len(lines)-1] += piece
		used += r.width(piece, font)
	}
	for word := range strings.SplitAfterSeq(paragraph, " ") {
		if r.width(word, font) > room {
			for _, letter := range word {
				add(string(letter))
			}
		} else if word != "" {
			add(word)
		}
	}
	return lines
}
