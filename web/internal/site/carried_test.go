package site

import (
	"strings"
	"testing"
)

func TestTheSingleFileCarriesAScriptAsText(t *testing.T) {
	sources := load(t, static(), "module")
	single, err := sources.SingleFile(Lazy{"gif", "js", []byte("encode();")})
	if got := capture(t, single, `<script id="lazy-gif" type="text/plain">(.*?)</script>`); got != "encode();" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := sources.SingleFile(Lazy{"gif", "js", []byte(`"</script>"`)}); err == nil || !strings.Contains(err.Error(), "gif.js cannot go inline") {
		t.Errorf("got %v", err)
	}
}
