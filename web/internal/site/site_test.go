package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

const page = `<!doctype html>
<html lang="en">
<!-- build:policy -->
<link rel="icon" href="icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="ringside.css">
<script src="guard.js"></script>
<script src="ringside.js" data-module="ringside.wasm" defer></script>
</body>
`

const screens = `["<p></SCRIPT><!--"]`

var assets = []Asset{
	{Name: "tools", Packed: []byte("packed tools"), InOneFile: true},
	{Name: "editor", Packed: []byte("packed editor"), PageScript: []byte("edit();")},
}

func static() fstest.MapFS {
	return fstest.MapFS{
		"index.html":    {Data: []byte(page)},
		"icon.svg":      {Data: []byte("<svg/>")},
		"guard.js":      {Data: []byte("/** @type {void} */\r\nguard();\r\n")},
		"early.js":      {Data: []byte("keep();")},
		"first.js":      {Data: []byte("/** Shows. */\nshow();")},
		"loader.js":     {Data: []byte("load();\r\n")},
		"css/2.css":     {Data: []byte("b{}")},
		"css/1.css":     {Data: []byte("a{}")},
		"css/notes.txt": {Data: []byte("not a style")},
	}
}

func load(t *testing.T, static fstest.MapFS, module string) Sources {
	t.Helper()
	sources, err := Load(static, []byte("runtime();"), []byte(module), []byte(screens), assets)
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func capture(t *testing.T, page []byte, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindSubmatch(page)
	if match == nil {
		t.Fatalf("nothing matches %s in:\n%s", pattern, page)
	}
	return string(match[1])
}

func TestHostedPageLeadsToItsAssets(t *testing.T) {
	files := load(t, static(), "module").Hosted(nil)
	for pattern, want := range map[string]string{
		`rel="icon" href="(assets/.*?\.svg)"`:                "<svg/>",
		`rel="stylesheet" href="(assets/.*?\.css)"`:          "a{}\nb{}",
		`<script src="(assets/.*?\.js)"`:                     "runtime();\nkeep();\nshow();\nload();\n",
		`data-module="(assets/.*?\.wasm)"`:                   "module",
		`"name":"tools","url":"(assets/.*?\.bin)","size":12`: "packed tools",
	} {
		if path := capture(t, files["index.html"], pattern); string(files[path]) != want {
			t.Errorf("%s holds %q, want %q", path, files[path], want)
		}
	}
}

func TestEveryAssetIsListed(t *testing.T) {
	files := load(t, static(), "module").Hosted(nil)
	list := capture(t, files["index.html"], `id="assets" type="application/json">(.*?)</script>`)
	for path := range files {
		if strings.HasPrefix(path, "assets/") != (strings.Count(list, `"`+path+`"`) == 1) {
			t.Errorf("%s is wrongly in or out of %s", path, list)
		}
	}
}

func TestTheSingleFileHoldsAndListsOnlyItsOwnAssets(t *testing.T) {
	single, err := load(t, static(), "module").SingleFile(nil)
	list := capture(t, single, `id="assets" type="application/json">(.*?)</script>`)
	content := capture(t, single, `<script id="asset-tools" type="application/gzip">(.*?)</script>`)
	if list != `[{"name":"tools","url":"","size":12}]` || content != base64.StdEncoding.EncodeToString([]byte("packed tools")) || err != nil {
		t.Errorf("got %s and %s, %v", list, content, err)
	}
}

func TestTheFullFileHoldsEveryAssetAndItsNotices(t *testing.T) {
	sources := load(t, static(), "module")
	full, err := sources.FullFile([]byte("terms <a@b>"))
	if err != nil {
		t.Fatal(err)
	}
	capture(t, full, `(?s)id="asset-tools".*id="asset-editor".*<script id="notices" type="text/plain">\n(terms <a@b>)</script>`)
	capture(t, full, `script-src [^;]*(`+regexp.QuoteMeta(hashOf(t, []byte("edit();"), "(.*)"))+`)`)
	if _, err := sources.FullFile([]byte("</script>")); err == nil {
		t.Error("notices that end their element were taken")
	}
}

func TestFirstScreensAreInEveryPageButTheEmbedded(t *testing.T) {
	sources := load(t, static(), "module")
	single, err := sources.SingleFile(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range [][]byte{single, sources.Hosted(nil)["index.html"]} {
		if got, want := capture(t, page, `id="first-screens" type="application/json">(.*?)</script>`), `["<p>\u003c/SCRIPT>\u003c!--"]`; got != want {
			t.Errorf("the screens are %s, want %s", got, want)
		}
	}
	if bytes.Contains(sources.Hosted(nil)["embed.html"], []byte("first-screens")) {
		t.Error("the embedded page has the screens")
	}
}

func hashOf(t *testing.T, page []byte, pattern string) string {
	t.Helper()
	sum := sha256.Sum256([]byte(capture(t, page, "(?s)"+pattern)))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func TestHostedPageAllowsNoInlineScriptButItsEditorAndGuard(t *testing.T) {
	files := load(t, static(), "module").Hosted(nil)
	want := "'self' " + hashOf(t, []byte("edit();"), "(.*)") + " " + hashOf(t, files["index.html"], `<script>(guard\(\);\n)</`) + " 'wasm-unsafe-eval'"
	for _, name := range []string{"index.html", "_headers"} {
		if got := capture(t, files[name], `script-src (.*?);`); got != want {
			t.Errorf("%s allows %s, want %s", name, got, want)
		}
	}
}

func TestTwoBuildsShareANameOnlyForEqualContent(t *testing.T) {
	old, renamed := load(t, static(), "old").Hosted(nil), 0
	for path, content := range load(t, static(), "new").Hosted(nil) {
		if before, shared := old[path]; !shared {
			renamed++
		} else if !strings.HasSuffix(path, ".html") && !bytes.Equal(before, content) {
			t.Errorf("%s changed but kept its name", path)
		}
	}
	if renamed != 1 {
		t.Errorf("%d files were renamed, want only the module", renamed)
	}
}

func TestSingleFileHoldsEverythingAndAllowsOnlyThat(t *testing.T) {
	single, err := load(t, static(), "module").SingleFile(nil)
	if err != nil {
		t.Fatal(err)
	}
	policy := capture(t, single, `"Content-Security-Policy" content="(.*?)"`)
	want := "script-src " + hashOf(t, single, `<script>(.*?)</`) + " " + hashOf(t, single, `.*<script>(.*?)</`) +
		" 'wasm-unsafe-eval'; worker-src blob:; style-src " + hashOf(t, single, `<style>(.*?)</`) + ";"
	if !strings.Contains(policy, want) {
		t.Errorf("the policy %q lacks %q", policy, want)
	}
	if strings.Contains(policy, "'self'") {
		t.Errorf("the policy %q allows requests", policy)
	}
	capture(t, single, `rel="icon" href="(data:)`)

	encoded := capture(t, single, `<script id="module" type="application/gzip">(.*?)</script>\s*<script>`)
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	if module, err := io.ReadAll(unpacker); string(module) != "module" || err != nil {
		t.Errorf("the module unpacks to %q, %v", module, err)
	}
}

func TestBadSourcesAreNamed(t *testing.T) {
	for _, c := range []struct{ file, content, want string }{
		{"index.html", strings.Replace(page, styleLine, "", 1), "holds it 0 times: " + styleLine},
		{"index.html", page + policyLine, "holds it 2 times: " + policyLine},
		{"loader.js", `"</SCRIPT>"`, `loader.js cannot go inline, because it holds "</SCRIPT"`},
		{"loader.js", `"<!--"`, `it holds "<!--"`},
		{"guard.js", `"<!--"`, `guard.js cannot go inline`},
		{"css/1.css", `/* </style> */`, `css/*.css cannot go inline`},
		{"icon.svg", "", "open icon.svg"},
	} {
		files := static()
		files[c.file].Data = []byte(c.content)
		if c.content == "" {
			delete(files, c.file)
		}
		sources, err := Load(files, nil, nil, nil, nil)
		if err == nil {
			_, err = sources.SingleFile(nil)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}
