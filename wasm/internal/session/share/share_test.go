package share

import (
	"strings"
	"testing"
)

// fixture is a model whose host, clipboard and packing answer only on settle.
type fixture struct {
	*Model
	address    string
	payload    []byte
	large      bool
	statuses   []int // the host's next replies, and then 200
	uploads    int
	copied     string
	openCopies int
	pending    []func()
}

func newFixture(address string, size int, statuses ...int) *fixture {
	f := &fixture{address: address, statuses: statuses}
	f.Model = New(Env{
		Host: fakeHost{f}, HasEmbedPage: true, Changed: func() {}, Title: func() string { return "Title" },
		Go:      func(work, done func()) { f.pending = append(f.pending, work, done) },
		Content: func() Content { return Content{Problem: "phf", Large: f.large} },
		Pack:    func(_ Choice, done func([]byte)) { f.pending = append(f.pending, func() { done(f.payload) }) },
		BeginCopy: func() PendingCopy {
			f.openCopies++
			return fakeCopy{f}
		},
	})
	f.setText(size)
	return f
}

func (f *fixture) setText(size int) {
	f.payload, f.large = make([]byte, size), size > 32<<10
	f.TextChanged(f.large)
	f.settle()
}

func (f *fixture) settle() {
	for len(f.pending) > 0 {
		next := f.pending[0]
		f.pending = f.pending[1:]
		next()
	}
}

type fakeCopy struct{ f *fixture }

func (c fakeCopy) Cancel() { c.f.openCopies-- }

func (c fakeCopy) Finish(text string) error {
	c.f.openCopies, c.f.copied = c.f.openCopies-1, text
	return nil
}

type fakeHost struct{ f *fixture }

func (h fakeHost) Address() string               { return h.f.address }
func (h fakeHost) Download(string) ([]byte, int) { return nil, 404 }

func (h fakeHost) Health() (bool, int) {
	status := 200
	if len(h.f.statuses) > 0 {
		status, h.f.statuses = h.f.statuses[0], h.f.statuses[1:]
	}
	return status == 200, status
}

func (h fakeHost) Upload([]byte) (string, int) {
	_, status := h.Health()
	h.f.uploads++
	return strings.Repeat("0", 32), status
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
		f := newFixture(c.address, c.size, 404)
		f.MakeLink()
		f.settle()
		if got := f.State(); got.Warning.Key != c.warning || got.OnlyHere != c.onlyHere || got.FileFirst != c.fileFirst || (got.Link != "") != c.hasLink {
			t.Errorf("%+v gives %.200v", c, got)
		}
	}
}

func TestTheHostIsAskedAgainAfterABadGatewayButNotSentWhatItRefused(t *testing.T) {
	f := newFixture("https://example.org/", 50_000, 502, 200, 413)
	f.MakeLink()
	f.settle()
	if !f.State().CanUpload {
		t.Fatal("no upload is offered")
	}
	f.Upload()
	f.settle()
	if st := f.State(); st.CanUpload || st.Uploads || !strings.Contains(st.Link, "#l.") {
		t.Error("a refused upload is offered again")
	}
	f.setText(40_000)
	if !f.State().Uploads {
		t.Error("another text is not offered")
	}
}

func TestACopyBeginsDuringTheClickAndAlwaysEnds(t *testing.T) {
	f := newFixture("https://example.org/", 10, 200, 507)
	click := func(what string, button func(), copies string) {
		t.Helper()
		f.copied = ""
		button()
		begun := f.openCopies
		f.settle()
		if begun != 1 || f.openCopies != 0 || !strings.Contains(f.copied, copies) || (f.copied == "") != (copies == "") {
			t.Errorf("%s begins %d copies, leaves %d and copies %.40q", what, begun, f.openCopies, f.copied)
		}
	}
	click("Share", f.MakeLink, "#l.")
	click("Copy", f.CopyLink, "#l.")
	click("the choice of a program", func() { f.IncludeProgram(true) }, "#l.")
	f.setText(50_000)
	click("a refused upload", f.MakeLink, "")
	click("Upload", f.Upload, "#s.")
	click("Upload and share", f.MakeLink, "#s.")
	click("closing the panel", func() {
		f.MakeLink()
		f.pending = append([]func(){f.Close}, f.pending...)
	}, "")
}

func TestAChangeClosesOnlyALinkThatItOutdates(t *testing.T) {
	for name, c := range map[string]struct {
		withProgram bool
		change      func(*Model)
		staysOpen   bool
	}{
		"the view":             {false, (*Model).ViewChanged, false},
		"a program left out":   {false, (*Model).ProgramChanged, true},
		"the included program": {true, (*Model).ProgramChanged, false},
	} {
		f := newFixture("https://example.org/", 10)
		f.IncludeProgram(c.withProgram)
		c.change(f.Model)
		f.settle()
		if f.State().Open != c.staysOpen || f.uploads > 0 {
			t.Errorf("%s gives %+v", name, f.State())
		}
	}
}
