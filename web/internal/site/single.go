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

// SingleFile returns the playground as one page that needs no network, with only the assets that
// are InOneFile. Such a page travels alone, so it ends with the notices for the code in it.
func (s Sources) SingleFile(notices []byte) ([]byte, error) {
	return s.onePage(slices.DeleteFunc(slices.Clone(s.assets), func(a Asset) bool { return !a.InOneFile }), notices)
}

// FullFile is SingleFile with every asset.
func (s Sources) FullFile(notices []byte) ([]byte, error) { return s.onePage(s.assets, notices) }

func (s Sources) onePage(assets []Asset, notices []byte) ([]byte, error) {
	if found := endsScript.Find(notices); found != nil {
		return nil, fmt.Errorf("the notices cannot go inline, because they hold %q", found)
	}
	if found := endsScript.Find(s.script); found != nil {
		return nil, fmt.Errorf("loader.js cannot go inline, because it holds %q", found)
	}
	if found := endsStyle.Find(s.style); found != nil {
		return nil, fmt.Errorf("css/*.css cannot go inline, because it holds %q", found)
	}
	var list assetList
	var contents strings.Builder
	for _, asset := range assets {
		list = append(list, listedAsset{Name: asset.Name, Size: len(asset.Packed)})
		contents.WriteString(packedTag("asset-"+asset.Name, asset.Packed))
	}
	return []byte(strings.NewReplacer(
		policyLine, policy.Tag(policy.SingleFile(append(inlineScripts(assets), s.guard, s.script), s.style)),
		guardLine, s.guardTag(),
		iconLine, iconTag("data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(s.icon)),
		styleLine, fmt.Sprintf("<style>%s</style>", s.style),
		scriptLine, s.screensTag()+list.tag()+contents.String()+packedTag("module", s.packedModule)+fmt.Sprintf("<script>%s</script>", s.script),
		endLine, fmt.Sprintf("<script id=\"notices\" type=\"text/plain\">\n%s</script>\n", notices)+endLine,
	).Replace(string(s.page))), nil
}

func packedTag(id string, packed []byte) string {
	return fmt.Sprintf("<script id=%q type=\"application/gzip\">%s</script>\n", id, base64.StdEncoding.EncodeToString(packed))
}
