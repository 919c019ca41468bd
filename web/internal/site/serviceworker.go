package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
)

// serviceWorker returns the worker of the release that has this page and these files. Its name changes
// with every release, so a browser replaces it only when a newer page asks. It lies beside
// the page, because a worker serves only its own folder.
func serviceWorker(code, page []byte, list assetList, files map[string][]byte) (name string, script []byte) {
	type entry struct { // as workbox-precaching takes it
		URL       string `json:"url"`
		Integrity string `json:"integrity"`
	}
	var entries []entry
	for _, asset := range list {
		if path.Ext(asset.URL) != PackedExtension {
			sum := sha256.Sum256(files[asset.URL])
			entries = append(entries, entry{asset.URL, "sha256-" + base64.StdEncoding.EncodeToString(sum[:])})
		}
	}
	manifest, _ := json.Marshal(entries) // strings cannot fail
	script = fmt.Appendf(nil, "self.ringsideFiles=%s;\n%s", manifest, code)
	return fmt.Sprintf("service-worker-%.8x.js", sha256.Sum256(joinText(script, page))), script
}
