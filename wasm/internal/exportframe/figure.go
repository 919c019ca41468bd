// Package exportframe lays a frame out with its caption, notes and legend, as one SVG
// that can stand alone. It draws with the pictures' own classes.
package exportframe

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Figure is a picture, as the svg package writes it, with the translated texts that go around it.
type Figure struct {
	Picture string
	Place   string // which problem, view, step and beat this is
	Caption string
	Code    string // the line in force, in a lesson
	Notes   []string
	Legend  []LegendItem
}

// LegendItem explains one mark.
type LegendItem struct{ Swatch, Label string }

// NewLegendItem drops a label's closing advice, such as "(click to open)", which nobody can follow in a file.
func NewLegendItem(swatch, label string) LegendItem {
	if at := strings.LastIndex(label, " ("); at > 0 && strings.HasSuffix(label, ")") {
		label = label[:at]
	}
	return LegendItem{swatch, label}
}

// ReadingTime is in milliseconds: a look at the picture, and the caption at 200 words a minute.
func (p Figure) ReadingTime() int { return 1000 + 50*utf8.RuneCountInString(p.Caption) }

const (
	margin, gap = 12, 8
	narrowest   = 300
)

// A figure is a column of sections.
const (
	pictureSection = iota
	captionSection
	codeSection
	notesSection
	legendSection
	sectionCount
)

// section is markup that starts at y = 0.
type section struct {
	markup string
	height float64
}

// Layout gives each section the most room that any of its figures needs, so that
// all have one size and nothing jumps from one to the next.
type Layout struct {
	Width, Height float64
	heights       [sectionCount]float64
	measure       MeasureFunc
}

// NewLayout fits some figures.
func NewLayout(measure MeasureFunc, figures ...Figure) *Layout {
	l := &Layout{Width: narrowest, measure: memoized(measure)}
	for _, p := range figures {
		l.Width = max(l.Width, sizeOf(p.Picture, "width"))
	}
	for _, p := range figures {
		for i, s := range l.sections(p) {
			l.heights[i] = max(l.heights[i], s.height)
		}
	}
	for _, height := range l.heights {
		if height > 0 {
			l.Height += height + gap
		}
	}
	return l
}

// Draw returns one of the layout's figures.
func (l *Layout) Draw(p Figure) string {
	var content string
	var y float64
	for i, s := range l.sections(p) {
		if l.heights[i] == 0 {
			continue
		}
		if i == captionSection {
			s.markup = box("band", margin, l.Width-2*margin, l.heights[i], 10) + s.markup
		}
		content += moved(0, y, s.markup)
		y += l.heights[i] + gap
	}
	width, height := number(l.Width), number(l.Height)
	return `<svg class="picture" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ` + width + " " + height + `" width="` + width +
		`" height="` + height + `">` + box("backdrop", 0, l.Width, l.Height, 0) + content + "</svg>"
}

func (l *Layout) sections(p Figure) [sectionCount]section {
	const inset, padding = margin + 10, 6
	caption := section{height: padding}
	l.write(&caption, p.Place, placeFont, inset)
	l.write(&caption, p.Caption, captionFont, inset)
	caption.height += padding
	var code, notes section
	l.write(&code, p.Code, codeFont, inset)
	for _, note := range p.Notes {
		l.write(&notes, note, noteFont, inset)
	}
	return [...]section{{p.Picture, sizeOf(p.Picture, "height")}, caption, code, notes, l.legend(p.Legend)}
}

// write adds a paragraph to a section, with an inset from both edges.
func (l *Layout) write(s *section, paragraph string, font Font, inset float64) {
	for _, line := range l.measure.wrap(paragraph, font, l.Width-2*inset) {
		s.markup += font.line(inset, s.height, line)
		s.height += font.lineHeight()
	}
}

// legend flows the items into rows, under a rule. A label too long for a row wraps beside its swatch.
func (l *Layout) legend(items []LegendItem) (s section) {
	const afterSwatch, afterKey, leading = 5, 14, 2
	x, y := float64(margin), float64(gap)
	for _, item := range items {
		indent, swatchHeight := sizeOf(item.Swatch, "width")+afterSwatch, sizeOf(item.Swatch, "height")
		if x > margin && x+indent+l.measure.width(item.Label, legendFont) > l.Width-margin {
			x, y = margin, s.height+leading
		}
		s.markup += moved(x, y, item.Swatch)
		padding := (swatchHeight - legendFont.lineHeight()) / 2
		bottom := y + padding
		for _, line := range l.measure.wrap(item.Label, legendFont, l.Width-2*margin-indent) {
			s.markup += legendFont.line(x+indent, bottom, line)
			bottom += legendFont.lineHeight()
		}
		s.height = max(s.height, bottom+padding)
		x += indent + l.measure.width(item.Label, legendFont) + afterKey
	}
	if s.markup != "" {
		s.markup += box("rule", margin, l.Width-2*margin, 1, 0)
	}
	return s
}

// sizeOf reads the width or the height of an <svg> element.
func sizeOf(svg, side string) float64 {
	value, _ := cutAttribute(svg[:strings.IndexByte(svg, '>')+1], side)
	whole, _, _ := strings.Cut(value, ".")
	size, _ := strconv.Atoi(whole) // a missing picture has the size 0
	return float64(size)
}

// cutAttribute returns the first attribute of a name, and the markup without it.
func cutAttribute(markup, name string) (value, rest string) {
	before, after, _ := strings.Cut(markup, " "+name+`="`)
	value, after, _ = strings.Cut(after, `"`)
	return value, before + after
}

func number(n float64) string { return strconv.Itoa(int(n + 0.5)) }

func moved(x, y float64, markup string) string {
	return `<g transform="translate(` + number(x) + " " + number(y) + `)">` + markup + "</g>"
}

func box(class string, x, width, height, radius float64) string {
	return `<rect class="` + class + `" x="` + number(x) + `" width="` + number(width) + `" height="` + number(height) + `" rx="` + number(radius) + `"/>`
}
