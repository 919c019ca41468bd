//go:build !js

package session

import (
	"encoding/xml"
	"maps"
	"reflect"
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/solvers/problem"
)

func TestALinkHasPracticeOnlyByChoiceAndNoOtherQuery(t *testing.T) {
	w := newBrowser(t)
	w.address = "https://example.org/class/index.html?utm_source=chat"
	b := w.visit("")
	copies := func(want string) {
		t.Helper()
		b.settle()
		page, fragment, _ := strings.Cut(b.copied, "#")
		query := strings.TrimPrefix(page, "https://example.org/class/index.html")
		if query+"#"+fragment[:2] != want || b.copied != b.shown.Share.Link ||
			!strings.Contains(b.shown.Share.Snippet, `src="https://example.org/class/embed.html`+query+"#"+fragment+`"`) {
			t.Fatalf("%.80s and %.120s, want %s", b.copied, b.shown.Share.Snippet, want)
		}
	}
	b.Share.MakeLink()
	copies("#l.")
	b.Share.SetPractice(true)
	copies("?practice#l.")
	b.Share.IncludeProgram(true)
	copies("?practice#l.")
	b.Share.Upload()
	copies("?practice#s.")
	b.Share.SetPractice(false)
	copies("#l.")
	b.is("a link that holds more is not uploaded unasked", len(w.links) == 1)

	b.Practise(true)
	b.Share.MakeLink()
	copies("?practice#l.")
}

func TestTheSnippetIsEscapedAndOnlyOfferedWhereItWouldWork(t *testing.T) {
	snippetAt := func(address string, oneFile bool) string {
		w := newBrowser(t)
		w.address, w.oneFile = address, oneFile
		b := w.visit("#joi")
		b.Share.MakeLink()
		b.settle()
		return b.shown.Share.Snippet
	}
	const folder = `https://example.org/a&copy;"><b>/`
	var frame struct {
		Src   string `xml:"src,attr"`
		Title string `xml:"title,attr"`
	}
	if err := xml.Unmarshal([]byte(snippetAt(folder, false)), &frame); err != nil || !strings.HasPrefix(frame.Src, folder+"embed.html#l.") || frame.Title != "Ringside: JOI Editor" {
		t.Errorf("got %+v, %v", frame, err)
	}
	if got := snippetAt("https://example.org/ringside.html", true) + snippetAt("file:///site/index.html", false); got != "" {
		t.Errorf("got %s", got)
	}
}

func TestAnEmbeddedPageNeitherSeesNorKeepsWork(t *testing.T) {
	w := newBrowser(t)
	own := w.visit("#rps")
	own.fill(in, "1 1 2 1\nR\n")
	stored := maps.Clone(w.database.Values)

	w.embedded = true
	w.visit("#rps").shows(rpsSample, "")
	b := w.visit("")
	b.shows(phfSample, "")
	b.Put(in, []byte(w1))
	b.shows(w1, "")
	b.close()
	b.is("nothing is stored", reflect.DeepEqual(stored, w.database.Values) && b.tabState == "")
}

func TestTheFullPageOpensTheEmbeddedInputAndStep(t *testing.T) {
	const id = "0123456789abcdef0123456789abcdef"
	state := link.State{Input: []byte(w1), View: problem.View{Name: "tree", Step: 2}}
	for fragment, isKept := range map[string]bool{"": false, "#phf": false, fragmentOf(state): true, "#s." + id + "/tree/2/0": true} {
		w := newBrowser(t)
		w.links[id], w.address, w.embedded = link.Native.Pack(state), "https://example.org/class/embed?x", true
		b := w.visit(fragment)
		leadsToTheSame := func() {
			t.Helper()
			b.ChooseView("tournament")
			b.Jump(Steps, 1)
			b.settle()
			b.Jump(Beats, 2)
			b.settle()
			w.embedded = false
			full := w.visit(strings.TrimPrefix(b.shown.FullPage, "https://example.org/class/"))
			full.shows(string(b.shown.Texts[in]), "")
			full.is("the view is the same", full.shown.View == problem.View{Name: "tournament", Step: 1, Beat: 2})
		}
		leadsToTheSame()
		b.is("a link is not packed again", !isKept || strings.Contains(b.shown.FullPage, fragment[:20]))
		b.Put(in, []byte("3 1\nPPP\n2 H\n"))
		b.settle()
		leadsToTheSame()
	}
}

func TestAnEndingThatIsNoPlaceLeavesTheLinksView(t *testing.T) {
	view := problem.View{Name: "tree", Step: 2, X: 5}
	for _, ending := range []string{"", "/", "/tree/2/0", "/tree/-1/0", "/tree/1/x", "/tree/99999999999/0", "/a/b/1/1"} {
		if got := viewInFragment(view, "#l.z"+ending); got != view {
			t.Errorf("%q gives %+v", ending, got)
		}
	}
}
