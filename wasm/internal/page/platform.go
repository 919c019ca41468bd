//go:build js

package page

import (
	"time"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/judgeclient"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/workstore"
)

// platform gives the session a real browser.
func platform(render func(*session.State)) session.Platform {
	const tabStateKey = "ringside.tab"
	judge := judgeclient.New(browser.Assets(), browser.ToolsWorker())
	return session.Platform{
		Clock: browserClock{},
		Go: func(work, done func()) {
			go func() {
				work()
				done()
			}()
		},
		Engine: browser.EngineWorker(), NewToolsWorker: browser.ToolsWorker, Judge: judge, Recorder: judge.Debugger(),
		ClassJudge: judgeclient.New(browser.Assets(), browser.ToolsWorker()),
		Host:       host{}, Windows: browser.OnWindows(), Embedded: isEmbedded(), HasEmbedPage: !isEmbedded() && !browser.IsOneFile(),

		Database: &browser.IndexedDB{Database: "ringside", Name: "draft"}, Deflater: browser.Deflater,
		NewTabID: browser.RandomWord(), Persist: browser.PersistStorage,
		TabState: workstore.TabState{
			Load: func() string { return browser.SessionStorage.Get(tabStateKey) },
			Save: func(state string) { browser.SessionStorage.Set(tabStateKey, state) },
		},

		BeginCopy: func() share.PendingCopy { return browser.BeginCopy() },
		Save:      func(name string, content []byte) { browser.Save(name, "application/octet-stream", content) },
		Render:    render,
	}
}

type browserClock struct{}

func (browserClock) Now() int64                       { return time.Now().UnixMilli() }
func (browserClock) NewTimer(fire func()) clock.Timer { return browser.NewTimer(fire) }

// host uses the protocol in docs/hosting.md.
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

// fetch treats a reply that was cut short as no reply.
func fetch(url string, body []byte) (status int, reply []byte) {
	status, reply, err := browser.Fetch(url, body)
	if err != nil {
		return 0, nil
	}
	return status, reply
}

func fileOf(blob browser.Blob) session.PickedFile {
	return session.PickedFile{Name: blob.Name(), Size: blob.Size(), Read: blob.Read, Blob: blob.Opaque()}
}

func filesOf(list func() []browser.Blob) func() []session.PickedFile {
	return func() (files []session.PickedFile) {
		for _, blob := range list() {
			files = append(files, fileOf(blob))
		}
		return files
	}
}

// onFiles handles a file picker.
func onFiles(picker node, open func(list func() []session.PickedFile)) {
	picker.On("change", func(event) {
		if blobs := browser.PickedFiles(picker.Element()); len(blobs) > 0 {
			open(filesOf(func() []browser.Blob { return blobs }))
		}
	})
}
