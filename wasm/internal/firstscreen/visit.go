//go:build !js

package firstscreen

import (
	"reflect"

	"ringside/solvers/link"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/workstore"
)

// A visit is a first one, on a platform with a real engine, an empty store and a
// clock that stands still.
type visit struct {
	session.Host // of which only the address is asked
	address      string
	pending      []func()
	engine       *engine.Engine
	listener     client.Listener
}

// open returns a session at an address, with its state before anything has answered and after all has.
func open(query, fragment, language string, in Room) (s *session.Session, waiting, solved *session.State) {
	v := &visit{address: base + query + fragment, engine: engine.New(link.Native)}
	s = session.New(session.Platform{
		Clock: stillClock{}, Engine: v, Host: v, Store: workstore.Nowhere{}, Deflater: link.Native,
		Go:   func(work, done func()) { v.pending = append(v.pending, work, done) },
		Note: func() string { return "" }, SetNote: func(string) {},
		Render: func(state *session.State) { solved = state },
	}, language)
	s.Resize(in.Width, in.Height)
	s.Open(fragment)
	waiting = solved
	for i := 0; i < len(v.pending); i++ {
		v.pending[i]()
	}
	return s, waiting, solved
}

func (v *visit) Address() string { return v.address }

func (v *visit) Start(listener client.Listener) error {
	v.listener, v.pending = listener, append(v.pending, listener.Ready)
	return nil
}

func (v *visit) Post(call string, request any) {
	v.pending = append(v.pending, func() { v.listener.Replied(decoderOf(v.engine.Handle(call, decoderOf(request)))) })
}

func (v *visit) Stop() {}

func decoderOf(value any) func(into any) {
	return func(into any) { reflect.ValueOf(into).Elem().Set(reflect.ValueOf(value)) }
}

type stillClock struct{}

func (stillClock) Now() int64                     { return 0 }
func (c stillClock) NewTimer(func()) client.Timer { return c }
func (stillClock) Reset(int)                      {}
func (stillClock) Stop()                          {}
