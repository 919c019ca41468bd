package main

import (
	"fmt"
	"os"

	"ringside/web/internal/bundles"
	"ringside/web/internal/site"
)

const (
	prebuiltPackage = "./wasm/internal/cmd/prebuilt"
	bundlesFolder   = bundles.Folder("web/bundles")
	bundlesCache    = ".cache/toolchains"

	// build.sh sets this where Node is missing, or could not install the packages.
	withoutBundles = "RINGSIDE_NO_TOOLCHAINS"
)

// assets returns what the page loads on first use, and the npm packages whose code is in it.
func (b builder) assets() ([]site.Asset, []credit, error) {
	tools, err := b.module(toolsPackage)
	if err != nil {
		return nil, nil, err
	}
	assets := []site.Asset{{Name: "tools", Packed: site.Pack(tools), InOneFile: true}}
	if os.Getenv(withoutBundles) != "" {
		return assets, nil, nil
	}
	prebuilt, err := hostPlatform.goTool("run", prebuiltPackage)
	if err != nil {
		return nil, nil, err
	}
	bundled, err := bundlesFolder.Assets(bundlesCache, prebuilt)
	if err != nil {
		return nil, nil, fmt.Errorf("in %s: %w", bundlesFolder, err)
	}
	packages, err := bundlesFolder.Packages()
	var credits []credit
	for _, p := range packages {
		credits = append(credits, credit{p.Title, p.Licences})
	}
	return append(assets, bundled...), credits, err
}
