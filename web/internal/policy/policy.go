// Package policy defines, once for every kind of host, what the page may load
// and how long its files may be cached.
package policy

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

const (
	// AssetFolder holds the files whose names carry a hash of their content.
	AssetFolder = "assets/"
	// EmbedPage is the only file that another site may frame.
	EmbedPage = "embed.html"

	CacheImmutable  = "public, max-age=31536000, immutable"
	CacheRevalidate = "no-cache"
)

// Web Workers start from blobs, and a PNG is drawn from a blob or data image.
func contentSecurity(script, workers, style, images, connect string) string {
	return fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; worker-src %s; "+
		"style-src %s; img-src %s; connect-src %s; base-uri 'none'; form-action 'none'",
		script, workers, style, images, connect)
}

// Hosted returns the Content-Security-Policy of a site that runs no inline script but these.
func Hosted(scripts [][]byte) string {
	return contentSecurity("'self' "+hashSources(scripts...), "'self' blob:", "'self'", "'self' data: blob:", "'self'")
}

// SingleFile returns the policy of a page that runs only these inline scripts
// and this style, and reaches no network. It decodes its assets as data URLs.
func SingleFile(scripts [][]byte, style []byte) string {
	return contentSecurity(hashSources(scripts...), "blob:", hashSources(style), "data: blob:", "data:")
}

const tagStart = `<meta http-equiv="Content-Security-Policy" content="`

// Tag puts a policy in a page.
func Tag(policy string) string { return tagStart + policy + `">` }

func hashSources(contents ...[]byte) string {
	var sources []string
	for _, content := range contents {
		sum := sha256.Sum256(content)
		sources = append(sources, "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	}
	return strings.Join(sources, " ")
}

// Header is one line of a reply's head.
type Header struct{ Name, Value string }

// Of returns the policy in a page's Tag.
func Of(page []byte) string {
	_, rest, _ := strings.Cut(string(page), tagStart)
	policy, _, _ := strings.Cut(rest, `"`)
	return policy
}

// Headers returns what a host should send with the file at a path. It repeats
// the policy in the page's Tag, so that the two cannot differ.
func Headers(page []byte, path string) []Header {
	policy := Of(page)
	if path != "/"+EmbedPage {
		policy += "; frame-ancestors 'none'" // which a meta tag cannot carry
	}
	return []Header{
		{"Content-Security-Policy", policy},
		{"X-Content-Type-Options", "nosniff"},
		// Under no-referrer some browsers POST with "Origin: null", which the API refuses.
		{"Referrer-Policy", "same-origin"},
	}
}
