//go:build js

package browser

import "syscall/js"

// Even reading window.localStorage throws where storage is blocked, and only a
// call lets Go catch that.
func storage(name string) js.Value { return global.Get("Reflect").Call("get", global, name) }

// Setting returns a remembered choice, or "".
func Setting(key string) (value string) {
	_ = try(func() {
		if local := storage("localStorage"); local.Truthy() {
			if stored := local.Call("getItem", key); stored.Truthy() {
				value = stored.String()
			}
		}
	})
	return value
}

// SetSetting remembers a choice if the browser lets it.
func SetSetting(key, value string) {
	_ = try(func() {
		if local := storage("localStorage"); local.Truthy() {
			local.Call("setItem", key, value)
		}
	})
}

// Store is an IndexedDB object store of byte strings. localStorage is too small
// for a full-size test.
type Store struct {
	database js.Value
	name     string
}

// outcome waits for an IndexedDB request or transaction to fire one of two events.
func outcome(start func() js.Value, success, failure string) (target js.Value, err error) {
	executor := js.FuncOf(func(_ js.Value, settle []js.Value) any {
		target.Set(success, settle[0])
		target.Set(failure, settle[1])
		return nil
	})
	defer executor.Release()
	_, err = await(func() js.Value {
		target = start()
		return global.Get("Promise").New(executor)
	})
	return target, err
}

// OpenStore waits for the store, which it makes if need be.
func OpenStore(database, name string) (*Store, error) {
	create := callback(func(event js.Value) { event.Get("target").Get("result").Call("createObjectStore", name) })
	defer create.Release()
	request, err := outcome(func() js.Value {
		// Reflect.get throws where there is no IndexedDB at all.
		open := global.Get("Reflect").Call("get", storage("indexedDB"), "open")
		request := open.Call("call", storage("indexedDB"), database, 1)
		request.Set("onupgradeneeded", create)
		return request
	}, "onsuccess", "onerror")
	if err != nil {
		return nil, err
	}
	return &Store{request.Get("result"), name}, nil
}

// Get waits for a value, which is nil if it is not there.
func (s *Store) Get(key string) ([]byte, error) {
	request, err := outcome(func() js.Value {
		return s.database.Call("transaction", s.name).Call("objectStore", s.name).Call("get", key)
	}, "onsuccess", "onerror")
	if err != nil || !request.Get("result").InstanceOf(global.Get("Uint8Array")) {
		return nil, err
	}
	return fromArray(request.Get("result")), nil
}

// Put waits until all of the values are stored, or none.
func (s *Store) Put(values map[string][]byte) error {
	_, err := outcome(func() js.Value {
		transaction := s.database.Call("transaction", s.name, "readwrite")
		for key, value := range values {
			transaction.Call("objectStore", s.name).Call("put", toArray(value), key)
		}
		transaction.Call("commit") // without it, a reload just now would undo the write
		return transaction
	}, "oncomplete", "onabort")
	return err
}
