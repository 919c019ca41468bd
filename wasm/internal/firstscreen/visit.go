//go:build !js

package firstscreen

import (
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/workstore"
)

// A visit is a first one, on a platform with a real engine, an empty store and a
// clock that stands still.
type visit struct {
	share.Host     // of which only Address is called
	protocol.Judge // of which only Availability is called
	address        string
	pending        []func()
}

// open returns a session at an address, with its state before anything has answered and after all has.
func open(query, fragment, locale string, size PictureSize) (s *session.Session, waiting, solved *session.State) {
	v := &visit{address: base + query + fragment}
	worker := &local.Worker{
		NewServer: func() *rpc.Server { return engine.NewServer(link.Native) },
		Schedule:  func(e local.Event) { v.pending = append(v.pending, e.Run) },
	}
	s = session.New(session.Platform{
		Clock: stillClock{}, Engine: worker, NewToolsWorker: func() rpc.Worker { return &local.Worker{} }, Host: v, Judge: v,
		Database: workstore.NopDatabase{}, Deflater: link.Native, TabState: workstore.NopTabState,
		Go:     func(work, done func()) { v.pending = append(v.pending, work, done) },
		Render: func(state *session.State) { solved = state },
	}, locale)
	s.Resize(size.Width, size.Height)
	s.Open(fragment)
	waiting = solved
	for i := 0; i < len(v.pending); i++ {
		v.pending[i]()
	}
	return s, waiting, solved
}

func (v *visit) Address() string { return v.address }

func (*visit) Availability(source.Language) protocol.Availability { return protocol.Availability{} }

type stillClock struct{}

func (stillClock) Now() int64                    { return 0 }
func (c stillClock) NewTimer(func()) clock.Timer { return c }
func (stillClock) Reset(int)                     {}
func (stillClock) Stop()                         {}
