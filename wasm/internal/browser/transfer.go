//go:build js

package browser

import (
	"strings"
	"syscall/js"
)

// transferOf returns what a paste, a drop or an input event carries.
func transferOf(event Event) js.Value {
	if transfer := event.Get("clipboardData"); transfer.Truthy() {
		return transfer
	}
	return event.Get("dataTransfer")
}

// CarriesFile reports whether a drag or a paste holds a file. Office programs
// put a picture of a text beside it on the clipboard, and that does not count.
func CarriesFile(event Event) bool {
	transfer := transferOf(event)
	if !transfer.Truthy() || !transfer.Get("types").Call("includes", "Files").Bool() {
		return false
	}
	files := transfer.Get("files")
	isPicture := files.Length() > 0 && strings.HasPrefix(files.Index(0).Get("type").String(), "image/")
	return event.Type() != "paste" || !isPicture || len(EventText(event)) == 0
}

// EventText returns the text that an event carries, as UTF-8.
func EventText(event Event) []byte {
	text := event.Get("data")
	if transfer := transferOf(event); transfer.Truthy() {
		text = transfer.Call("getData", "text/plain")
	}
	if text.Type() != js.TypeString { // Truthy would copy the string into Go
		return nil
	}
	return fromArray(global.Get("TextEncoder").New().Call("encode", text))
}

// Save offers the bytes as a download.
func Save(name, mediaType string, data []byte) {
	saveBlob(name, global.Get("Blob").New([]any{toArray(data)}, map[string]any{"type": mediaType}))
}

func saveBlob(name string, blob js.Value) {
	url := global.Get("URL").Call("createObjectURL", blob)
	anchor := global.Get("document").Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	global.Call("setTimeout", global.Get("URL").Get("revokeObjectURL"), 60_000, url)
}

// Fetch waits for the reply to a GET or, if there is a body, to a POST.
func Fetch(url string, body []byte) (status int, reply []byte, err error) {
	options := map[string]any{"signal": global.Get("AbortSignal").Call("timeout", 120_000)}
	if body != nil {
		options["method"], options["body"] = "POST", toArray(body)
		options["headers"] = map[string]any{"Content-Type": "application/octet-stream"}
	}
	response, err := Await(func() js.Value { return global.Call("fetch", url, options) })
	if err != nil {
		return 0, nil, err
	}
	reply, err = readAll(response)
	return response.Get("status").Int(), reply, err
}

// JSONField returns one field of a JSON object as text, or "" if there is none.
func JSONField(object []byte, name string) (field string) {
	_ = try(func() {
		if parsed := global.Get("JSON").Call("parse", string(object)); parsed.Type() == js.TypeObject && parsed.Get(name).Truthy() {
			field = describe(parsed.Get(name))
		}
	})
	return field
}
