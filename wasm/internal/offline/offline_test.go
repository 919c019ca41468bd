package offline_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/asset/assettest"
	"ringside/wasm/internal/offline"
)

// A browser visits one site, whose build may change between visits.
type browser struct {
	assettest.Site
	copyOf           string // the build that opens without a network
	noWorker, wanted bool
	assets           *asset.Loader
}

func (b *browser) HasCopy() bool { return b.copyOf != "" }

func (b *browser) Install() bool {
	if !b.noWorker {
		b.copyOf = b.Build
	}
	return b.copyOf == b.Build
}

func (b *browser) visit(build string, more ...asset.Name) *offline.Model {
	b.Build = build
	b.assets = b.Loader(append(more, asset.Clang, asset.Tools)...)
	model := offline.New(offline.Env{Assets: b.assets, Worker: b, KeepsAll: b.wanted, KeepAll: func() { b.wanted = true }, Changed: func() {}})
	model.Start()
	return model
}

func (b *browser) use(name asset.Name) {
	_, _ = b.assets.LoadOne(name)
	synctest.Wait()
}

func (b *browser) expect(t *testing.T, model *offline.Model, note, copyOf string, stored ...string) {
	t.Helper()
	var got []string
	for _, key := range b.Keys() {
		got = append(got, strings.TrimSuffix(strings.TrimPrefix(key, assettest.Folder), ".bin"))
	}
	st := model.State()
	if st.Note.Key != note || st.Busy || st.Ready != (note == "offline.ready") || b.copyOf != copyOf || !slices.Equal(got, stored) {
		t.Errorf("got %+v, a copy of %q and %q; want %q, %q and %q", st, b.copyOf, got, note, copyOf, stored)
	}
	for _, language := range text.Languages() {
		if said := text.Load(language, asset.Texts, offline.Texts).Say(st.Note); note != "" && strings.Contains(said, "⟦") {
			t.Errorf("%s: %s", language, said)
		}
	}
}

func inBrowser(t *testing.T, test func(*testing.T, *browser)) {
	synctest.Test(t, func(t *testing.T) { test(t, new(browser)) })
}

func TestAVisitKeepsThePageAndFetchesNothingMore(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) { b.expect(t, b.visit("1"), "", "1") })
}

func TestDownloadStoresEverythingForThisAndLaterReleases(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		model := b.visit("1")
		b.use(asset.Tools)
		model.Download()
		b.expect(t, model, "offline.ready", "1", "clang-1", "tools-1")
		b.expect(t, b.visit("1"), "offline.ready", "1", "clang-1", "tools-1")
		if requests := b.TakeRequests(); len(requests) != 2 {
			t.Errorf("the requests were %v", requests)
		}
		b.expect(t, b.visit("2", asset.Python), "offline.ready", "2", "clang-2", "python-2", "tools-2")
	})
}

func TestANewReleaseTakesOverOnlyWithAllThatTheOldOneHad(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		b.visit("1")
		b.use(asset.Tools)
		b.Serve = func(context.Context, asset.Request, assettest.Reply) assettest.Reply { return assettest.Reply{} }
		b.expect(t, b.visit("2"), "asset.cut", "1", "tools-1")
		b.Serve, b.noWorker = nil, true
		b.expect(t, b.visit("2"), "offline.older", "1", "tools-1", "tools-2")
		b.noWorker = false
		b.expect(t, b.visit("2"), "", "2", "tools-2")
	})
}

func TestWithoutAWorkerThePageSaysThatItNeedsItsHost(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		b.noWorker = true
		b.visit("1")
		b.use(asset.Tools)
		model := b.visit("2")
		b.expect(t, model, "", "")
		model.Download()
		b.expect(t, model, "offline.needsHost", "", "clang-2", "tools-2")
	})
}

func TestAFullDiskIsSaidAndCostsNoSecondDownload(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		model := b.visit("1")
		b.Full = true
		model.Download()
		b.expect(t, model, "asset.notStored", "1")
		synctest.Wait()
		b.TakeRequests()
		b.Full = false
		model.Download()
		b.expect(t, model, "offline.ready", "1", "clang-1", "tools-1")
		if requests := b.TakeRequests(); len(requests) > 0 {
			t.Errorf("the second attempt asked for %v", requests)
		}
	})
}

func TestADownloadShowsProgressIgnoresASecondClickAndCanBeCancelled(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		model := b.visit("1")
		b.Serve = func(ctx context.Context, _ asset.Request, usual assettest.Reply) assettest.Reply {
			return assettest.Reply{Status: usual.Status, Body: usual.Body[:2], Then: func() error {
				<-ctx.Done()
				return ctx.Err()
			}}
		}
		go model.Download()
		time.Sleep(time.Second)
		synctest.Wait()
		model.Download()
		if st := model.State(); !st.Busy || st.Progress != (asset.Progress{Received: 4, Total: 14}) {
			t.Errorf("got %+v", st)
		}
		model.Cancel()
		synctest.Wait()
		b.expect(t, model, "", "1")
		b.expect(t, b.visit("1"), "", "1")
	})
}
