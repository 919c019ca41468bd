package rpc

import (
	"context"
	"errors"
	"sync"

	"ringside/wasm/internal/codec"
)

// Server is the answering end of a worker that is written in Go.
type Server struct {
	handlers map[string]handler

	mu      sync.Mutex
	cancels map[int]context.CancelFunc // of the calls under way
}

type handler func(ctx context.Context, request any, progress func(any)) (reply any, err error)

// NewServer returns a server with no methods.
func NewServer() *Server {
	return &Server{handlers: map[string]handler{}, cancels: map[int]context.CancelFunc{}}
}

// Handle has the server answer the method. The context ends when the caller cancels, which
// a worker hears only while the handler waits. The caller gets only the text of an error.
func (m Stream[Request, Progress, Reply]) Handle(s *Server, handle func(ctx context.Context, request Request, progress func(Progress)) (Reply, error)) {
	s.handlers[m.name] = func(ctx context.Context, data any, progress func(any)) (any, error) {
		var request Request
		if err := codec.Decode(data, &request); err != nil {
			return nil, err
		}
		return handle(ctx, request, func(p Progress) { progress(p) })
	}
}

// Answer is Handle for a function that neither waits for long nor fails.
func (m Stream[Request, Progress, Reply]) Answer(s *Server, answer func(Request) Reply) {
	m.Handle(s, func(_ context.Context, request Request, _ func(Progress)) (Reply, error) { return answer(request), nil })
}

// Receive takes the client's messages in their order, and does not wait. It returns the
// work that a message asks for, which may wait, and which answers through post.
func (s *Server) Receive(m Message, post func(Message)) (work func()) {
	if m.Kind == KindCancel {
		s.end(m.ID)
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancels[m.ID] = cancel
	send := func(kind Kind, value any) {
		if ctx.Err() == nil {
			post(Message{Kind: kind, ID: m.ID, Value: codec.Encode(value)})
		}
	}
	return func() {
		defer s.end(m.ID)
		if reply, err := s.call(ctx, m, func(progress any) { send(KindProgress, progress) }); err != nil {
			send(KindError, err.Error())
		} else {
			send(KindReply, reply)
		}
	}
}

func (s *Server) call(ctx context.Context, m Message, progress func(any)) (any, error) {
	handle, known := s.handlers[m.Method]
	if !known {
		return nil, errors.New("there is no method " + m.Method)
	}
	return handle(ctx, m.Value, progress)
}

func (s *Server) end(id int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel, underWay := s.cancels[id]; underWay {
		cancel()
		delete(s.cancels, id)
	}
}
