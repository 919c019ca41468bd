//go:build !js

package session

import (
	"strings"
	"testing"

	"ringside/wasm/internal/largetext"
)

func TestALargeTextIsUploadedOnlyAsAnnounced(t *testing.T) {
	w := newBrowser(t)
	b := w.visit("")
	b.Generator.SetPreset("subtask2")
	b.Generator.Generate()
	b.settle()
	b.Share.MakeLink()
	b.settle()
	b.is("a recipe is not uploaded", !b.shown.Share.Uploads && len(w.links) == 0 && b.copied == b.shown.Share.Link)
	b.Type(in, largetext.Range{}, []byte("\n"))
	b.is("the link is withdrawn, and an upload announced", !b.shown.Share.Open && b.shown.Share.Uploads)
	b.Share.MakeLink()
	b.settle()
	_, fragment, _ := strings.Cut(b.copied, "#")
	b.is("the link is short", len(w.links) == 1 && strings.HasPrefix(fragment, "s."))
	w.visit("#"+fragment).shows(string(b.shown.Texts[in]), "")
	b.Share.SetPractice(true)
	b.settle()
	b.is("so is the one for practice", len(w.links) == 2 && strings.Contains(b.copied, "?practice#s."))
}

func TestTheStressCommandWorksAsGiven(t *testing.T) {
	for address, want := range map[string]string{
		"http://127.0.0.1:8080/#l.x":            "ringside stress phf -- ./a.out",
		"https://example.org/a&b/?utm_source=x": "ringside stress phf --base https://example.org/a%26b/ -- ./a.out",
		"file:///C:/My%20(1)/ringside.html":     "ringside stress phf --base file:///C:/My%20%281%29/ringside.html -- ./a.exe",
	} {
		w := newBrowser(t)
		w.address = address
		b := w.visit("")
		b.platform.Windows = strings.Contains(address, "C:")
		if got := b.StressCommand(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPannedLinkKeepsItsSubjectOnAPhone(t *testing.T) {
	sender := newBrowser(t).visit("")
	sender.fill(in, "300 1\n"+strings.Repeat("PFH", 100)+"\n150 P\n")
	sender.Resize(960, 500)
	sender.Do("x:138")
	sender.settle()
	sender.Share.MakeLink()
	sender.settle()
	for width, wantsPan := range map[float64]bool{330: false, 960: true} {
		b := sender.open(sender.copied[strings.Index(sender.copied, "#"):])
		b.Resize(width, 500)
		b.settle()
		across := b.shown.Picture.Value.Frame.Across
		if across.First > 150 || across.First+across.Span <= 150 || wantsPan && across.First != 138 {
			t.Errorf("at %v pixels the link shows %+v", width, across)
		}
		b.Do("x:1")
		b.settle()
		b.is("the reader may pan away", b.shown.Picture.Value.Frame.Across.First == 1)
	}
}
