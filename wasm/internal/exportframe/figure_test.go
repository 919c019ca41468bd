package exportframe

import (
	"encoding/xml"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func measure(word string, font Font) float64 {
	return 0.6 * font.Size * float64(utf8.RuneCountInString(word))
}

func TestALegendItemGivesNoAdviceOnClicking(t *testing.T) {
	for label, want := range map[string]string{
		"changed player (click any to try)": "changed player", "champion": "champion", "rock (P) wins": "rock (P) wins",
	} {
		if got := NewLegendItem("", label).Label; got != want {
			t.Errorf("%q becomes %q", label, got)
		}
	}
}

func picture(width, height int) string {
	return fmt.Sprintf(`<svg class="picture" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d"></svg>`, width, height)
}

// A mark is a line of text, or a picture, and where it is on the figure.
type mark struct {
	text                     string
	left, top, right, bottom float64
}

// read parses a figure as XML. Its first mark is the whole of it.
func read(t *testing.T, svg string) (marks []mark) {
	t.Helper()
	origins := [][2]float64{{}}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return marks
		} else if err != nil {
			t.Fatalf("%v in %s", err, svg)
		}
		switch token := token.(type) {
		case xml.EndElement:
			origins = origins[:len(origins)-1]
		case xml.StartElement:
			var dx, dy float64
			numbers := map[string]float64{}
			for _, a := range token.Attr {
				var n float64
				fmt.Sscanf(a.Value, "translate(%g %g)", &dx, &dy)
				fmt.Sscan(a.Value, &n)
				numbers[a.Name.Local] = n
			}
			x, y := origins[len(origins)-1][0]+dx+numbers["x"], origins[len(origins)-1][1]+dy+numbers["y"]
			origins = append(origins, [2]float64{x, y})
			if size := numbers["font-size"]; size > 0 {
				content, _ := decoder.Token()
				text := string(content.(xml.CharData))
				marks = append(marks, mark{text, x, y - size, x + measure(strings.TrimSuffix(text, " "), Font{Size: size}), y + size/4})
			} else if token.Name.Local == "svg" {
				marks = append(marks, mark{"", x, y, x + numbers["width"], y + numbers["height"]})
			}
		}
	}
}

func randomPoster(r *rand.Rand, width int) (p Figure, said string) {
	sentence := func(most int) string {
		words := make([]string, 1+r.IntN(most))
		for i := range words {
			words[i] = []string{"a", "câștigă", "<b>&\"", "hyökkäys", "1\u00a0000", "the", "wins,", strings.Repeat("RSP", r.IntN(60)+1)}[r.IntN(8)]
		}
		said += strings.Join(words, " ")
		return strings.Join(words, " ")
	}
	p = Figure{Picture: picture(width, 380), Place: sentence(6), Caption: sentence(40), Code: sentence(5)}
	for range r.IntN(3) {
		p.Notes = append(p.Notes, sentence(30))
	}
	for range r.IntN(12) {
		p.Legend = append(p.Legend, LegendItem{picture(34, 22), sentence(4)})
	}
	return p, said
}

func TestEveryWordIsOnTheFigureAndNothingOverlaps(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		width := 250 + r.IntN(900)
		first, firstSaid := randomPoster(r, width)
		second, secondSaid := randomPoster(r, width)
		layout := NewLayout(measure, first, second)
		var captionTops []float64
		for said, p := range map[string]Figure{firstSaid: first, secondSaid: second} {
			marks := read(t, layout.Draw(p))
			if whole := marks[0]; whole.right != layout.Width || whole.bottom != layout.Height {
				t.Fatalf("the figure is %+v in a layout of %v by %v", whole, layout.Width, layout.Height)
			}
			var written string
			for i, m := range marks[1:] {
				written += m.text
				if m.left < 0 || m.top < 0 || m.right > layout.Width || m.bottom > layout.Height {
					t.Fatalf("%+v is off the figure, %+v", m, marks[0])
				}
				for _, other := range marks[i+2:] {
					if max(m.left, other.left) < min(m.right, other.right) && max(m.top, other.top) < min(m.bottom, other.bottom) {
						t.Fatalf("%+v overlaps %+v", m, other)
					}
				}
			}
			if written != said || len(marks) < len(p.Legend)+2 {
				t.Fatalf("the figure says %q, want %q", written, said)
			}
			captionTops = append(captionTops, marks[2].top)
		}
		if captionTops[0] != captionTops[1] {
			t.Fatalf("the caption moves: %v", captionTops)
		}
	}
}

func TestLinesBreakAtSpacesAndLegendItemsShareARow(t *testing.T) {
	got := MeasureFunc(measure).wrap("one two three abcdefghijklmno", Font{Size: 10}, 64)
	if want := "one two |three abcd|efghijklmn|o"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	p := Figure{Picture: picture(600, 100), Legend: []LegendItem{{picture(34, 22), "flag"}, {picture(34, 22), "star"}}}
	if marks := read(t, NewLayout(measure, p).Draw(p)); marks[3].top != marks[5].top {
		t.Errorf("the items are at %+v", marks[2:])
	}
}

func TestTextThatXMLCannotHoldIsReplaced(t *testing.T) {
	p := Figure{Picture: picture(600, 100), Caption: "a\x00\xff\uffffb"}
	if marks := read(t, NewLayout(measure, p).Draw(p)); marks[2].text != "a\ufffd\ufffd\ufffdb" {
		t.Errorf("got %q", marks[2].text)
	}
}

func TestInliningAsksOnceForEachPathAndDropsWhatIsOnlyClicked(t *testing.T) {
	var asked []string
	got := InlineStyles(`<svg class="picture"><g class="tone-a" data-do="x:1"><rect class="soft" x="1"/><rect class="soft" x="2"/>`+
		`<rect class="target" data-do="x:2"/></g><g><rect class="soft"/><text x="3">a class=b/</text></g></svg>`, func(path string) string {
		asked = append(asked, path)
		return fmt.Sprintf(` n="%d"`, len(asked))
	})
	want := `<svg n="1"><g n="2"><rect n="3" x="1"/><rect n="3" x="2"/></g><g n="4"><rect n="5"/><text n="6" x="3">a class=b/</text></g></svg>`
	if got != want || asked[2] != `<svg class="picture"><g class="tone-a"><rect class="soft">` {
		t.Errorf("got %s after asking about %q", got, asked)
	}
}
