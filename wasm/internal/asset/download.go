package asset

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"ringside/wasm/internal/codec"
)

// stallLimit is how long a connection may bring nothing before it counts as cut.
const stallLimit = time.Minute

// A download is one asset on its way into memory.
type download struct {
	Info
	platform Platform
	content  atomic.Pointer[codec.Opaque] // nil until it is loaded
	received atomic.Int64                 // the size of the chunks

	// turn is held by the one caller that fetches, and guards the fields below.
	turn        chan struct{}
	chunks      []codec.Opaque // outlast a cut, so that the next attempt asks only for the rest
	bypassCache bool

	storing  sync.Mutex
	unstored codec.Opaque // the packed Blob, until the cache has taken it
}

func (d *download) isLoaded() bool { return d.content.Load() != nil }

// loadLocal takes the asset from the page or the cache, if it is there and whole.
func (d *download) loadLocal(context.Context) error {
	if d.isLoaded() {
		return nil
	}
	if d.URL == "" {
		return d.unpack(d.platform.Embedded(d.Name))
	}
	if packed := d.platform.Get(d.URL); !packed.IsZero() {
		_ = d.unpack(packed) // a damaged copy is downloaded again
	}
	return nil
}

func (d *download) loadRemote(ctx context.Context) error {
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if d.isLoaded() {
		return nil
	}
	if err := d.receiveRest(ctx); err != nil {
		return err
	}
	packed := d.platform.Join(d.chunks)
	d.chunks = nil
	if err := d.unpack(packed); err != nil {
		// It may be a login page, which the browser's own cache would hand back again.
		d.received.Store(0)
		d.bypassCache = true
		return err
	}
	d.storing.Lock()
	d.unstored = packed
	d.storing.Unlock()
	go d.store()
	return nil
}

// store waits for any attempt under way, and tries again if that failed.
func (d *download) store() {
	d.storing.Lock()
	defer d.storing.Unlock()
	if !d.unstored.IsZero() {
		d.platform.Put(d.URL, d.unstored)
		if !d.platform.Get(d.URL).IsZero() {
			d.unstored = codec.Opaque{}
		}
	}
}

func (d *download) unpack(packed codec.Opaque) error {
	if packed.IsZero() {
		return ErrCut
	}
	content, err := d.platform.Unpack(packed)
	if err != nil {
		return ErrCut
	}
	d.content.Store(&content)
	return nil
}

// receiveRest starts again if resuming gains nothing. On a host that compresses
// the file once more, a request for a range can fail every time.
func (d *download) receiveRest(ctx context.Context) error {
	had := int(d.received.Load())
	if had == d.Size {
		return nil
	}
	gained, err := d.receive(ctx, had)
	if had > 0 && !gained && err != ErrOutdated && ctx.Err() == nil {
		_, err = d.receive(ctx, 0)
	}
	return err
}

// receive drops the old chunks only when the host begins to send the whole file.
func (d *download) receive(ctx context.Context, from int) (gained bool, err error) {
	const ok, partialContent, notFound, gone = 200, 206, 404, 410
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	stall := time.AfterFunc(stallLimit, hangUp)
	defer stall.Stop()

	response, err := d.platform.Fetch(ctx, Request{d.URL, from, d.bypassCache})
	switch status := response.Status; {
	case err != nil:
		return false, ErrCut
	case status == notFound || status == gone:
		d.bypassCache = true // a host in the middle of an update may have it soon
		return false, ErrOutdated
	case status == ok:
		d.chunks = nil
		d.received.Store(0)
	case status != partialContent || from == 0:
		return false, ErrCut
	}
	for int(d.received.Load()) <= d.Size { // a longer body is not the file, as unpacking will find
		chunk, size, err := response.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return gained, ErrCut
		}
		d.chunks, gained = append(d.chunks, chunk), true
		d.received.Add(int64(size))
		stall.Reset(stallLimit)
	}
	return gained, nil
}
