//go:build js && wasm

package main

import (
	"errors"
	"fmt"
	"net/http"
	"syscall/js"
	"time"

	"github.com/syumai/workers/cloudflare"

	"ringside/web/internal/api"
)

// limitPeriod is the one in wrangler.jsonc. The binding does not say how much
// of it is left.
const limitPeriod = time.Minute

func limitUpload(r *http.Request) (time.Duration, error) {
	binding := cloudflare.GetBinding("UPLOADS")
	if binding.IsUndefined() {
		return 0, errors.New("the rate-limit binding UPLOADS is missing")
	}
	outcome, err := await(binding.Call("limit", map[string]any{"key": api.ClientKey(r.RemoteAddr)}))
	if err != nil {
		return 0, fmt.Errorf("asking the rate limiter: %w", err)
	}
	if outcome.Get("success").Bool() {
		return 0, nil
	}
	return limitPeriod, nil
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}
