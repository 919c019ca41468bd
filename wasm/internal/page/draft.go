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

// open waits for the stored draft, but not for a browser that never answers.
func (d *draft) open() {
	loaded := make(chan draft, 2)
	go func() { loaded <- readDraft() }()
	browser.NewTimer(func() { loaded <- draft{} }).Reset(5000)
	found := <-loaded
	d.store, d.kept, d.mine = found.store, found.kept, found.mine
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
	if d.kept, d.mine = current, mine; len(d.unwritten) > 0 && !d.writing {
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
		maps.Copy(parts, d.unwritten) // the next change tries all of them again
		d.unwritten = parts
		return
	}
}

func packRecipe(recipe *problem.Recipe) []byte {
	if recipe == nil {
		return nil
	}
	return browser.Deflater.Pack(link.State{Recipe: recipe})
}
