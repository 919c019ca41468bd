package main

import (
	"fmt"
	"os"
	"slices"

	"ringside/web/internal/bundles"
	"ringside/web/internal/site"
)

const (
	labPackage       = "./wasm/tools"
	prebuiltPackage  = "./wasm/internal/cmd/prebuilt"
	toolchainsFolder = bundles.Folder("web/bundles")
	toolchainsCache  = ".cache/toolchains"

	// build.sh sets this where Node is missing, or could not install the packages.
	withoutToolchains = "RINGSIDE_NO_TOOLCHAINS"
)

// lazyFiles returns what the page fetches on first use, and whose code that is.
func (b builder) lazyFiles(runtime []byte) ([]site.Lazy, []credit, error) {
	if os.Getenv(withoutToolchains) != "" {
		return nil, nil, nil
	}
	examiner, err := b.module(labPackage)
	if err != nil {
		return nil, nil, err
	}
	prebuilt, err := thisMachine.goTool("run", prebuiltPackage)
	if err != nil {
		return nil, nil, err
	}
	files, err := toolchainsFolder.Pack(toolchainsCache, bundles.FromGo{Runtime: runtime, Examiner: examiner, Prebuilt: prebuilt})
	if err != nil {
		return nil, nil, fmt.Errorf("in %s: %w", toolchainsFolder, err)
	}
	packages, err := toolchainsFolder.Packages()
	var credits []credit
	for _, p := range packages {
		credits = append(credits, credit{p.Title, p.Licences})
	}
	return files, credits, err
}

// carried picks the lazy files that the one-file page holds.
func carried(lazy []site.Lazy) []site.Lazy {
	return slices.DeleteFunc(slices.Clone(lazy), func(file site.Lazy) bool { return file.Name != bundles.GIFEncoder })
}
