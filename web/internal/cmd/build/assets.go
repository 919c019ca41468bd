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

// bundled is what a build takes from npm. All of it is empty in a build without Node.
type bundled struct {
	assets        []site.Asset
	serviceWorker []byte
	credits       []credit
}

func bundle() (made bundled, err error) {
	if os.Getenv(withoutBundles) != "" {
		return bundled{}, nil
	}
	prebuilt, err := hostPlatform.goTool("run", prebuiltPackage)
	if err != nil {
		return bundled{}, err
	}
	made.assets, err = bundlesFolder.Assets(bundlesCache, prebuilt)
	if err == nil {
		made.serviceWorker, err = bundlesFolder.ServiceWorker()
	}
	if err != nil {
		return bundled{}, fmt.Errorf("in %s: %w", bundlesFolder, err)
	}
	packages, err := bundlesFolder.Packages()
	for _, p := range packages {
		made.credits = append(made.credits, credit{p.Title, p.Licences})
	}
	return made, err
}
