//go:build !js

package session

import (
	"math/rand/v2"
	"strings"
	"testing"

	"ringside/wasm/internal/largetext"
)

func TestALargeTextIsUploadedOnlyAsAnnounced(t *testing.T) {
	w := newWorld(t)
	b := w.visit("")
	b.SetPreset("subtask2")
	b.Generate()
	b.settle()
	b.MakeLink()
	b.settle()
	b.is("a recipe is not uploaded", !b.shown.Share.Uploads && len(w.links) == 0 && b.copied == b.shown.Share.Link)
	b.Type(in, largetext.Range{}, []byte("\n"))
	b.is("the link is withdrawn, and an upload announced", !b.shown.Share.Open && b.shown.Share.Uploads)
	b.MakeLink()
	b.settle()
	_, fragment, _ := strings.Cut(b.copied, "#")
	b.is("the link is short", len(w.links) == 1 && strings.HasPrefix(fragment, "s."))
	w.visit("#"+fragment).shows(string(b.shown.Texts[in]), "")
}

// noise is a text that deflates to over half of its size.
func noise(size int) []byte {
	r, text := rand.New(rand.NewPCG(5, 6)), make([]byte, size)
	for i := range text {
		text[i] = byte('0' + r.IntN(64))
	}
	return text
}

func TestALinkOfNoUseToOthersLeadsWithTheFile(t *testing.T) {
	for _, c := range []struct {
		address                      string
		size                         int
		warning                      string
		onlyHere, fileFirst, hasLink bool
	}{
		{"https://example.org/", 10, "", false, false, true},
		{"http://127.example.org/", 5000, "share.long", false, false, true},
		{"https://example.org/", 200_000, "share.unwieldy", false, true, true},
		{"https://example.org/", 1_100_000, "share.tooLong", false, true, false},
		{"file:///home/ringside.html", 5000, "share.local", false, true, true},
		{"http://127.0.0.1:8080/", 10, "", true, true, true},
		{"http://localhost/x?y", 10, "", true, true, true},
		{"http://[::1]:8080/", 10, "", true, true, true},
	} {
		w := newWorld(t)
		w.address, w.statuses = c.address, []int{404}
		b := w.visit("")
		b.Put(out, noise(c.size))
		b.settle()
		b.MakeLink()
		b.settle()
		if got := b.shown.Share; got.Warning.Key != c.warning || got.OnlyHere != c.onlyHere || got.FileFirst != c.fileFirst || (got.Link != "") != c.hasLink {
			got.Link = got.Link[:min(len(got.Link), 40)]
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestTheHostIsAskedAgainAfterABadGatewayButNotSentWhatItRefused(t *testing.T) {
	w := newWorld(t)
	w.statuses = []int{502, 200, 413}
	b := w.visit("")
	b.Put(out, noise(50_000))
	b.settle()
	b.MakeLink()
	b.settle()
	b.is("an upload is offered after all", b.shown.Share.CanUpload)
	b.Upload()
	b.settle()
	b.is("it is not offered again", !b.shown.Share.CanUpload && !b.shown.Share.Uploads && strings.Contains(b.shown.Share.Link, "#l."))
	b.Put(out, noise(40_000))
	b.is("another text may fit", b.shown.Share.Uploads)
}

func TestACopyBeginsDuringTheClickAndAlwaysEnds(t *testing.T) {
	w := newWorld(t)
	w.statuses = []int{200, 507}
	b := w.visit("")
	click := func(what string, button func(), copies string) {
		t.Helper()
		b.copied = ""
		button()
		b.is(what+" begins a copy at once", b.openCopies == 1)
		b.settle()
		b.is(what+" ends it", b.openCopies == 0 && strings.Contains(b.copied, copies) && (b.copied == "") == (copies == ""))
	}
	click("Share", b.MakeLink, "#l.")
	click("Copy", b.CopyLink, "#l.")
	click("the choice of a program", func() { b.ShareProgram(true) }, "#l.")
	b.Put(out, noise(50_000))
	b.settle()
	click("a refused upload", b.MakeLink, "")
	click("Upload", b.Upload, "#s.")
	click("Upload and share", b.MakeLink, "#s.")

	b.MakeLink()
	b.CloseShare()
	b.is("closing the panel ends it", b.openCopies == 0)
}

func TestTheStressCommandWorksAsGiven(t *testing.T) {
	for address, want := range map[string]string{
		"http://127.0.0.1:8080/#l.x":            "ringside stress phf -- ./a.out",
		"https://example.org/a&b/?utm_source=x": "ringside stress phf --base https://example.org/a%26b/ -- ./a.out",
		"file:///C:/My%20(1)/ringside.html":     "ringside stress phf --base file:///C:/My%20%281%29/ringside.html -- ./a.exe",
	} {
		w := newWorld(t)
		w.address = address
		b := w.visit("")
		b.platform.Windows = strings.Contains(address, "C:")
		if got := b.StressCommand(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPannedLinkKeepsItsSubjectOnAPhone(t *testing.T) {
	sender := newWorld(t).visit("")
	sender.fill(in, "300 1\n"+strings.Repeat("PFH", 100)+"\n150 P\n")
	sender.Resize(960, 500)
	sender.Do("x:138")
	sender.settle()
	sender.MakeLink()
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
