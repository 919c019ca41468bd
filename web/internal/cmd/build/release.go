package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	checksumFile = "SHA256SUMS"
	noticesFile  = "THIRD-PARTY-NOTICES.txt"
)

var releasePlatforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// release writes the site's zip, an archive for each named platform (by default
// all), and their checksums.
func (b builder) release(names []string) error {
	platforms, err := parsePlatforms(names)
	if err != nil {
		return err
	}
	built, err := b.makeSite()
	if err != nil {
		return err
	}
	stem := "ringside-" + strings.ReplaceAll(b.version, "/", "-") // a tag can hold a slash
	archives := map[string][]byte{stem + "-site.zip": built.zipped}
	for _, p := range platforms {
		fmt.Fprintln(os.Stderr, "compiling for", p)
		members, err := b.releaseMembers(p, built)
		if err != nil {
			return err
		}
		folder := fmt.Sprintf("%s-%s-%s", stem, p.os, p.arch)
		for i := range members {
			members[i].name = folder + "/" + members[i].name
		}
		pack, extension := tarGzipOf, ".tar.gz"
		if p.os == "windows" {
			pack, extension = zipOf, ".zip"
		}
		archives[folder+extension], err = pack(members)
		if err != nil {
			return err
		}
	}
	return b.publishWithChecksums(regularMembers(archives))
}

func parsePlatforms(names []string) ([]platform, error) {
	if len(names) == 0 {
		return releasePlatforms, nil
	}
	var chosen []platform
	for _, name := range names {
		i := slices.IndexFunc(releasePlatforms, func(p platform) bool { return p.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("cannot package for %q: expected one of %v", name, releasePlatforms)
		}
		chosen = append(chosen, releasePlatforms[i])
	}
	return chosen, nil
}

func (b builder) releaseMembers(p platform, built builtSite) ([]member, error) {
	files, err := readManual()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, built.oneFile)
	modules, err := linkedModules(p, programPackages...)
	if err != nil {
		return nil, err
	}
	files[noticesFile], err = notices(append(modules, built.credits...))
	if err != nil {
		return nil, err
	}
	members := regularMembers(files)
	for _, pkg := range programPackages {
		name := p.executable(path.Base(pkg))
		if err := b.compileProgram(p, pkg, name); err != nil {
			return nil, err
		}
		program, err := os.ReadFile(b.path(name))
		if err != nil {
			return nil, err
		}
		members = append(members, member{name, 0o755, program})
	}
	return members, nil
}

func readManual() (map[string][]byte, error) {
	files := map[string][]byte{}
	read := func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(name)
		}
		return err
	}
	for _, root := range []string{"README.md", "docs"} {
		if err := fs.WalkDir(os.DirFS("."), root, read); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (b builder) publishWithChecksums(archives []member) error {
	var sums []byte
	for _, archive := range archives {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.content), archive.name)
	}
	for _, file := range append(archives, member{name: checksumFile, content: sums}) {
		if err := b.write(file.name, file.content); err != nil {
			return err
		}
		if err := b.publish(file.name); err != nil {
			return err
		}
		fmt.Println(file.name)
	}
	return nil
}
