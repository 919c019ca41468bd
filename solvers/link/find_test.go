package link_test

import (
	"strings"
	"testing"

	"ringside/solvers/link"
)

func TestFindTakesALinkOutOfAMessage(t *testing.T) {
	const page = "https://example.org/r/?practice"
	inline := link.Inline("", link.Native.Pack(link.State{Input: []byte("6\njjoiii\n")}))
	short := "#s." + strings.Repeat("0a", 16)
	for message, want := range map[string]string{
		page + inline: inline,
		"Task #3: <" + page + inline + ">\nThanks":                        inline,
		"(see " + page + short + ").":                                     short,
		page + inline + "/lesson/2/1\r\n":                                 inline + "/lesson/2/1",
		page + inline[:20] + "\r\n" + inline[20:]:                         inline,
		page + inline[:20] + "\r\n" + inline[20:] + "\r\n\r\nThanks, Ana": inline,
		page + inline[:20]:                                                inline[:20],
		page + "#l.html":                                                  "",
		"#include <set>\n#s.size()":                                       "",
	} {
		gotPage, got, found := link.Find(message)
		if got != want || found != (want != "") || found && gotPage != page {
			t.Errorf("%q gives %q and %q", message, gotPage, got)
		}
	}
}
