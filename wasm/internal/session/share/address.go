package share

import (
	"strconv"
	"strings"
)

// Base is the page's address without its query and fragment.
type Base string

// BaseOf takes a whole address.
func BaseOf(address string) Base {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return Base(address[:end])
	}
	return Base(address)
}

// Folder is the site's address. A host may have taken ".html" off the page's.
func (b Base) Folder() string { return string(b[:strings.LastIndexByte(string(b), '/')+1]) }

func (b Base) isFile() bool { return strings.HasPrefix(string(b), "file:") }

// IsLocal reports whether the address opens only on this computer.
func (b Base) IsLocal() bool { return b.isFile() || b.isLoopback() }

// isLoopback reports whether the address would lead anyone else to their own computer.
func (b Base) isLoopback() bool {
	_, rest, _ := strings.Cut(string(b), "://")
	authority, _, _ := strings.Cut(rest, "/")
	name, _, _ := strings.Cut(authority, ":")
	return strings.HasPrefix(authority, "[::1]") || name == "0.0.0.0" || name == "localhost" || strings.HasSuffix(name, ".localhost") ||
		strings.HasPrefix(name, "127.") && strings.Trim(name, "0123456789.") == ""
}

// PracticeQuery is the query of a link that does or does not open in practice.
func PracticeQuery(practice bool) string {
	if practice {
		return "?practice"
	}
	return ""
}

// snippet returns HTML that embeds a link's picture, or "" if no other site could load it.
func (m *Model) snippet(url string) string {
	_, fragment, isLink := strings.Cut(url, "#")
	if !isLink || m.panel.HandIn || !m.env.HasEmbedPage || m.base().isFile() {
		return ""
	}
	address := m.base().Folder() + "embed.html" + PracticeQuery(m.panel.Practice) + "#" + fragment
	return "<iframe" + attribute("src", address) + attribute("title", m.env.Title()) +
		` width="800" height="640" style="max-width:100%;border:0" loading="lazy" allow="fullscreen"></iframe>`
}

func attribute(name, value string) string {
	for _, special := range []string{"&", `"`, "<", ">"} {
		value = strings.ReplaceAll(value, special, "&#"+strconv.Itoa(int(special[0]))+";")
	}
	return " " + name + `="` + value + `"`
}
