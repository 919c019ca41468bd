package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.(md|txt))?$`)

// A credit is someone else's code that ends up in a product.
type credit struct{ title, folder string }

// linkedModules lists the Go modules that some packages link, which leaves out
// those that only tests and tools use. A module can occur repeatedly.
func linkedModules(p platform, packages ...string) ([]credit, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := p.goTool(append([]string{"list", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return nil, err
	}
	toolchain, err := goCredit()
	if err != nil {
		return nil, err
	}
	modules := []credit{toolchain}
	for line := range strings.SplitSeq(listing, "\n") {
		if title, folder, found := strings.Cut(line, "\t"); found {
			modules = append(modules, credit{title, folder})
		}
	}
	return modules, nil
}

func goCredit() (credit, error) {
	settings, err := hostPlatform.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return credit{}, err
	}
	version, folder, _ := strings.Cut(settings, "\n")
	if _, err := os.Stat(filepath.Join(folder, "LICENSE")); err != nil && filepath.Base(folder) == "libexec" {
		folder = filepath.Dir(folder) // where Homebrew puts it
	}
	return credit{"Go (" + version + "): its runtime, standard library and wasm_exec.js", folder}, nil
}

// notices joins the licences of the modules. One without a licence is an error.
func notices(modules []credit) ([]byte, error) {
	byTitle := func(a, b credit) int { return strings.Compare(a.title, b.title) }
	rule := strings.Repeat("=", 78)
	text := []byte("Ringside includes the following software, under these terms.\n")
	for _, m := range slices.Compact(slices.SortedFunc(slices.Values(modules), byTitle)) {
		entries, err := os.ReadDir(m.folder)
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !licenceName.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", m.title, m.folder)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n", rule, m.title, rule)
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(m.folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s", licence)
		}
	}
	return text, nil
}
