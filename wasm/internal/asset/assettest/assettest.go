// Package assettest is a host and a cache for tests of what loads assets. Its Blobs are strings.
package assettest

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/codec"
)

// Folder is where the site's assets are.
const Folder = "https://example.org/class/assets/"

// Site is an asset.Platform. The asset NAME is at URL(NAME), is packed as "(NAME)", and unpacks to "NAME".
type Site struct {
	// Build stands for the hash in each file's name.
	Build string
	// Full makes the cache refuse all that it is given.
	Full bool
	// Serve may replace the usual reply to a request.
	Serve func(ctx context.Context, request asset.Request, usual Reply) Reply

	mu       sync.Mutex
	cache    map[string]codec.Opaque
	requests []asset.Request
}

// Reply is what the host sends, a byte at a time. A Status of 0 is no connection.
type Reply struct {
	Status int
	Body   string
	// Then is called after the body. Its error ends the body in place of io.EOF.
	Then func() error
}

// URL is an asset's address in the current Build.
func (s *Site) URL(name asset.Name) string { return Folder + string(name) + "-" + s.Build + ".bin" }

// Loader returns that of a new visit to a build with these assets.
func (s *Site) Loader(names ...asset.Name) *asset.Loader {
	var list []asset.Info
	for _, name := range names {
		list = append(list, asset.Info{Name: name, URL: s.URL(name), Size: len(name) + 2})
	}
	return asset.NewLoader(list, s)
}

// TakeRequests returns those made since the last call.
func (s *Site) TakeRequests() (requests []asset.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests, s.requests = s.requests, nil
	return requests
}

// Fetch honours ranges.
func (s *Site) Fetch(ctx context.Context, request asset.Request) (asset.Response, error) {
	s.mu.Lock()
	s.requests = append(s.requests, request)
	s.mu.Unlock()
	name, _, _ := strings.Cut(strings.TrimPrefix(request.URL, Folder), "-")
	reply := Reply{Status: 200, Body: ("(" + name + ")")[request.From:]}
	if request.From > 0 {
		reply.Status = 206
	}
	if s.Serve != nil {
		reply = s.Serve(ctx, request, reply)
	}
	if reply.Status == 0 {
		return asset.Response{}, errors.New("offline")
	}
	return asset.Response{Status: reply.Status, Read: func() (chunk codec.Opaque, size int, err error) {
		switch {
		case reply.Body != "":
			chunk.Value, reply.Body = reply.Body[:1], reply.Body[1:]
			return chunk, 1, nil
		case reply.Then != nil:
			return chunk, 0, reply.Then()
		}
		return chunk, 0, io.EOF
	}}, nil
}

// Embedded has every asset.
func (*Site) Embedded(name asset.Name) codec.Opaque {
	return codec.Opaque{Value: "(" + string(name) + ")"}
}

// Join concatenates.
func (*Site) Join(chunks []codec.Opaque) codec.Opaque {
	var whole strings.Builder
	for _, chunk := range chunks {
		whole.WriteString(chunk.Value.(string))
	}
	return codec.Opaque{Value: whole.String()}
}

// Unpack takes off the brackets.
func (*Site) Unpack(packed codec.Opaque) (codec.Opaque, error) {
	content, starts := strings.CutPrefix(packed.Value.(string), "(")
	content, ends := strings.CutSuffix(content, ")")
	if !starts || !ends || strings.ContainsAny(content, "()") {
		return codec.Opaque{}, errors.New("damaged")
	}
	return codec.Opaque{Value: content}, nil
}

// Keys are sorted.
func (s *Site) Keys() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.cache))
}

// Get reads the cache.
func (s *Site) Get(key string) codec.Opaque {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cache[key]
}

// Put writes to the cache.
func (s *Site) Put(key string, blob codec.Opaque) {
	if s.Full {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cache == nil {
		s.cache = map[string]codec.Opaque{}
	}
	s.cache[key] = blob
}

// Delete removes from the cache.
func (s *Site) Delete(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.cache, key)
}
