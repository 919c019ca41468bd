package asset_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/asset/assettest"
	"ringside/wasm/internal/codec"
)

const folder = assettest.Folder

type (
	reply  = assettest.Reply
	server = func(context.Context, asset.Request, reply) reply
)

func always(r reply) server { return func(context.Context, asset.Request, reply) reply { return r } }

func cut() error { return errors.New("reset") }

// stalls sends two bytes, and then nothing until the caller hangs up.
func stalls(ctx context.Context, _ asset.Request, r reply) reply {
	return reply{Status: r.Status, Body: r.Body[:2], Then: func() error {
		<-ctx.Done()
		return ctx.Err()
	}}
}

// expectLoad loads Clang, and expects an error and the bytes that the requests started from.
func expectLoad(t *testing.T, site *assettest.Site, loader *asset.Loader, wantErr error, wantFrom ...int) {
	t.Helper()
	loaded, err := loader.LoadOne(asset.Clang)
	synctest.Wait()
	var from []int
	for _, request := range site.TakeRequests() {
		from = append(from, request.From)
	}
	if err != wantErr || !slices.Equal(from, wantFrom) || err == nil && loaded.Content.Value != "clang" {
		t.Errorf("got %v and %v after requests from %v; want %v after %v", loaded, err, from, wantErr, wantFrom)
	}
}

func withSite(t *testing.T, test func(*testing.T, *assettest.Site, *asset.Loader)) {
	synctest.Test(t, func(t *testing.T) {
		site := new(assettest.Site)
		test(t, site, site.Loader(asset.Clang, asset.Tools))
	})
}

func scan(loader *asset.Loader) *asset.Loader {
	loader.Scan()
	return loader
}

func TestAnAssetIsDownloadedAndAnnouncedOnlyOnce(t *testing.T) {
	withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
		expectMissing := func(loader *asset.Loader, want int) {
			t.Helper()
			if got, err := loader.Missing(asset.Clang, asset.Tools); got != want || err != nil {
				t.Errorf("%d bytes are missing, %v; want %d", got, err, want)
			}
		}
		expectMissing(loader, 0)
		expectMissing(scan(loader), 14)
		expectLoad(t, site, loader, nil, 0)
		expectLoad(t, site, loader, nil)
		expectMissing(loader, 7)

		nextVisit := scan(site.Loader(asset.Clang, asset.Tools))
		expectMissing(nextVisit, 7)
		expectLoad(t, site, nextVisit, nil)
	})
}

func TestADamagedCopyIsReplaced(t *testing.T) {
	withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
		site.Put(site.URL(asset.Clang), codec.Opaque{Value: "(cla"})
		expectLoad(t, site, loader, nil, 0)
		expectLoad(t, site, site.Loader(asset.Clang), nil)
	})
}

func TestWhatFollowsACut(t *testing.T) {
	onRange := func(r reply) server {
		return func(_ context.Context, request asset.Request, usual reply) reply {
			if request.From > 0 {
				return r
			}
			return usual
		}
	}
	for name, c := range map[string]struct {
		serve server
		err   error
		from  []int
	}{
		"the rest":           {nil, nil, []int{3}},
		"ranges are ignored": {always(reply{Status: 200, Body: "(clang)"}), nil, []int{3}},
		"ranges are refused": {onRange(reply{Status: 416}), nil, []int{3, 0}},
		"ranges break":       {onRange(reply{Status: 206, Then: cut}), nil, []int{3, 0}},
		"ranges are empty":   {onRange(reply{Status: 206}), nil, []int{3, 0}},
		"a little more":      {onRange(reply{Status: 206, Body: "a", Then: cut}), asset.ErrCut, []int{3}},
		"an update":          {always(reply{Status: 404}), asset.ErrOutdated, []int{3}},
	} {
		t.Run(name, func(t *testing.T) {
			withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
				site.Serve = always(reply{Status: 200, Body: "(cl", Then: cut})
				expectLoad(t, site, loader, asset.ErrCut, 0)
				site.Serve = c.serve
				expectLoad(t, site, loader, c.err, c.from...)
			})
		})
	}
}

func TestARetryWhileOfflineLosesNothing(t *testing.T) {
	withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
		site.Serve = stalls
		start := time.Now()
		expectLoad(t, site, loader, asset.ErrCut, 0)
		if waited := time.Since(start); waited != time.Minute {
			t.Errorf("a silent connection was given %v", waited)
		}
		site.Serve = always(reply{})
		expectLoad(t, site, loader, asset.ErrCut, 2, 0)
		site.Serve = nil
		expectLoad(t, site, loader, nil, 2)
	})
}

func TestAnotherPageInItsPlaceIsNeitherKeptNorAskedOfTheCache(t *testing.T) {
	for _, body := range []string{"log in", strings.Repeat("log in", 99)} {
		withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
			site.Serve = always(reply{Status: 200, Body: body})
			expectLoad(t, site, loader, asset.ErrCut, 0)
			if keys := site.Keys(); len(keys) > 0 {
				t.Errorf("%q is stored", keys)
			}
			site.Serve = func(_ context.Context, request asset.Request, usual reply) reply {
				if !request.BypassCache {
					usual.Body = body
				}
				return usual
			}
			expectLoad(t, site, loader, nil, 0)
		})
	}
}

func TestAnUpdateOutweighsACut(t *testing.T) {
	for _, lost := range []asset.Name{asset.Clang, asset.Tools} {
		withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
			site.Serve = func(_ context.Context, request asset.Request, _ reply) reply {
				if request.URL != site.URL(lost) {
					return reply{Status: 503}
				}
				time.Sleep(time.Second)
				return reply{Status: 404}
			}
			if _, err := loader.Load(t.Context(), nil, asset.Clang, asset.Tools); err != asset.ErrOutdated {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestASecondCallerTakesOverFromOneThatLeaves(t *testing.T) {
	withSite(t, func(t *testing.T, site *assettest.Site, loader *asset.Loader) {
		site.Put(site.URL(asset.Tools), codec.Opaque{Value: "(tools)"})
		site.Serve = func(ctx context.Context, request asset.Request, usual reply) reply {
			if request.From == 0 {
				return stalls(ctx, request, usual)
			}
			return usual
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		var last asset.Progress
		left := make(chan error, 1)
		go func() {
			_, err := loader.Load(ctx, func(p asset.Progress) { last = p }, asset.Clang, asset.Tools)
			left <- err
		}()
		synctest.Wait()
		expectLoad(t, site, loader, nil, 0, 2)
		if err := <-left; err != context.DeadlineExceeded || last.Total != 7 || last.Received < 2 {
			t.Errorf("the first caller got %v, after %+v", err, last)
		}
	})
}

func TestOnlyWhatOtherBuildsOfThisSiteLeftIsStale(t *testing.T) {
	site := new(assettest.Site)
	derived := func(a, b asset.Name) string {
		key, _ := asset.DerivedKey("a name #1", asset.Loaded{URL: site.URL(a)}, asset.Loaded{URL: site.URL(b)})
		return key
	}
	if key, hasKey := asset.DerivedKey("a name", asset.Loaded{}, asset.Loaded{}); hasKey {
		t.Errorf("the one-file pages of all builds share the key %q", key)
	}
	kept := []string{"https://example.org/assets/old", site.URL(asset.Clang), derived("clang", "tools")}
	for _, key := range append([]string{folder + "old", derived("clang", "old")}, kept...) {
		site.Put(key, codec.Opaque{Value: ""})
	}
	site.Loader(asset.Clang, asset.Tools).DeleteStale()
	asset.NewLoader([]asset.Info{{Name: asset.Tools}}, site).DeleteStale()
	if got := site.Keys(); !slices.Equal(got, kept) {
		t.Errorf("got %q, want %q", got, kept)
	}
}

func TestEachCopyOfTheSiteSaysWhatItLacks(t *testing.T) {
	withSite(t, func(t *testing.T, site *assettest.Site, _ *asset.Loader) {
		expectLoad(t, site, site.Loader(asset.Tools), asset.ErrNotBuilt)
		expectLoad(t, site, asset.NewLoader([]asset.Info{{Name: asset.Tools}}, site), asset.ErrNotInOneFile)
		expectLoad(t, site, asset.NewLoader([]asset.Info{{Name: asset.Clang}}, site), nil)
	})
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	messages := []text.Message{asset.Progress{Received: 1, Total: 2}.Message()}
	for _, err := range []error{asset.ErrCut, asset.ErrOutdated, asset.ErrNotBuilt, asset.ErrNotInOneFile, asset.ErrNotStored} {
		messages = append(messages, asset.Explain(err))
	}
	for _, language := range text.Languages() {
		for _, message := range messages {
			if got := text.Load(language, asset.Texts).Say(message); strings.Contains(got, "⟦") {
				t.Errorf("%s: %s", language, got)
			}
		}
	}
}
