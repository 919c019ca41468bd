package session

import (
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Share is the state of the Share button and its panel.
type Share struct {
	// Uploads is set while the button says that it uploads.
	Uploads bool
	// WithProgram is the sender's choice, which only matters if HasProgram.
	HasProgram, WithProgram bool
	Practice                bool // the link hides the answer

	Open            bool
	Link            string
	Snippet         string // HTML that embeds the link's stage, if another site could
	Remark, Warning text.Message
	CanUpload       bool
	// OnlyHere is set if the link leads to this computer's own server. FileFirst is
	// set if, for that or another reason, it is of no use to another person.
	OnlyHere, FileFirst bool
}

type sharing struct {
	payload []byte      // nil while the panel is closed
	id      string      // under which the host keeps the payload, once it does
	copying PendingCopy // nil unless a click waits for its link
	// lengthy is set while the panel holds a link that a short one would improve on.
	lengthy            bool
	asked, hostKeepsIt bool
	tooLarge           bool // the host has refused these texts
}

// No message holds a link that is unwieldy, and Firefox opens none past the longest.
const unwieldyLink, longestLink = 100_000, 1 << 20

func (s *Session) deriveShare() {
	st := &s.state
	large := s.large[engine.Input] && s.desk.Recipe == nil || s.large[engine.Output]
	takesIt := s.sharing.hostKeepsIt && !s.sharing.tooLarge
	st.Share.Uploads, st.Share.CanUpload = large && takesIt, s.sharing.lengthy && takesIt
	st.Share.Open, st.Share.HasProgram = s.sharing.payload != nil, !s.program().isStarter()
	if st.Share.Open {
		st.Share.OnlyHere = s.isLoopback()
		st.Share.FileFirst = st.Share.OnlyHere || s.isFile() || s.sharing.lengthy && (st.Share.Link == "" || len(st.Share.Link) > unwieldyLink)
	}
}

// askHost asks once, and only when it matters, whether the host keeps short
// links. The question carries nothing of the user's.
func (s *Session) askHost() {
	if s.sharing.asked || s.isFile() || s.platform.Edition == Embedded {
		return
	}
	s.sharing.asked = true
	var keeps bool
	var status int
	s.platform.Go(func() { keeps, status = s.platform.Host.Health() }, s.event(func() {
		s.sharing.asked, s.sharing.hostKeepsIt = status != 0 && status != 429 && status < 500, keeps
	}))
}

// MakeLink turns what the user sees into a link, and copies it.
func (s *Session) MakeLink() {
	defer s.publish()
	s.closeShare()
	s.state.Share.Practice = s.state.Practice.On
	s.makeLink(s.state.Share.Uploads)
}

// ShareProgram makes the link again, with the program or without it.
func (s *Session) ShareProgram(with bool) {
	defer s.publish()
	s.forget(handingLink)
	s.state.Share = Share{WithProgram: with, Practice: s.state.Share.Practice}
	s.makeLink(false)
}

// SharePractice changes only the link's query, so a short link needs no new upload.
func (s *Session) SharePractice(on bool) {
	defer s.publish()
	s.state.Share.Practice = on
	if s.state.Share.Link != "" {
		s.writeLink()
		s.CopyLink()
	}
}

func (s *Session) makeLink(mayUpload bool) {
	s.cancelCopy()
	s.pause()
	request := engine.ShareRequest{Recipe: s.desk.Recipe, View: s.state.View}
	if s.state.Picture.Current {
		request.View = request.View.Pinned(s.state.Picture.Value.Frame)
	}
	if p := s.program(); s.state.Share.WithProgram && !p.isStarter() {
		request.Program = link.Program{Problem: s.state.Problem.ID, Language: string(p.Language), Source: p.Source}
	}
	s.beginCopy()
	ask(s, packingLink, engine.Share, request, func(payload []byte) {
		s.sharing.payload, s.sharing.id = payload, ""
		s.writeLink()
		if mayUpload && s.sharing.lengthy {
			s.Upload()
		} else {
			s.CopyLink()
		}
	})
}

// writeLink takes nothing from the page's own query, which is this visit's.
func (s *Session) writeLink() {
	share := &s.state.Share
	page := s.base() + practiceQuery(share.Practice)
	share.Link, share.Warning = link.Stored(page, s.sharing.id), text.Message{}
	if s.sharing.id == "" {
		share.Link = link.Inline(page, s.sharing.payload)
	}
	s.sharing.lengthy = len(share.Link) > link.ComfortableLength
	switch {
	case len(share.Link) > longestLink:
		share.Link, share.Warning = "", text.New("share.tooLong")
	case s.isFile():
		share.Warning = text.New("share.local")
	case len(share.Link) > unwieldyLink:
		share.Warning = text.New("share.unwieldy", "length", len(share.Link))
	case s.sharing.lengthy:
		share.Warning = text.New("share.long", "length", len(share.Link))
	}
	share.Snippet = s.snippet(share.Link)
	if s.sharing.lengthy {
		s.askHost()
	}
}

// beginCopy does nothing if the click that began a copy is still being served.
func (s *Session) beginCopy() {
	if s.sharing.copying == nil {
		s.sharing.copying = s.platform.BeginCopy()
	}
}

func (s *Session) cancelCopy() {
	if s.sharing.copying != nil {
		s.sharing.copying.Cancel()
		s.sharing.copying = nil
	}
}

// CopyLink claims a copy only once the link is on the clipboard.
func (s *Session) CopyLink() {
	defer s.publish()
	share, url := &s.state.Share, s.state.Share.Link
	if url == "" {
		if !s.awaits(packingLink) && !s.awaits(handingLink) { // no link is on its way
			s.cancelCopy()
		}
		return
	}
	s.beginCopy()
	copying := s.sharing.copying
	s.sharing.copying = nil
	share.Remark = text.Message{}
	var err error
	s.later(handingLink, func() { err = copying.Finish(url) }, func() {
		share.Remark = text.New("copy.done")
		if err != nil {
			share.Remark = text.New("copy.denied")
			s.cue(SelectLink)
		}
	})
}

// Upload has the host keep the payload, for a short link.
func (s *Session) Upload() {
	defer s.publish()
	share, payload := &s.state.Share, s.sharing.payload
	if payload == nil {
		return
	}
	share.Link, share.Snippet, share.Warning, share.Remark, s.sharing.lengthy = "", "", text.Message{}, text.New("share.uploading"), false
	s.beginCopy()
	var id string
	var status int
	s.later(handingLink, func() { id, status = s.platform.Host.Upload(payload) }, func() {
		if _, parsed, fault := link.Parse(link.Stored("", id)); status/100 == 2 && fault == nil && parsed == id {
			s.sharing.id = id
			s.writeLink()
			s.CopyLink()
			return
		}
		s.cancelCopy()
		s.writeLink()
		s.sharing.tooLarge = status == 413
		share.Remark = text.New("share.uploadFailed", "why", hostTrouble(status), "status", status)
	})
}

// SaveLink saves the payload as a file.
func (s *Session) SaveLink() {
	if s.sharing.payload != nil {
		s.platform.Save(s.state.Problem.ID+".ringside", s.sharing.payload)
	}
}

// CloseShare closes the panel.
func (s *Session) CloseShare() {
	defer s.publish()
	s.closeShare()
}

// closeShare follows any change, because the link no longer shows what is seen.
// The choices of program and practice hold for one link.
func (s *Session) closeShare() {
	s.forget(packingLink)
	s.forget(handingLink)
	s.cancelCopy()
	s.sharing.payload, s.sharing.lengthy = nil, false
	s.state.Share = Share{Uploads: s.state.Share.Uploads}
}

// hostTrouble names what an HTTP status means to the user.
func hostTrouble(status int) text.Phrase {
	switch status {
	case 0:
		return "host.unreachable"
	case 404:
		return "host.unknown"
	case 413:
		return "host.tooLarge"
	case 429:
		return "host.busy"
	case 507:
		return "host.full"
	}
	return "host.failed"
}
