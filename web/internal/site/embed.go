package site

import (
	"bytes"
	"fmt"

	"ringside/web/internal/policy"
)

// embedded derives the page for other sites' frames from the full one, so both
// have the same markup. The styles, guard.js and the module all read this attribute.
func embedded(page []byte) []byte {
	return bytes.Replace(page, []byte("<html "), []byte("<html data-embedded "), 1)
}

// embedRules lift the ban on framing for that page alone. Cloudflare would join a second
// policy to the first, so "!" drops that; and it redirects NAME.html to NAME.
func embedRules(page []byte) (rules []byte) {
	for _, path := range []string{policy.EmbedPage, "embed"} {
		rules = fmt.Appendf(rules, "/%s\n  ! Content-Security-Policy\n  Content-Security-Policy: %s\n  Cache-Control: %s\n",
			path, policy.Of(page), policy.CacheRevalidate)
	}
	return rules
}
