//go:build js

package page

import (
	"bytes"
	"maps"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// draft keeps the user's own work across reloads. docs/sharing.md defines how.
type draft struct {
	*page
	remark *remark
	store  *browser.Store // nil where storage is blocked

	kept source
	mine []byte
	// The parts that have changed since the last write, by key.
	unwritten map[string][]byte
	writing   bool
}

func newDraft(p *page) *draft {
	d := &draft{page: p, remark: p.newRemark("draft-remark"), unwritten: map[string][]byte{}}
	onClick("back-to-draft", func() {
		p.leaveLink()
		d.restore()
		byID("input").Focus()
	})
	return d
}

// open waits for the stored draft, but not for long: a browser may never answer.
func (d *draft) open() {
	waited := make(chan struct{}, 2)
	go func() {
		d.adopt(readDraft())
		waited <- struct{}{}
	}()
	browser.NewTimer(func() { waited <- struct{}{} }).Reset(5000)
	<-waited
}

// adopt takes the stored draft, which may come after the page has given up on it.
func (d *draft) adopt(found draft) {
	if d.store = found.store; len(d.unwritten) > 0 { // the user has begun a new one
		d.unwritten["input"], d.unwritten["output"] = d.kept.data, d.mine
		d.startWriting()
		return
	}
	d.kept, d.mine = found.kept, found.mine
	if untouched := d.input.current.isSample && len(d.input.history) == 0; untouched && d.exists() {
		d.restore()
	}
}

// readDraft takes a part that cannot be read for an empty one.
func readDraft() (d draft) {
	if d.store, _ = browser.OpenStore("ringside", "draft"); d.store == nil {
		return d
	}
	d.kept.data, _ = d.store.Get("input")
	d.mine, _ = d.store.Get("output")
	if packed, _ := d.store.Get("recipe"); len(packed) > 0 {
		state, _ := browser.Deflater.Unpack(packed)
		d.kept.recipe = state.Recipe
	}
	return d
}

func (d *draft) exists() bool { return len(d.kept.data) > 0 }

// restore shows the draft, or a sample if there is none.
func (d *draft) restore() {
	if d.exists() {
		d.showState(link.State{Input: d.kept.data, Recipe: d.kept.recipe, Output: d.mine, View: d.stage.freshView()}, false)
		return
	}
	d.check.restoreOwn()
	show("visiting", false)
	d.input.load(sampleOf(solvers.Problems()[0], 0), d.stage.freshView())
}

// save makes a draft of what the boxes hold, and writes the parts that are new.
func (d *draft) save() {
	current, mine := d.input.current, d.check.box.data
	d.check.foreign = false
	if !bytes.Equal(current.data, d.kept.data) || current.recipe != d.kept.recipe {
		d.unwritten["input"] = current.data
	}
	if !bytes.Equal(mine, d.mine) {
		d.unwritten["output"] = mine
	}
	d.kept, d.mine = current, mine
	d.startWriting()
}

func (d *draft) startWriting() {
	if len(d.unwritten) > 0 && !d.writing {
		d.writing = true
		go d.write()
	}
}

func (d *draft) write() {
	defer func() { d.writing = false }()
	for len(d.unwritten) > 0 {
		parts := d.unwritten
		d.unwritten = map[string][]byte{}
		if _, changed := parts["input"]; changed {
			parts["recipe"] = packRecipe(d.kept.recipe)
		}
		if d.store != nil && d.store.Put(parts) == nil {
			d.remark.clear()
			continue
		}
		d.remark.tell(text.New("draft.notSaved"))
		// The next change, which may have come already, tries all of them again.
		changedSince := len(d.unwritten) > 0
		maps.Copy(parts, d.unwritten)
		if d.unwritten = parts; !changedSince {
			return
		}
	}
}

func packRecipe(recipe *problem.Recipe) []byte {
	if recipe == nil {
		return nil
	}
	return browser.Deflater.Pack(link.State{Recipe: recipe})
}
