// Package share holds the state of the Share button and its panel, which turn what
// the user sees into a link, a short link, a file or an iframe.
package share

import (
	"strings"
	"unicode"

	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/session/request"
)

// Env is what the model needs from the session.
type Env struct {
	Host         Host
	HasEmbedPage bool // embed.html lies beside this page
	Go           request.Runner
	BeginCopy    func() PendingCopy
	Save         func(name string, content []byte)
	// Content describes what would be shared now, and Title names it for an iframe.
	Content func() Content
	Title   func() string
	// Pack makes the payload of what the user sees.
	Pack func(choice Choice, done func(payload []byte))
	// Changed is called after each of the user's events.
	Changed func()
}

// Content describes what a link would hold.
type Content struct {
	Problem    string
	Large      bool // it has a text that is too large for a link
	HasProgram bool
	Practice   bool
	Student    string // the name on the answers to that practice
}

// Choice is what the sender wants in one link.
type Choice struct {
	WithProgram bool
	Practice    bool // the link opens with the answer hidden
	HandIn      bool // it also holds the sender's answers
}

// PendingCopy is a write to the clipboard. It begins during the user's click, the
// only time that WebKit allows, and gets its text later.
type PendingCopy interface {
	Finish(text string) error // blocks
	Cancel()
}

// State is what the page shows.
type State struct {
	Uploads bool // the button says that it uploads
	Open    bool
	Packing bool // the link is being made

	Choice
	HasProgram bool // there is one that could be included

	Link            string
	Snippet         string // HTML that embeds the link's picture, or ""
	Remark, Warning text.Message
	CopyDenied      bool
	CanUpload       bool
	// OnlyHere is set if the link leads to this computer's own server. FileFirst is
	// set if, for that or another reason, it is of no use to another person.
	OnlyHere, FileFirst bool
}

// Model is the feature's state.
type Model struct {
	env     Env
	host    hostInfo
	panel   panel
	copying PendingCopy // nil unless a click waits for its link
}

// panel is all that lasts for one link.
type panel struct {
	State
	payload []byte // nil while the panel is closed
	shortID string // under which the host keeps the payload, or ""
	isLong  bool   // a short link would be better than this one
	// sending is to the host or to the clipboard.
	packing, sending request.Latest
}

// No message holds a link that is unwieldy, and Firefox opens none past the longest.
const unwieldyLink, longestLink = 100_000, 1 << 20

// New returns a model with a closed panel.
func New(env Env) *Model { return &Model{env: env} }

// State has no effects.
func (m *Model) State() State {
	p, content := &m.panel, m.env.Content()
	st, hostTakesIt := p.State, m.host.keepsLinks && !m.host.tooLarge
	st.Uploads, st.CanUpload = content.Large && hostTakesIt, p.isLong && hostTakesIt
	st.Open, st.Packing, st.HasProgram = p.payload != nil, p.packing.Pending(), content.HasProgram
	if st.Open {
		st.OnlyHere = m.base().isLoopback()
		st.FileFirst = m.base().IsLocal() || p.isLong && (st.Link == "" || len(st.Link) > unwieldyLink)
	}
	return st
}

// TextChanged is called when the input or the output has changed.
func (m *Model) TextChanged(isLarge bool) {
	m.host.tooLarge = false
	m.reset()
	if isLarge {
		m.askHost()
	}
}

// ViewChanged closes the panel, whose link no longer shows what is seen.
func (m *Model) ViewChanged() { m.reset() }

// ProgramChanged closes the panel if its link has the program.
func (m *Model) ProgramChanged() {
	if m.panel.WithProgram {
		m.reset()
	}
}

// Close closes the panel.
func (m *Model) Close() {
	defer m.env.Changed()
	m.reset()
}

// reset also forgets the choices of program and practice, which hold for one link.
func (m *Model) reset() {
	m.cancelCopy()
	m.panel = panel{}
}

// MakeLink turns what the user sees into a link, and copies it.
func (m *Model) MakeLink() {
	defer m.env.Changed()
	m.reset()
	m.panel.Practice = m.env.Content().Practice
	m.pack(m.State().Uploads)
}

// HandIn turns the user's answers in a practice into a link, and copies it. It uploads nothing unasked.
func (m *Model) HandIn() {
	defer m.env.Changed()
	m.reset()
	m.panel.Choice = Choice{Practice: true, HandIn: true}
	m.pack(false)
}

// IncludeProgram makes the link again, with the program or without it.
func (m *Model) IncludeProgram(with bool) {
	choice := m.panel.Choice
	choice.WithProgram = with
	m.repack(choice, false)
}

// SetPractice makes the link again, for practice or not. A link for practice holds
// less than the last one, so it is uploaded if that was.
func (m *Model) SetPractice(on bool) {
	choice := m.panel.Choice
	choice.Practice = on
	m.repack(choice, on && m.panel.shortID != "")
}

func (m *Model) repack(choice Choice, mayUpload bool) {
	defer m.env.Changed()
	m.panel.sending.Cancel()
	m.panel.State = State{Choice: choice}
	m.pack(mayUpload)
}

func (m *Model) pack(mayUpload bool) {
	m.cancelCopy()
	m.beginCopy()
	m.env.Pack(m.panel.Choice, request.IfLatest(&m.panel.packing, func(payload []byte) {
		m.panel.payload, m.panel.shortID = payload, ""
		m.writeLink()
		if mayUpload && m.panel.isLong {
			m.Upload()
		} else {
			m.CopyLink()
		}
	}))
}

// writeLink leaves out the page's own query, which belongs to this visit.
func (m *Model) writeLink() {
	p := &m.panel
	page := string(m.base()) + PracticeQuery(p.Practice)
	p.Link, p.Warning = link.Stored(page, p.shortID), text.Message{}
	if p.shortID == "" {
		p.Link = link.Inline(page, p.payload)
	}
	p.isLong = len(p.Link) > link.ComfortableLength
	switch {
	case len(p.Link) > longestLink:
		p.Link, p.Warning = "", text.New("share.tooLong")
	case m.base().isFile():
		p.Warning = text.New("share.local")
	case len(p.Link) > unwieldyLink:
		p.Warning = text.New("share.unwieldy", "length", len(p.Link))
	case p.isLong:
		p.Warning = text.New("share.long", "length", len(p.Link))
	}
	p.Snippet = m.snippet(p.Link)
	if p.isLong {
		m.askHost()
	}
}

// beginCopy does nothing if the click that began a copy is still being served.
func (m *Model) beginCopy() {
	if m.copying == nil {
		m.copying = m.env.BeginCopy()
	}
}

func (m *Model) cancelCopy() {
	if m.copying != nil {
		m.copying.Cancel()
		m.copying = nil
	}
}

// CopyLink says "Copied" only once the link is on the clipboard.
func (m *Model) CopyLink() {
	defer m.env.Changed()
	p, url := &m.panel, m.panel.Link
	if url == "" {
		if !p.packing.Pending() && !p.sending.Pending() { // no link is on its way
			m.cancelCopy()
		}
		return
	}
	m.beginCopy()
	copying := m.copying
	m.copying, p.Remark, p.CopyDenied = nil, text.Message{}, false
	var err error
	p.sending.Run(m.env.Go, func() { err = copying.Finish(url) }, func() {
		p.Remark, p.CopyDenied = text.New("copy.done"), err != nil
		if p.CopyDenied {
			p.Remark = text.New("copy.denied")
		}
	})
}

// SaveFile saves the payload as a .ringside file.
func (m *Model) SaveFile() {
	if m.panel.payload == nil || m.panel.packing.Pending() { // the old payload may hold what was just unticked
		return
	}
	content := m.env.Content()
	words := []string{content.Problem}
	if m.panel.HandIn { // so that a class's files have different names
		words = append(words, strings.FieldsFunc(content.Student, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })...)
	}
	m.env.Save(strings.Join(words, "-")+".ringside", m.panel.payload)
}
