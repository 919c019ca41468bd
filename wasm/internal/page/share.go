//go:build js

package page

import (
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// sharePanel turns what the user sees into a link, a short link or a file.
type sharePanel struct {
	*page
	remark, warning *remark
	payload         []byte // nil while the panel is closed
	serial          int    // counts closings, so that a late reply is dropped

	probed, hostStores bool
	// uploads is set while the Share button says that it uploads.
	uploads bool
}

// Chromium refuses a longer address.
const longestLink = 2 << 20

func newSharePanel(p *page) *sharePanel {
	s := &sharePanel{page: p, remark: p.newRemark("share-remark"), warning: p.newRemark("share-warning")}
	onClick("share", s.share)
	onClick("share-copy", s.copyLink)
	onClick("share-upload", s.upload)
	onClick("share-file", func() { browser.Save(p.problem.ID+".ringside", "application/octet-stream", s.payload) })
	onClick("share-close", s.close)
	on("share-link", "focus", func(event) { byID("share-link").Call("select") })
	p.retell = append(p.retell, s.announceUpload)
	return s
}

func (s *sharePanel) share() {
	s.stage.pause()
	s.close()
	serial, agreed := s.serial, s.uploads
	request := engine.ShareRequest{Recipe: s.input.current.recipe, View: s.stage.view}
	askAloud(s.page, "status.sharing", engine.Share, request, func(payload []byte) {
		if serial != s.serial {
			return
		}
		s.payload = payload
		show("share-panel", true)
		if agreed && len(link.Inline(browser.Location().Href(), payload)) > link.ComfortableLength {
			s.upload()
		} else {
			s.offerInline()
			s.copyLink()
		}
	})
}

func (s *sharePanel) offerInline() {
	url := link.Inline(browser.Location().Href(), s.payload)
	switch {
	case len(url) > longestLink:
		s.warning.tell(text.New("share.tooLong"))
		url = ""
	case len(url) > link.ComfortableLength:
		s.warning.tell(text.New("share.long", "length", len(url)))
	case browser.Location().Protocol() == "file:":
		s.warning.tell(text.New("share.local"))
	}
	if url == "" || len(url) > link.ComfortableLength {
		s.probeHost()
	}
	setValue("share-link", url)
	s.showUploadOffer()
}

func (s *sharePanel) showUploadOffer() {
	key := s.warning.message.Key
	withdraw("share-upload", !s.hostStores || (key != "share.long" && key != "share.tooLong"), "share-copy")
}

func (s *sharePanel) copyLink() {
	if url := valueOf("share-link"); url != "" {
		s.remark.copy(url, "copy.denied", byID("share-link").Focus)
	}
}

func (s *sharePanel) upload() {
	serial, payload := s.serial, s.payload
	s.warning.clear()
	s.showUploadOffer()
	setValue("share-link", "")
	s.remark.tell(text.New("share.uploading"))
	go func() {
		status, reply, err := browser.Fetch("api/links", payload)
		if serial != s.serial {
			return
		}
		url := link.Stored(browser.Location().Href(), browser.JSONField(reply, "id"))
		if _, _, fault := link.Parse(url); err != nil || status/100 != 2 || fault != nil {
			s.offerInline()
			s.remark.tell(text.New("share.uploadFailed", "why", hostTrouble(status), "status", status))
			return
		}
		setValue("share-link", url)
		s.copyLink()
	}()
}

// hostTrouble names what an HTTP status means to the user; 0 is no reply.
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

// close is called on any change, because the link no longer shows what is seen.
func (s *sharePanel) close() {
	if s.serial++; s.payload == nil {
		return
	}
	s.payload = nil
	withdraw("share-panel", true, "share")
	setValue("share-link", "")
	s.remark.clear()
	s.warning.clear()
}

// announceUpload has the Share button say beforehand whether it will upload.
func (s *sharePanel) announceUpload() {
	large := (s.input.box.large && s.input.current.recipe == nil) || s.check.box.large
	if large {
		s.probeHost()
	}
	key := "share.button"
	if s.uploads = large && s.hostStores; s.uploads {
		key = "share.uploadButton"
	}
	setText("share-label", s.words.Text(key))
}

// probeHost asks once, and only when it matters, whether the host keeps short
// links. The question carries nothing of the user's.
func (s *sharePanel) probeHost() {
	if s.probed || browser.Location().Protocol() == "file:" {
		return
	}
	s.probed = true
	go func() {
		_, reply, err := browser.Fetch("api/health", nil)
		s.probed = err == nil
		s.hostStores = browser.JSONField(reply, "service") == "ringside" && browser.JSONField(reply, "links") == "true"
		if s.hostStores {
			s.announceUpload()
			s.showUploadOffer()
		}
	}()
}
