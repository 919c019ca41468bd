package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"ringside/web/internal/policy"
)

// Hosted returns the files of the static site by path. References are relative,
// so that it runs under a sub-path, and named by content, so that the files of
// two builds never mix. Without workerCode the site has no service worker.
func (s Sources) Hosted(workerCode []byte) map[string][]byte {
	files := map[string][]byte{}
	var list assetList
	add := func(name, fileName string, content []byte) (url string) {
		sum, extension := sha256.Sum256(content), path.Ext(fileName)
		url = fmt.Sprintf("%s%s-%x%s", policy.AssetFolder, strings.TrimSuffix(fileName, extension), sum[:8], extension)
		files[url], list = content, append(list, listedAsset{name, url, len(content)})
		return url
	}
	for _, asset := range s.assets {
		add(asset.Name, asset.Name+PackedExtension, asset.Packed)
	}
	icon, style := add("icon", "icon.svg", s.icon), add("style", "ringside.css", s.style)
	script, module := add("script", "ringside.js", s.script), add("module", "ringside.wasm", s.module)
	page := []byte(strings.NewReplacer(
		policyLine, policy.Tag(policy.Hosted(append(inlineScripts(s.assets), s.guard))),
		guardLine, s.guardTag(),
		iconLine, iconTag(icon),
		styleLine, fmt.Sprintf(`<link rel="stylesheet" href="%s">`, style),
		scriptLine, list.tag()+fmt.Sprintf(`<script src="%s" data-module="%s" defer></script>`, script, module),
	).Replace(string(s.page)))
	// The screens come last, so that all else is asked for while they arrive.
	index := bytes.Replace(page, []byte(endLine), []byte(s.screensTag()+endLine), 1)
	if workerCode != nil {
		name, worker := serviceWorker(workerCode, index, list, files)
		files[name] = worker
		index = bytes.Replace(index, []byte(" data-module="), fmt.Appendf(nil, " data-service-worker=%q data-module=", name), 1)
	}
	files["index.html"] = index
	files[policy.EmbedPage] = embedded(page)
	files["_headers"] = append(headersFile(files["index.html"]), embedRules(files[policy.EmbedPage])...)
	return files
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
	return fmt.Appendf(rules, "/%s*\n  Cache-Control: %s\n", policy.AssetFolder, policy.CacheImmutable)
}
