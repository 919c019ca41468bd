//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

// Even reading window.localStorage throws where storage is blocked, and only a
// call lets Go catch that.
func storage(name string) js.Value {
	if _, known := storages[name]; !known {
		storages[name] = global.Get("Reflect").Call("get", global, name)
	}
	return storages[name]
}

var storages = map[string]js.Value{}

// WebStorage holds short texts, if the browser allows it.
type WebStorage string

// LocalStorage is shared by all tabs, and lasts. SessionStorage lasts as long as the tab.
const (
	LocalStorage   WebStorage = "localStorage"
	SessionStorage WebStorage = "sessionStorage"
)

// Get returns a text, or "".
func (w WebStorage) Get(key string) (value string) {
	_ = try(func() {
		if items := storage(string(w)); items.Truthy() {
			if stored := items.Call("getItem", key); stored.Truthy() {
				value = stored.String()
			}
		}
	})
	return value
}

// Set stores a text.
func (w WebStorage) Set(key, value string) {
	_ = try(func() {
		if items := storage(string(w)); items.Truthy() {
			items.Call("setItem", key, value)
		}
	})
}

// IndexedDB is an object store of byte strings: localStorage is too small
// for a full-size test. Its methods wait for their transactions.
type IndexedDB struct {
	Database, Name string
	connection     js.Value
}

// PersistStorage asks the browser not to evict the site's storage. It may refuse,
// and a page on plain HTTP cannot ask.
func PersistStorage() {
	if manager := global.Get("navigator").Get("storage"); manager.Truthy() {
		_ = try(func() { manager.Call("persist").Call("catch", ignore) })
	}
}

var errSilent = errors.New("the storage does not answer")

// outcome waits for a request or a transaction to fire one of two events.
func outcome(start func() js.Value, success, failure string, milliseconds int) (target js.Value, err error) {
	ended := make(chan error, 2)
	end := func(err error) js.Func { return Callback(func(js.Value) { ended <- err }) }
	succeed, fail, giveUp := end(nil), end(errors.New("the storage refused")), end(errSilent)
	defer giveUp.Release()
	if err := try(func() { target = start() }); err != nil {
		ended <- err
	} else {
		target.Set(success, succeed)
		target.Set(failure, fail)
	}
	defer global.Call("clearTimeout", global.Call("setTimeout", giveUp, milliseconds))
	err = <-ended
	if err != errSilent { // else it may still call back
		succeed.Release()
		fail.Release()
	}
	return target, err
}

func (s *IndexedDB) connect() error {
	create := Callback(func(event js.Value) { event.Get("target").Get("result").Call("createObjectStore", s.Name) })
	request, err := outcome(func() js.Value {
		// Reflect.get throws where there is no IndexedDB at all. The version stays 1:
		// an open tab of the first release would block an upgrade.
		open := global.Get("Reflect").Call("get", storage("indexedDB"), "open")
		request := open.Call("call", storage("indexedDB"), s.Database, 1)
		request.Set("onupgradeneeded", create)
		return request
	}, "onsuccess", "onerror", 10_000)
	if err == nil {
		s.connection = request.Get("result")
		create.Release()
	}
	return err
}

// transact tries again on a new connection, because a browser may close one at
// any time, as iOS does with a tab in the background.
func (s *IndexedDB) transact(mode string, request func(store js.Value)) error {
	attempt := func() error {
		_, err := outcome(func() js.Value {
			transaction := s.connection.Call("transaction", s.Name, mode)
			request(transaction.Call("objectStore", s.Name))
			transaction.Call("commit") // without it, a reload just now would undo a write
			return transaction
		}, "oncomplete", "onabort", 30_000)
		return err
	}
	if s.connection.Truthy() {
		if attempt() == nil {
			return nil
		}
		s.connection.Call("close")
	}
	if err := s.connect(); err != nil {
		return err
	}
	return attempt()
}

// Keys lists all keys.
func (s *IndexedDB) Keys() (keys []string, err error) {
	var request js.Value
	if err := s.transact("readonly", func(store js.Value) { request = store.Call("getAllKeys") }); err != nil {
		return nil, err
	}
	all := request.Get("result")
	for i := range all.Length() {
		keys = append(keys, all.Index(i).String())
	}
	return keys, nil
}

// Get gives nil for a value that is not there.
func (s *IndexedDB) Get(keys []string) ([][]byte, error) {
	requests, values := make([]js.Value, len(keys)), make([][]byte, len(keys))
	err := s.transact("readonly", func(store js.Value) {
		for i, key := range keys {
			requests[i] = store.Call("get", key)
		}
	})
	if err != nil {
		return nil, err
	}
	for i, request := range requests {
		if value := request.Get("result"); value.InstanceOf(bytesClass) {
			values[i] = fromArray(value)
		}
	}
	return values, nil
}

// Write makes all of the changes, or none.
func (s *IndexedDB) Write(put map[string][]byte, remove []string) error {
	for _, value := range put {
		if len(value) > 256<<10 { // copying it would lengthen the task of the paste that brought it
			yield()
			break
		}
	}
	return s.transact("readwrite", func(store js.Value) {
		for key, value := range put {
			store.Call("put", toArray(value), key)
		}
		for _, key := range remove {
			store.Call("delete", key)
		}
	})
}
