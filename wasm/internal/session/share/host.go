package share

import (
	"ringside/solvers/link"
	"ringside/solvers/text"
)

// Host is the server that the page came from. A status is HTTP's, or 0 for no
// reply. All methods but Address block.
type Host interface {
	Address() string // the page's
	Health() (keepsLinks bool, status int)
	Upload(payload []byte) (id string, status int)
	Download(id string) (payload []byte, status int)
}

// hostInfo is what is known of the host's short links.
type hostInfo struct {
	asked, keepsLinks bool
	tooLarge          bool // it has refused the present texts
}

func (m *Model) base() Base { return BaseOf(m.env.Host.Address()) }

// askHost asks whether the host keeps short links, until it gets a lasting answer.
// The question carries nothing of the user's.
func (m *Model) askHost() {
	if m.host.asked || m.base().isFile() {
		return
	}
	m.host.asked = true
	var keeps bool
	var status int
	m.env.Go(func() { keeps, status = m.env.Host.Health() }, func() {
		m.host.asked, m.host.keepsLinks = status != 0 && status != 429 && status < 500, keeps
	})
}

// Upload has the host keep the payload, for a short link.
func (m *Model) Upload() {
	defer m.env.Changed()
	p, payload := &m.panel, m.panel.payload
	if payload == nil || p.packing.Pending() {
		return
	}
	p.Link, p.Snippet, p.Warning, p.Remark, p.isLong = "", "", text.Message{}, text.New("share.uploading"), false
	m.beginCopy()
	var id string
	var status int
	p.sending.Run(m.env.Go, func() { id, status = m.env.Host.Upload(payload) }, func() {
		if _, parsed, fault := link.Parse(link.Stored("", id)); status/100 == 2 && fault == nil && parsed == id {
			p.shortID = id
			m.writeLink()
			m.CopyLink()
			return
		}
		m.cancelCopy()
		m.writeLink()
		m.host.tooLarge = status == 413
		p.Remark = text.New("share.uploadFailed", "why", ExplainStatus(status), "status", status)
	})
}

// ExplainStatus says what the host's HTTP status means to the user.
func ExplainStatus(status int) text.Phrase {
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
