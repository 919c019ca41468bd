package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"

	"ringside/web/internal/policy"
)

// Lazy is a file that the page fetches on first use, and finds by its name.
type Lazy struct {
	Name, Extension string
	Content         []byte
}

// Packed is the extension of a gzip stream that the page unpacks itself. Some
// hosts would unpack a ".gz" on the way.
const Packed = "bin"

// Hosted returns the files of the static site by path. References are relative,
// so that it runs under a sub-path, and named by content, so that the files of
// two builds never mix.
func (s Sources) Hosted(lazy ...Lazy) map[string][]byte {
	files := map[string][]byte{}
	asset := func(name, extension string, content []byte) string {
		sum := sha256.Sum256(content)
		path := fmt.Sprintf("%s%s-%x.%s", policy.AssetFolder, name, sum[:8], extension)
		files[path] = content
		return path
	}
	var entries []string
	for _, file := range lazy {
		path := asset(file.Name, file.Extension, file.Content)
		entries = append(entries, fmt.Sprintf(`%q:{"path":%q,"size":%d}`, file.Name, path, len(file.Content)))
	}
	page := []byte(strings.NewReplacer(
		policyLine, policy.Tag(policy.Hosted(s.guard)),
		guardLine, s.guardTag(),
		iconLine, iconTag(asset("icon", "svg", s.icon)),
		styleLine, fmt.Sprintf(`<link rel="stylesheet" href="%s">`, asset("ringside", "css", s.style)),
		scriptLine, lazyList(entries)+fmt.Sprintf(`<script src="%s" data-module="%s" data-tutor="%s" defer></script>`,
			asset("ringside", "js", s.script), asset("ringside", "wasm", s.module), asset("tutor", "wasm", s.tutor)),
	).Replace(string(s.page)))
	// The screens come last, so that all else is asked for while they arrive.
	files["index.html"] = bytes.Replace(page, []byte(endLine), []byte(s.screensTag()+endLine), 1)
	files[policy.EmbedPage] = embedded(page)
	files["_headers"] = append(headersFile(files["index.html"]), embedRules(files[policy.EmbedPage])...)
	return files
}

// lazyList is data, not a script. browser.LazyFiles reads it.
func lazyList(entries []string) string {
	if len(entries) == 0 {
		return ""
	}
	return `<script id="lazy-files" type="application/json">{` + strings.Join(entries, ",") + "}</script>\n"
}

func iconTag(url string) string {
	return `<link rel="icon" href="` + url + `" type="image/svg+xml">`
}

// headersFile is read by Cloudflare. It joins the values of all rules that
// match a path, so no two rules for Cache-Control overlap.
func headersFile(page []byte) []byte {
	rules := []byte("/*\n")
	for _, header := range policy.Headers(page, "/") {
		rules = fmt.Appendf(rules, "  %s: %s\n", header.Name, header.Value)
	}
	rules = fmt.Appendf(rules, "/\n  Cache-Control: %s\n", policy.CacheRevalidate)
	return fmt.Appendf(rules, "/%s*\n  Cache-Control: %s\n", policy.AssetFolder, policy.CacheForGood)
}
