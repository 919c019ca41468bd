// Package request drops the replies to requests that are no longer wanted.
package request

// Latest tracks one kind of request, of which only the latest is wanted. Its zero
// value has none pending, so zeroing a struct of them cancels them all.
type Latest struct{ pending *Token }

// A Token stands for one request.
type Token struct{ owner *Latest }

// Start cancels the pending request, if any, and begins another.
func (l *Latest) Start() *Token {
	l.pending = &Token{l}
	return l.pending
}

// Cancel makes the pending request unwanted.
func (l *Latest) Cancel() { l.pending = nil }

// Pending reports whether a wanted request has yet to finish.
func (l *Latest) Pending() bool { return l.pending != nil }

// IsLatest reports whether the request is still wanted.
func (t *Token) IsLatest() bool { return t.owner.pending == t }

// Finish ends the request, and reports whether it was still wanted.
func (t *Token) Finish() bool {
	if !t.IsLatest() {
		return false
	}
	t.owner.Cancel()
	return true
}

// IfLatest starts a request, and returns the callback for its reply. That calls
// handle only if the request is still wanted.
func IfLatest[Reply any](l *Latest, handle func(Reply)) func(Reply) {
	token := l.Start()
	return func(reply Reply) {
		if token.Finish() {
			handle(reply)
		}
	}
}

// A Runner runs work, which may block, and after it done.
type Runner func(work, done func())

// Run starts a request that is some blocking work, and calls done after it if the request is still wanted.
func (l *Latest) Run(run Runner, work, done func()) {
	token := l.Start()
	run(work, func() {
		if token.Finish() {
			done()
		}
	})
}
