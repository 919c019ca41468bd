package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"

	"ringside/web/internal/policy"
)

// HTML has no escape inside these elements, so such text would change where they end.
var (
	endsScript = regexp.MustCompile(`(?i)</script|<!--`)
	endsStyle  = regexp.MustCompile(`(?i)</style`)
)

// SingleFile returns the whole playground as one page that needs no network.
func (s Sources) SingleFile(scripts ...Lazy) ([]byte, error) {
	carried, err := carriedTags(scripts)
	if err != nil {
		return nil, err
	}
	if found := endsScript.Find(s.script); found != nil {
		return nil, fmt.Errorf("loader.js cannot go inline, because it holds %q", found)
	}
	if found := endsStyle.Find(s.style); found != nil {
		return nil, fmt.Errorf("css/*.css cannot go inline, because it holds %q", found)
	}
	encode := base64.StdEncoding.EncodeToString
	return []byte(strings.NewReplacer(
		policyLine, policy.Tag(policy.SingleFile(s.guard, s.script, s.style)),
		guardLine, s.guardTag(),
		iconLine, iconTag("data:image/svg+xml;base64,"+encode(s.icon)),
		styleLine, fmt.Sprintf("<style>%s</style>", s.style),
		scriptLine, s.screensTag()+carried+moduleTag("tutor", s.tutor)+moduleTag("module", s.module)+fmt.Sprintf("<script>%s</script>", s.script),
	).Replace(string(s.page))), nil
}

func moduleTag(name string, module []byte) string {
	return fmt.Sprintf("<script id=%q type=\"application/gzip\">%s</script>\n", name, base64.StdEncoding.EncodeToString(gzipped(module)))
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	// The buffer takes all writes, so nothing here fails.
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}
