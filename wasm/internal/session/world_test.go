//go:build !js

package session

import (
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/tutor"
	"ringside/wasm/internal/workstore"
)

// A world is a browser in which nothing happens until a test says so. Its
// engines are real.
type world struct {
	t       *testing.T
	now     int64
	store   store
	links   map[string][]byte // that the host keeps
	offline bool
	address string
	edition Edition
	// The host's next replies to a question about its health, or to an upload, if not the usual.
	statuses []int
	pending  []*happening
	timers   []*timer
	tabs     int
}

// A happening is a reply, or some waiting work, that is yet to take place.
type happening struct {
	tab  *tab
	kind string // an engine's call, "work" or "done"
	run  func()
	// crash takes the place of an engine's reply.
	crash func()
}

func newWorld(t *testing.T) *world {
	return &world{t: t, now: 1.7e12, store: store{values: map[string][]byte{}}, links: map[string][]byte{}, address: "https://example.org/"}
}

func (w *world) take(i int) *happening {
	h := w.pending[i]
	w.pending = slices.Delete(w.pending, i, i+1)
	return h
}

// settle lets all happen, in order, but what is of the given kinds.
func (w *world) settle(but ...string) {
	for {
		i := slices.IndexFunc(w.pending, func(h *happening) bool { return !slices.Contains(but, h.kind) })
		if i < 0 {
			return
		}
		w.take(i).run()
	}
}

// wait moves the clock on, and fires the timers on the way.
func (w *world) wait(milliseconds int64) {
	for end := w.now + milliseconds; ; {
		var next *timer
		for _, t := range w.timers {
			if t.due != 0 && t.due <= end && !t.tab.closed && (next == nil || t.due < next.due) {
				next = t
			}
		}
		if next == nil {
			w.now = end
			return
		}
		w.now, next.due = next.due, 0
		next.fire()
	}
}

type timer struct {
	tab  *tab
	due  int64
	fire func()
}

func (t *timer) Reset(milliseconds int) { t.due = t.tab.now + int64(milliseconds) }
func (t *timer) Stop()                  { t.due = 0 }

type store struct {
	values map[string][]byte
	broken bool
}

var errBroken = errors.New("broken")

func (s *store) Keys() ([]string, error) {
	if s.broken {
		return nil, errBroken
	}
	return slices.Sorted(maps.Keys(s.values)), nil
}

func (s *store) Get(keys []string) (values [][]byte, err error) {
	if s.broken {
		return nil, errBroken
	}
	for _, key := range keys {
		values = append(values, s.values[key])
	}
	return values, nil
}

func (s *store) Write(put map[string][]byte, remove []string) error {
	if s.broken {
		return errBroken
	}
	maps.Copy(s.values, put)
	for _, key := range remove {
		delete(s.values, key)
	}
	return nil
}

// A tab is one load of the page.
type tab struct {
	*world
	*Session
	shown  *State
	cues   []Cue
	watch  func(*State)
	note   string
	closed bool
	saved  map[string][]byte
	copied string
	lab    fakeLab

	openCopies int
}

type pendingCopy struct{ tab *tab }

func (c pendingCopy) Cancel() { c.tab.openCopies-- }

func (c pendingCopy) Finish(text string) error {
	c.tab.openCopies--
	c.tab.copied = text
	return nil
}

// open loads the page in a new tab, and lets nothing happen yet.
func (w *world) open(fragment string) *tab {
	w.tabs++
	return w.load("tab"+strconv.Itoa(w.tabs), fragment)
}

func (w *world) load(note, fragment string) *tab {
	b := &tab{world: w, note: note, saved: map[string][]byte{}, watch: func(*State) {}}
	b.Session = New(Platform{
		Clock: b, Engine: &worker{tab: b, load: newEngine}, Tutor: &worker{tab: b, load: newTutor}, Packer: &worker{tab: b, load: newEngine},
		Lab: &b.lab, Host: host{w}, Edition: w.edition,
		Go: func(work, done func()) {
			b.expectThat("work", func() {
				work()
				b.expectThat("done", done)
			})
		},
		Store: &w.store, Deflater: link.Native, Note: func() string { return note }, SetNote: func(note string) { b.note = note },
		BeginCopy: func() PendingCopy {
			b.openCopies++
			return pendingCopy{b}
		},
		Save: func(name string, content []byte) { b.saved[name] = content },
		Render: func(state *State) {
			b.shown, b.cues = state, append(b.cues, state.Cues...)
			b.watch(state)
		},
	}, "en")
	b.Resize(700, 400)
	b.Open(fragment)
	return b
}

// visit is open, with all settled.
func (w *world) visit(fragment string) *tab {
	b := w.open(fragment)
	w.settle()
	return b
}

// close is as a browser does it: the writes that have begun go through, and nothing else.
func (b *tab) close() {
	b.Hide()
	for i := 0; i < len(b.pending); {
		if b.pending[i].tab != b {
			i++
		} else if h := b.take(i); h.kind == "work" {
			h.run()
		}
	}
	b.closed = true
}

func (b *tab) reload() *tab {
	b.close()
	next := b.load(b.note, b.shown.Address)
	b.settle()
	return next
}

func (b *tab) expectThat(kind string, run func()) *happening {
	h := &happening{tab: b, kind: kind, run: run}
	b.pending = append(b.pending, h)
	return h
}

func (b *tab) Now() int64 { return b.now }

func (b *tab) NewTimer(fire func()) client.Timer {
	b.timers = append(b.timers, &timer{tab: b, fire: fire})
	return b.timers[len(b.timers)-1]
}

type handler = func(call string, decode func(into any)) any

func newEngine() handler { return engine.New(link.Native).Handle }
func newTutor() handler  { return new(tutor.Tutor).Handle }

type worker struct {
	tab      *tab
	load     func() handler
	handle   handler
	listener client.Listener
	next     *happening
}

func (w *worker) Start(listener client.Listener) error {
	w.handle, w.listener = w.load(), listener
	w.next = w.tab.expectThat("ready", listener.Ready)
	return nil
}

func (w *worker) Post(call string, request any) {
	into := func(value any) func(any) {
		return func(target any) { reflect.ValueOf(target).Elem().Set(reflect.ValueOf(value)) }
	}
	w.next = w.tab.expectThat(call, func() { w.listener.Replied(into(w.handle(call, into(request)))) })
	w.next.crash = w.listener.Crashed
}

func (w *worker) Stop() {
	w.tab.pending = slices.DeleteFunc(w.tab.pending, func(h *happening) bool { return h == w.next })
}

type host struct{ *world }

func (h host) Address() string { return h.address }

func (h host) status() (status int) {
	if len(h.statuses) == 0 {
		return 200
	}
	status, h.statuses = h.statuses[0], h.statuses[1:]
	return status
}

func (h host) Health() (bool, int) {
	status := h.status()
	return status == 200, status
}

func (h host) Upload(payload []byte) (string, int) {
	if status := h.status(); status != 200 {
		return "", status
	}
	id := strings.Repeat("0", 31) + strconv.Itoa(len(h.links))
	h.links[id] = payload
	return id, 201
}

func (h host) Download(id string) ([]byte, int) {
	if h.offline {
		return nil, 0
	}
	return h.links[id], 200
}

// fakeLab delivers what a test tells it to, even after it was stopped.
type fakeLab struct {
	jobs    []protocol.Job
	deliver func(protocol.Report)
	running bool
}

func (*fakeLab) Supply(source.Language) protocol.Supply { return protocol.Supply{} }
func (l *fakeLab) Stop()                                { l.running = false }

func (l *fakeLab) Start(job protocol.Job, deliver func(protocol.Report)) {
	l.jobs, l.deliver, l.running = append(l.jobs, job), deliver, true
}

// What a user does and sees.

const (
	in, out = engine.Input, engine.Output

	w1, w1Answer = "4 2\nPHFH\n1 F\n2 P\n", "FFH\n"
	phfSample    = "5 3\nPHFPP\n5 H\n4 F\n5 P\n"
	rpsSample    = "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n"
	joiInput     = "3\njoo\n"
)

var english, pageWords = solvers.Catalogue("en"), solvers.Catalogue("en", os.DirFS("../page"))

// fill selects all of a text and replaces it.
func (b *tab) fill(doc engine.Doc, text string) {
	b.Type(doc, largetext.Range{To: len(b.shown.Texts[doc])}, []byte(text))
	b.settle()
}

// press types keys, one by one, at the end of a text.
func (b *tab) press(doc engine.Doc, keys string) {
	for _, key := range keys {
		end := len(b.shown.Texts[doc])
		b.Type(doc, largetext.Range{From: end, To: end}, []byte(string(key)))
		b.settle()
	}
}

func (b *tab) choose(id string) {
	b.ChooseProblem(id)
	b.settle()
}

// filesOf takes names and contents in turn.
func filesOf(pairs ...string) func() []File {
	return func() (files []File) {
		for pair := range slices.Chunk(pairs, 2) {
			files = append(files, File{Name: pair[0], Size: len(pair[1]), Read: func() ([]byte, error) { return []byte(pair[1]), nil }})
		}
		return files
	}
}

func fragmentOf(state link.State) string { return link.Inline("", link.Native.Pack(state)) }

func (b *tab) shows(input, output string) {
	b.t.Helper()
	b.settle()
	if got := [2]string{string(b.shown.Texts[in]), string(b.shown.Texts[out])}; got != [2]string{input, output} {
		b.t.Fatalf("the page shows %.80q, want %.80q and %.80q", got, input, output)
	}
}

// works reads all that the user could reopen in a new tab.
func (w *world) works() (works []workstore.Work) {
	s := workstore.New(workstore.Platform{
		Store: &store{values: maps.Clone(w.store.values)}, Now: func() int64 { return w.now }, Deflater: link.Native, SetNote: func(string) {},
		Go: func(work, done func()) {
			work()
			done()
		},
	}, func() {})
	s.Refresh(func() {})
	for _, e := range s.Entries() {
		s.Fetch(e.Key, func(work workstore.Work, _ bool) { works = append(works, work) })
	}
	return works
}

// reopen picks a work from the list, by the start of its input.
func (b *tab) reopen(input, output string) {
	b.t.Helper()
	b.LookAtShelf()
	b.settle()
	for _, e := range b.shown.Recent {
		if e.InputSize == len(input) && e.OutputSize == len(output) && strings.HasPrefix(strings.ReplaceAll(input, "\n", " / "), e.Glimpse) &&
			strings.HasPrefix(strings.ReplaceAll(output, "\n", " / "), e.OutputGlimpse) {
			b.Reopen(e)
			b.shows(input, output)
			return
		}
	}
	b.t.Fatalf("%.80q and %.80q are not among %+v", input, output, b.shown.Recent)
}

func (b *tab) is(what string, holds bool) {
	b.t.Helper()
	if !holds {
		b.t.Fatalf("it should be that %s; the phase is %d, the view %+v, the verdict %q, the trouble %q", what,
			b.shown.Phase, b.shown.View, b.shown.Verdict.Value.Outcome, b.shown.Trouble.Key)
	}
}
