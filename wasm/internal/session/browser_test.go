//go:build !js

package session

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
	"ringside/wasm/internal/session/debugger/debuggertest"
	"ringside/wasm/internal/session/program/programtest"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/tools"
	"ringside/wasm/internal/workstore"
	"ringside/wasm/internal/workstore/workstoretest"
)

// A fakeBrowser does nothing until a test says so. Its workers are real.
type fakeBrowser struct {
	t                 *testing.T
	now               int64
	database          *workstoretest.Database
	links             map[string][]byte // that the host keeps
	offline           bool
	address           string
	embedded, oneFile bool
	pending           []*pendingEvent
	timers            []*timer
	tabs              int
}

// A pendingEvent is a reply, or some blocking work, that is yet to take place.
type pendingEvent struct {
	tab  *tab
	kind string // an engine's call, "work" or "done"
	run  func()
	// crash takes the place of an engine's reply.
	crash func()
}

func newBrowser(t *testing.T) *fakeBrowser {
	return &fakeBrowser{t: t, now: 1.7e12, database: workstoretest.NewDatabase(), links: map[string][]byte{}, address: "https://example.org/"}
}

func (w *fakeBrowser) take(i int) *pendingEvent {
	h := w.pending[i]
	w.pending = slices.Delete(w.pending, i, i+1)
	return h
}

// settle lets all happen, in order, but what is of the given kinds.
func (w *fakeBrowser) settle(but ...string) {
	for {
		i := slices.IndexFunc(w.pending, func(h *pendingEvent) bool { return !slices.Contains(but, h.kind) })
		if i < 0 {
			return
		}
		w.take(i).run()
	}
}

// wait moves the clock on, and fires the timers on the way.
func (w *fakeBrowser) wait(milliseconds int64) {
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

// A tab is one load of the page.
type tab struct {
	*fakeBrowser
	*Session
	shown      *State
	cues       []Cue
	watch      func(*State)
	tabState   string
	closed     bool
	saved      map[string][]byte
	copied     string
	judge      programtest.Judge
	classJudge programtest.Judge
	recorder   debuggertest.Recorder

	blocking    bool // some work of Platform.Go is running
	askedToStay bool // before it closed
}

type pendingCopy struct{ tab *tab }

func (pendingCopy) Cancel() {}

func (c pendingCopy) Finish(text string) error {
	c.tab.copied = text
	return nil
}

// open loads the page in a new tab, and lets nothing happen yet.
func (w *fakeBrowser) open(fragment string) *tab { return w.load("", fragment) }

func (w *fakeBrowser) load(tabState, fragment string) *tab {
	w.tabs++
	b := &tab{fakeBrowser: w, tabState: tabState, saved: map[string][]byte{}, watch: func(*State) {}}
	b.Session = New(Platform{
		Clock: b, Judge: &b.judge, ClassJudge: &b.classJudge, Recorder: &b.recorder, Host: host{w}, Embedded: w.embedded, HasEmbedPage: !w.oneFile,
		Engine:         b.newWorker(func() *rpc.Server { return engine.NewServer(link.Native) }),
		NewToolsWorker: func() rpc.Worker { return b.newWorker(newToolsServer) },
		Go: func(work, done func()) {
			b.schedule("work", func() {
				b.blocking = true
				work()
				b.blocking = false
				b.schedule("done", done)
			})
		},
		Database: tabDatabase{w.database, b}, Deflater: link.Native, NewTabID: "tab" + strconv.Itoa(w.tabs), Persist: func() {},
		TabState:  workstore.TabState{Load: func() string { return b.tabState }, Save: func(state string) { b.tabState = state }},
		BeginCopy: func() share.PendingCopy { return pendingCopy{b} },
		Save:      func(name string, content []byte) { b.saved[name] = content },
		Render: func(state *State) {
			b.shown, b.cues = state, append(b.cues, state.Cues...)
			b.watch(state)
		},
	}, "en")
	b.Resize(700, 400)
	b.SetWindowWidth(1366)
	b.Open(fragment)
	return b
}

// visit is open, with all settled.
func (w *fakeBrowser) visit(fragment string) *tab {
	b := w.open(fragment)
	w.settle()
	return b
}

// close is as a browser does it. If the page asks first, the user stays until all is
// saved. Otherwise the small writes that have begun go through, and nothing else.
func (b *tab) close() {
	if b.askedToStay = b.Flush(); b.askedToStay {
		b.settle("solve", "draw", "check")
	}
	b.SetClosed(true)
	b.closed = true
	for i := 0; i < len(b.pending); {
		if b.pending[i].tab != b {
			i++
		} else if h := b.take(i); h.kind == "work" {
			h.run()
		}
	}
}

// duplicate opens a copy of the tab, which starts with a copy of its state.
func (b *tab) duplicate() *tab {
	next := b.load(b.tabState, b.shown.Address)
	b.settle()
	return next
}

// tabDatabase aborts a large write once its tab is closed.
type tabDatabase struct {
	*workstoretest.Database
	tab *tab
}

func (d tabDatabase) Write(put map[string][]byte, remove []string) error {
	for _, value := range put {
		if d.tab.closed && len(value) > workstore.SmallWork {
			return errors.New("aborted")
		}
	}
	return d.Database.Write(put, remove)
}

func (b *tab) reload() *tab {
	b.close()
	next := b.load(b.tabState, b.shown.Address)
	b.settle()
	return next
}

func (b *tab) schedule(kind string, run func()) *pendingEvent {
	h := &pendingEvent{tab: b, kind: kind, run: run}
	b.pending = append(b.pending, h)
	return h
}

func (b *tab) Now() int64 { return b.now }

func (b *tab) NewTimer(fire func()) clock.Timer {
	b.timers = append(b.timers, &timer{tab: b, fire: fire})
	return b.timers[len(b.timers)-1]
}

func newToolsServer() *rpc.Server {
	server := tools.NewServer()
	tools.HandleGrading(server, func(blob codec.Opaque) ([]byte, error) { return blob.Value.([]byte), nil }, link.Native)
	return server
}

// newWorker returns a real server behind the real codec. One that blocking work starts answers at once.
func (b *tab) newWorker(newServer func() *rpc.Server) rpc.Worker {
	if b.blocking {
		return &local.Worker{NewServer: newServer}
	}
	return &local.Worker{NewServer: newServer, Schedule: func(e local.Event) {
		if pending := b.schedule(e.Name, e.Run); e.Name != "ready" {
			pending.crash = e.Crash
		}
	}}
}

type host struct{ *fakeBrowser }

func (h host) Address() string { return h.address }

func (h host) Health() (bool, int) { return true, 200 }

func (h host) Upload(payload []byte) (string, int) {
	id := strconv.Itoa(1e6+len(h.links)) + strings.Repeat("0", 25)
	h.links[id] = payload
	return id, 201
}

func (h host) Download(id string) ([]byte, int) {
	if h.offline {
		return nil, 0
	}
	return h.links[id], 200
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

// editSource changes the source without a selection, as keys do.
func (b *tab) editSource(code string) { b.Program.Edit(code, 0) }

func (b *tab) choose(id string) {
	b.ChooseProblem(id)
	b.settle()
}

// filesOf takes names and contents in turn.
func filesOf(pairs ...string) func() []PickedFile {
	return func() (files []PickedFile) {
		for pair := range slices.Chunk(pairs, 2) {
			files = append(files, PickedFile{Blob: codec.Opaque{Value: []byte(pair[1])}, Name: pair[0], Size: len(pair[1]), Read: func() ([]byte, error) { return []byte(pair[1]), nil }})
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

// reopen picks a work from the list, by the start of its input.
func (b *tab) reopen(input, output string) {
	b.t.Helper()
	b.RefreshWorks()
	b.settle()
	for _, e := range b.shown.Stored.Recent() {
		if e.InputSize == len(input) && e.OutputSize == len(output) && strings.HasPrefix(strings.ReplaceAll(input, "\n", " / "), e.Preview) &&
			strings.HasPrefix(strings.ReplaceAll(output, "\n", " / "), e.OutputPreview) {
			b.Reopen(e)
			b.shows(input, output)
			return
		}
	}
	b.t.Fatalf("%.80q and %.80q are not among %+v", input, output, b.shown.Stored.Recent())
}

func (b *tab) is(what string, holds bool) {
	b.t.Helper()
	if !holds {
		b.t.Fatalf("it should be that %s; the phase is %d, the view %+v, the verdict %q, the reason %q", what,
			b.shown.Phase, b.shown.View, b.shown.Check.Value.Outcome, b.shown.StopReason.Key)
	}
}
