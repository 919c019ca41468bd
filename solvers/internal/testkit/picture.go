package testkit

import (
	"encoding/xml"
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
	open := []SVGMark{{}} // the page, and each open element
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
			attributes := attributesOf(t, token)
			if action := attributes["data-do"]; action != "" {
				p.Actions = append(p.Actions, action)
			}
			open = append(open, markOf(token.Name.Local, attributes, open[len(open)-1]))
		case xml.CharData:
			open[len(open)-1].Text += string(token)
		case xml.EndElement:
			if token.Name.Local != "g" && token.Name.Local != "svg" {
				p.Marks = append(p.Marks, open[len(open)-1])
			}
			open = open[:len(open)-1]
		}
	}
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
