//go:build js

package page

import (
	"cmp"
	"time"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/remote"
	"ringside/wasm/internal/session"
)

// platform gives the session a real browser.
func platform(render func(*session.State)) session.Platform {
	const tabNote = "ringside.tab"
	return session.Platform{
		Clock: clock{},
		Go: func(work, done func()) {
			go func() {
				work()
				done()
			}()
		},
		Engine: browser.NewWorker("module"), Tutor: browser.NewWorker("tutor"), Packer: browser.NewWorker("module"),
		Lab: remote.New(), Host: host{}, Windows: browser.OnWindows(), Edition: edition(),

		Store: &browser.Store{Database: "ringside", Name: "draft"}, Deflater: browser.Deflater,
		Note:    func() string { return cmp.Or(browser.TabNotes.Get(tabNote), browser.RandomWord()) },
		SetNote: func(note string) { browser.TabNotes.Set(tabNote, note) },

		BeginCopy: func() session.PendingCopy { return browser.BeginCopy() },
		Save:      func(name string, content []byte) { browser.Save(name, "application/octet-stream", content) },
		Render:    render,
	}
}

type clock struct{}

func (clock) Now() int64                        { return time.Now().UnixMilli() }
func (clock) NewTimer(fire func()) client.Timer { return browser.NewTimer(fire) }

// host speaks the protocol in docs/hosting.md.
type host struct{}

func (host) Address() string { return browser.Location().Href() }

func (host) Health() (keepsLinks bool, status int) {
	status, reply := fetch("api/health", nil)
	return browser.JSONField(reply, "service") == "ringside" && browser.JSONField(reply, "links") == "true", status
}

func (host) Upload(payload []byte) (id string, status int) {
	status, reply := fetch("api/links", payload)
	return browser.JSONField(reply, "id"), status
}

func (host) Download(id string) (payload []byte, status int) {
	status, payload = fetch("api/links/"+id, nil)
	return payload, status
}

// fetch takes a reply that was cut short for none.
func fetch(url string, body []byte) (status int, reply []byte) {
	status, reply, err := browser.Fetch(url, body)
	if err != nil {
		return 0, nil
	}
	return status, reply
}

func fileOf(blob browser.Blob) session.File {
	return session.File{Name: blob.Name(), Size: blob.Size(), Read: blob.Read}
}

func filesOf(list func() []browser.Blob) func() []session.File {
	return func() (files []session.File) {
		for _, blob := range list() {
			files = append(files, fileOf(blob))
		}
		return files
	}
}

// onFiles handles a file picker.
func onFiles(picker node, open func(list func() []session.File)) {
	picker.On("change", func(event) {
		if blobs := browser.PickedFiles(picker.Element()); len(blobs) > 0 {
			open(filesOf(func() []browser.Blob { return blobs }))
		}
	})
}
