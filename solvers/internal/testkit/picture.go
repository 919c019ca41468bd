package testkit

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// Picture is what an SVG shows.
type Picture struct {
	Elements int
	Marks    Marks
	Actions  []string
}

// hasWildNumber also finds a NaN or an infinity that was turned into an integer, which has six digits or more.
func hasWildNumber(value string) bool {
	digits := 0
	for _, c := range []byte(value) {
		if digits++; c < '0' || c > '9' {
			digits = 0
		} else if digits == 6 {
			return true
		}
	}
	return strings.Contains(value, "NaN") || strings.Contains(value, "Inf")
}

// ParseSVG fails the test unless svg is one well-formed <svg> element with sane
// coordinates.
func ParseSVG(t testing.TB, svg string) (p Picture) {
	t.Helper()
	open := []SVGMark{{}}            // the page, and each open element
	var attributes map[string]string // of the last that was opened
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF && p.Elements > 0 {
			return p
		} else if err != nil {
			t.Fatalf("%v in %.300s", err, svg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			p.Elements++
			if (len(open) == 1) != (p.Elements == 1 && token.Name.Local == "svg") {
				t.Fatalf("not a single <svg>: %.300s", svg)
			}
			attributes = attributesOf(t, token)
			if action := attributes["data-do"]; action != "" {
				p.Actions = append(p.Actions, action)
			}
			open = append(open, markOf(token.Name.Local, attributes, open[len(open)-1]))
		case xml.CharData:
			open[len(open)-1].Text += string(token)
		case xml.EndElement:
			if token.Name.Local == "text" && strings.Contains(attributes["x"], " ") {
				p.Marks = append(p.Marks, lettersOf(t, open[len(open)-1].Text, attributes, open[len(open)-2])...)
			} else if token.Name.Local == "path" && strings.HasSuffix(attributes["class"], " inert") {
				p.Marks = append(p.Marks, shapesOf(attributes, open[len(open)-2])...)
			} else if token.Name.Local != "g" && token.Name.Local != "svg" {
				p.Marks = append(p.Marks, open[len(open)-1])
			}
			open = open[:len(open)-1]
		}
	}
}

// lettersOf gives a mark for each letter of a text that places them one by one.
func lettersOf(t testing.TB, text string, attributes map[string]string, parent SVGMark) (marks Marks) {
	t.Helper()
	letters, xs, ys := strings.Split(text, ""), strings.Fields(attributes["x"]), strings.Fields(attributes["y"])
	if len(xs) != len(letters) || len(ys) != len(letters) {
		t.Fatalf("%q has %d by %d places", text, len(xs), len(ys))
	}
	for i, letter := range letters {
		attributes["x"], attributes["y"] = xs[i], ys[i]
		marks = append(marks, markOf("text", attributes, parent))
		marks[i].Text = letter
	}
	return marks
}

// shapesOf gives a mark for each shape or icon in a batch's path.
func shapesOf(attributes map[string]string, parent SVGMark) (marks Marks) {
	scale := numbersIn(attributes["transform"])
	for _, shape := range strings.Split(attributes["d"], "M")[1:] {
		attributes["d"] = "M" + shape
		if len(scale) > 0 {
			corner := numbersIn(shape)
			attributes["transform"] = fmt.Sprintf("translate(%f %f) scale(%f)", corner[0]*scale[0], corner[1]*scale[0], scale[0])
		}
		marks = append(marks, markOf("path", attributes, parent))
	}
	return marks
}

func attributesOf(t testing.TB, element xml.StartElement) map[string]string {
	t.Helper()
	attributes := map[string]string{}
	for _, attribute := range element.Attr {
		name, value := attribute.Name.Local, attribute.Value
		negative := slices.Contains([]string{"r", "font-size"}, name) && strings.HasPrefix(value, "-")
		if name != "data-do" && (negative || hasWildNumber(value)) {
			t.Fatalf("<%s %s=%.100q>", element.Name.Local, name, value)
		}
		attributes[name] = value
	}
	return attributes
}

// Texts lists the texts, with numbers written as strconv would.
func (p Picture) Texts() (texts []string) {
	for _, label := range p.Marks.With("text") {
		texts = append(texts, plainNumbers.Replace(label.Text))
	}
	return texts
}

var plainNumbers = strings.NewReplacer("\u202f", "", "−", "-")
