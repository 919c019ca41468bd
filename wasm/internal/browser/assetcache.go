//go:build js

package browser

import (
	"syscall/js"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/codec"
)

// AssetCache returns the Blobs that are kept between visits. They are in
// IndexedDB, which exists on plain HTTP, where Cache Storage does not.
func AssetCache() asset.Cache {
	return &assetCache{IndexedDB{Database: "ringside-toolchains", Name: "files"}}
}

type assetCache struct{ table IndexedDB }

func (c *assetCache) Keys() []string {
	keys, _ := c.table.Keys()
	return keys
}

func (c *assetCache) Get(key string) codec.Opaque {
	var request js.Value
	err := c.table.transact("readonly", func(table js.Value) { request = table.Call("get", key) })
	if err != nil || !request.Get("result").InstanceOf(global.Get("Blob")) {
		return codec.Opaque{}
	}
	return opaque(request.Get("result"))
}

func (c *assetCache) Put(key string, blob codec.Opaque) {
	_ = c.table.transact("readwrite", func(table js.Value) { table.Call("put", valueOf(blob), key) })
}

func (c *assetCache) Delete(key string) {
	_ = c.table.transact("readwrite", func(table js.Value) { table.Call("delete", key) })
}
