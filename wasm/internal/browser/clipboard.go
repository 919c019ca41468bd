//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

// clipboard is undefined on a page served over plain HTTP.
func clipboard() js.Value { return global.Get("navigator").Get("clipboard") }

// Copy waits until the text is on the clipboard.
func Copy(text string) error {
	if clipboard().Truthy() {
		if _, err := Await(func() js.Value { return clipboard().Call("writeText", text) }); err == nil {
			return nil
		}
	}
	return copyByCommand(text)
}

// copyByCommand answers a copy event of its own making. Selecting the text in a
// field instead would move the focus, and freeze the page on a large one.
func copyByCommand(text string) error {
	var given bool
	answer := Callback(func(event js.Value) {
		event.Call("preventDefault") // for beforecopy, this tells WebKit that there is something to copy
		event.Call("stopImmediatePropagation")
		if event.Get("type").String() == "copy" {
			event.Get("clipboardData").Call("setData", "text/plain", text)
			given = true
		}
	})
	defer answer.Release()
	for _, name := range []string{"beforecopy", "copy"} {
		global.Call("addEventListener", name, answer, true)
		defer global.Call("removeEventListener", name, answer, true)
	}
	allowed := global.Get("document").Call("execCommand", "copy").Bool()
	if !allowed || !given {
		return errors.New("the browser refused to copy")
	}
	return nil
}

// PendingCopy is a copy whose text is yet to come. WebKit lets a write to the
// clipboard start only during a click, but then waits for a promised text.
type PendingCopy struct {
	resolve, reject js.Value
	written         js.Value // a promise, or undefined if the browser takes no promised text
}

var ignore = Callback(func(js.Value) {})

// BeginCopy must be called during the user's click. It does not wait.
func BeginCopy() *PendingCopy {
	c := &PendingCopy{}
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		c.resolve, c.reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	content := global.Get("Promise").New(executor)
	content.Call("catch", ignore)
	if item := global.Get("ClipboardItem"); item.Truthy() && clipboard().Truthy() {
		_ = try(func() { // Finish has other ways
			c.written = clipboard().Call("write", []any{item.New(map[string]any{"text/plain": content})})
			c.written.Call("catch", ignore)
		})
	}
	return c
}

// Finish waits until the text is on the clipboard.
func (c *PendingCopy) Finish(text string) error {
	if c.written.Truthy() {
		c.resolve.Invoke(global.Get("Blob").New([]any{text}, map[string]any{"type": "text/plain"}))
		if _, err := Await(func() js.Value { return c.written }); err == nil {
			return nil
		}
	}
	return Copy(text)
}

// Cancel leaves the clipboard as it was.
func (c *PendingCopy) Cancel() { c.reject.Invoke() }
