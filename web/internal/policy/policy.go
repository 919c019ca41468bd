// Package policy defines, once for every kind of host, what the page may load
// and how long its files may be cached.
package policy

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
)

const (
	// AssetFolder holds the files whose names carry a hash of their content.
	AssetFolder = "assets/"

	CacheForGood    = "public, max-age=31536000, immutable"
	CacheRevalidate = "no-cache"
)

// The worker starts from a blob, and a PNG is drawn from a blob or data image.
func contentSecurity(script, style, images, connect string) string {
	return fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; worker-src blob:; "+
		"style-src %s; img-src %s; connect-src %s; base-uri 'none'; form-action 'none'",
		script, style, images, connect)
}

// Hosted returns the Content-Security-Policy for the site's meta tag.
func Hosted() string {
	return contentSecurity("'self'", "'self'", "'self' data: blob:", "'self'")
}

// SingleFile returns the policy of a page that runs only this inline script
// and style, and reaches no network.
func SingleFile(script, style []byte) string {
	return contentSecurity(hashSource(script), hashSource(style), "data: blob:", "'none'")
}

func hashSource(content []byte) string {
	sum := sha256.Sum256(content)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Header is one line of a reply's head.
type Header struct{ Name, Value string }

// Headers returns what a host should send with every file of the site.
func Headers() []Header {
	return []Header{
		// A meta tag cannot carry frame-ancestors.
		{"Content-Security-Policy", Hosted() + "; frame-ancestors 'none'"},
		{"X-Content-Type-Options", "nosniff"},
		// Under no-referrer some browsers POST with "Origin: null", which the API refuses.
		{"Referrer-Policy", "same-origin"},
	}
}
