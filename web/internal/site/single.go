package site

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ringside/web/internal/policy"
)

// HTML has no escape inside these elements, so such text would change where they end.
var (
	endsScript = regexp.MustCompile(`(?i)</script|<!--`)
	endsStyle  = regexp.MustCompile(`(?i)</style`)
)

// SingleFile returns the whole playground as one page that needs no network.
func (s Sources) SingleFile() ([]byte, error) {
	if found := endsScript.Find(s.script); found != nil {
		return nil, fmt.Errorf("loader.js cannot go inline, because it holds %q", found)
	}
	if found := endsStyle.Find(s.style); found != nil {
		return nil, fmt.Errorf("css/*.css cannot go inline, because it holds %q", found)
	}
	assets := slices.DeleteFunc(slices.Clone(s.assets), func(a Asset) bool { return !a.InOneFile })
	var list assetList
	var contents string
	for _, asset := range assets {
		list = append(list, listedAsset{Name: asset.Name, Size: len(asset.Packed)})
		contents += packedTag("asset-"+asset.Name, asset.Packed)
	}
	return []byte(strings.NewReplacer(
		policyLine, policy.Tag(policy.SingleFile(append(inlineScripts(assets), s.guard, s.script), s.style)),
		guardLine, s.guardTag(),
		iconLine, iconTag("data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(s.icon)),
		styleLine, fmt.Sprintf("<style>%s</style>", s.style),
		scriptLine, s.screensTag()+list.tag()+contents+packedTag("module", Pack(s.module))+fmt.Sprintf("<script>%s</script>", s.script),
	).Replace(string(s.page))), nil
}

func packedTag(id string, packed []byte) string {
	return fmt.Sprintf("<script id=%q type=\"application/gzip\">%s</script>\n", id, base64.StdEncoding.EncodeToString(packed))
}
