package link

import (
	"encoding/base64"
	"strconv"
	"strings"

	"ringside/solvers/text"
)

// ComfortableLength is the length of URL past which chat programs cut links.
const ComfortableLength = 2000

const (
	inlinePrefix = "l."
	storedPrefix = "s."
	// Autolinkers drop a final - or _, so an inline fragment ends in this.
	terminator = "z"
	idLength   = 32
)

var base64URL = base64.RawURLEncoding.Strict()

// Inline returns a link to the page at base that holds the payload itself.
func Inline(base string, payload []byte) string {
	return withFragment(base, inlinePrefix+base64URL.EncodeToString(payload)+terminator)
}

// Stored returns a link to the payload that the page's host keeps under id.
func Stored(base, id string) string { return withFragment(base, storedPrefix+id) }

func withFragment(base, fragment string) string {
	page, _, _ := strings.Cut(base, "#")
	return page + "#" + fragment
}

// Parse reads the fragment of a link. It returns either the payload or the id
// under which the host keeps it.
func Parse(url string) (payload []byte, id string, fault *text.Fault) {
	_, fragment, _ := strings.Cut(url, "#")
	fragment = unescape(fragment)
	if id, ok := strings.CutPrefix(fragment, storedPrefix); ok && len(id) == idLength && strings.Trim(id, "0123456789abcdef") == "" {
		return nil, id, nil
	}
	encoded, hasPrefix := strings.CutPrefix(fragment, inlinePrefix)
	encoded, isWhole := strings.CutSuffix(encoded, terminator)
	payload, err := base64URL.DecodeString(encoded)
	if !hasPrefix || !isWhole || err != nil {
		return nil, "", damaged()
	}
	return payload, "", nil
}

// unescape undoes percent-encoding. net/url would add to the download.
func unescape(fragment string) string {
	parts := strings.Split(fragment, "%")
	for i, part := range parts[1:] {
		code, err := strconv.ParseUint(part[:min(2, len(part))], 16, 8)
		if err != nil || len(part) < 2 {
			return fragment
		}
		parts[i+1] = string(rune(code)) + part[2:]
	}
	return strings.Join(parts, "")
}
