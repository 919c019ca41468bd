//go:build js

package browser

import "syscall/js"

// FirstScreen is what static/first.js shows until the page takes over.
type FirstScreen struct{ script js.Value }

// FindFirstScreen also serves a page that has none.
func FindFirstScreen() FirstScreen { return FirstScreen{global.Get("ringsideFirstScreen")} }

func (f FirstScreen) call(method string) bool {
	return f.script.Truthy() && f.script.Call(method).Truthy()
}

// ShowsSample reports whether a sample is in sight, with what came of it.
func (f FirstScreen) ShowsSample() bool { return f.call("showsSample") }

// HasWork reports whether the user has given the page anything.
func (f FirstScreen) HasWork() bool { return f.call("hasWork") }

// Leave hands the elements over as they are.
func (f FirstScreen) Leave() { f.call("leave") }

// Replay sends the events that came too early again.
func (f FirstScreen) Replay() { f.call("replay") }
