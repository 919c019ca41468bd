package site

import (
	"strings"
	"testing"
)

func TestOnlyTheEmbeddedPageIsMarkedAndMayBeFramed(t *testing.T) {
	files := load(t, static(), "module").Hosted(nil)
	if !strings.Contains(string(files["embed.html"]), "<html data-embedded ") || strings.Contains(string(files["index.html"]), "<html data-embedded") {
		t.Errorf("the pages are\n%s\nand\n%s", files["embed.html"], files["index.html"])
	}
	inPage := capture(t, files["embed.html"], `"Content-Security-Policy" content="(.*?)"`)
	for rule, want := range map[string]string{
		`/\*\n`:                                 inPage + "; frame-ancestors 'none'",
		`/embed\n  ! Content-Security-Policy\n`: inPage,
		`/embed\.html\n  ! Content-Security-Policy\n`: inPage,
	} {
		if got := capture(t, files["_headers"], rule+`  Content-Security-Policy: (.*)`); got != want {
			t.Errorf("%s gives %q, want %q", rule, got, want)
		}
	}
}
