//go:build js && wasm

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/syumai/workers/cloudflare/r2"

	"ringside/web/internal/api"
)

// keyPrefix gives the bucket the layout of the native server's folder. Every
// later release must read it.
const keyPrefix = "links/"

// bucket is an api.LinkStore in R2. Each call looks the binding up, so that a
// missing one is a logged error and not a Worker that fails to start.
type bucket struct{ binding string }

// An instance serves one request, so it can hold that payload whole.
type bufferedEntry struct{ *bytes.Reader }

func (bufferedEntry) Close() error { return nil }

func (b bucket) Writable() bool { return true }

func (b bucket) Open(id string) (io.ReadSeekCloser, error) {
	entry, err := b.read(id)
	return bufferedEntry{bytes.NewReader(entry)}, err
}

func (b bucket) Put(payload io.Reader) (id string, created bool, err error) {
	var whole bytes.Buffer
	id, _, err = api.Identify(io.TeeReader(payload, &whole))
	if err != nil {
		return "", false, err
	}
	created, err = b.write(id, whole.Bytes())
	return id, created, err
}

func (b bucket) read(id string) ([]byte, error) {
	objects, err := r2.NewBucket(b.binding)
	if err != nil {
		return nil, err
	}
	object, err := objects.Get(keyPrefix + id)
	if err != nil {
		return nil, fmt.Errorf("reading from R2: %w", err)
	} else if object == nil {
		return nil, api.ErrNotFound
	}
	return io.ReadAll(io.LimitReader(object.Body, api.MaxPayload+1))
}

// write looks before it writes and again if that fails: R2 takes one write a
// second for each key, and a whole class can share the same thing at once.
func (b bucket) write(id string, payload []byte) (created bool, err error) {
	if held, err := b.holds(id, payload); held || err != nil {
		return false, err
	}
	objects, err := r2.NewBucket(b.binding)
	if err != nil {
		return false, err
	}
	if _, err := objects.Put(keyPrefix+id, io.NopCloser(bytes.NewReader(payload)), nil); err != nil {
		if held, _ := b.holds(id, payload); held {
			return false, nil
		}
		return false, fmt.Errorf("writing to R2: %w", err)
	}
	return true, nil
}

func (b bucket) holds(id string, payload []byte) (bool, error) {
	entry, err := b.read(id)
	if errors.Is(err, api.ErrNotFound) {
		return false, nil
	}
	return err == nil && bytes.Equal(entry, payload), err
}
