package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
)

// Asset is a file that the page loads on first use, under a name that wasm/internal/asset knows.
type Asset struct {
	Name      string
	Packed    []byte // by Pack
	InOneFile bool   // the small one-file page holds it too
	// PageScript is the unpacked content of a script that runs in the page itself, and
	// that the page's policy must therefore allow. It is nil for any other asset.
	PageScript []byte
}

// PackedExtension is not ".gz", which some hosts would unpack on the way.
const PackedExtension = ".bin"

// Pack returns a gzip stream. The page unpacks it itself, and so finds any damage by its checksum.
func Pack(content []byte) []byte {
	var packed bytes.Buffer
	// The buffer takes all writes, so nothing here fails.
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}

func inlineScripts(assets []Asset) (scripts [][]byte) {
	for _, asset := range assets {
		if asset.PageScript != nil {
			scripts = append(scripts, asset.PageScript)
		}
	}
	return scripts
}

// An assetList tells the page of every file that its build has. browser.Assets reads it.
type assetList []listedAsset

type listedAsset struct {
	Name string `json:"name"`
	URL  string `json:"url"` // empty in the one-file page
	Size int    `json:"size"`
}

func (l assetList) tag() string {
	list, _ := json.Marshal(l) // strings and numbers cannot fail
	return fmt.Sprintf("<script id=\"assets\" type=\"application/json\">%s</script>\n", list)
}
