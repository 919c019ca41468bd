package judgeclient

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/asset/assettest"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
)

type fixture struct {
	*Client
	site assettest.Site

	mu  sync.Mutex
	log []string
}

func (f *fixture) note(entry string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.log = append(f.log, entry)
}

// runJob answers with the name of the standard library, unless the source says otherwise.
func (f *fixture) runJob(ctx context.Context, r protocol.JobRequest, deliver func(protocol.Report)) (rpc.None, error) {
	switch r.Job.Source {
	case "fail":
		return rpc.None{}, errors.New("no memory")
	case "hang":
		<-ctx.Done()
		f.note("cancelled")
	}
	deliver(protocol.Report{State: protocol.Done, Headline: text.New(r.Assets[asset.Stdlib].Content.Value.(string))})
	return rpc.None{}, nil
}

func withClient(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := new(fixture)
		loader := f.site.Loader(protocol.AssetsFor(source.Python)...)
		loader.Scan()
		synctest.Wait()
		f.Client = New(loader, &local.Worker{Schedule: func(e local.Event) { go e.Run() }, NewServer: func() *rpc.Server {
			server := rpc.NewServer()
			protocol.RunJob.Handle(server, f.runJob)
			return server
		}})
		test(t, f)
	})
}

// expect runs a job for a while, and expects the keys of its headlines, with a ! for each that offers a retry.
func (f *fixture) expect(t *testing.T, code string, want ...string) {
	t.Helper()
	f.Start(protocol.Job{Language: source.Python, Source: code}, func(r protocol.Report) {
		if r.Retry {
			r.Headline.Key += "!"
		}
		f.note(r.Headline.Key)
	})
	time.Sleep(10 * time.Second)
	f.mu.Lock()
	defer f.mu.Unlock()
	if got := slices.Compact(f.log); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	f.log = nil
}

func slowly(status int) func(context.Context, asset.Request, assettest.Reply) assettest.Reply {
	return func(_ context.Context, _ asset.Request, usual assettest.Reply) assettest.Reply {
		time.Sleep(time.Second)
		usual.Status = status
		return usual
	}
}

var starting, breakdown = protocol.Starting().Headline.Key, protocol.Breakdown("").Headline.Key

func TestOnlyTheFirstJobDownloads(t *testing.T) {
	withClient(t, func(t *testing.T, f *fixture) {
		f.site.Serve = slowly(200)
		if got := f.Availability(source.Python); got.DownloadBytes != 36 || got.Reason.Key != "" {
			t.Errorf("got %+v", got)
		}
		f.expect(t, "", "asset.downloading", starting, "stdlib")
		f.expect(t, "", starting, "stdlib")
		if got := f.Availability(source.Python).DownloadBytes; got != 0 {
			t.Errorf("%d bytes are still announced", got)
		}
		if got := f.Availability(source.CPP).Reason.Key; got != "asset.notBuilt" {
			t.Errorf("a missing compiler gives %q", got)
		}
	})
}

func TestARetryIsOfferedOnlyWhereItCanHelp(t *testing.T) {
	withClient(t, func(t *testing.T, f *fixture) {
		f.site.Serve = slowly(404)
		f.expect(t, "", "asset.downloading", "asset.outdated")
		f.site.Serve = slowly(503)
		f.expect(t, "", "asset.downloading", "asset.cut!")
		f.site.Serve = slowly(200)
		f.expect(t, "fail", "asset.downloading", starting, breakdown+"!")
	})
}

func TestAStoppedJobEndsInTheWorkerAndDeliversNothing(t *testing.T) {
	withClient(t, func(t *testing.T, f *fixture) {
		f.site.Serve = slowly(200)
		f.expect(t, "hang", "asset.downloading", starting)
		f.Stop()
		synctest.Wait()
		f.expect(t, "", "cancelled", starting, "stdlib")
	})
}
