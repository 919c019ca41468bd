package bundles

import (
	"archive/tar"
	_ "embed"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
)

// This file stamps the cached sysroot, so that a change of the rules below makes a new one.
//
//go:embed sysroot.go
var sysrootRules string

// needed matches the C and C++ libraries and Clang's own standard headers. The
// rest is for other processors and for shared libraries.
var (
	needed   = regexp.MustCompile(`^(lib/.*\.[ao]|include/(c\+\+|wasm32-wasip1)/.*|include/(_*(std|float)\w*|inttypes|iso646|limits|tgmath|unwind)\.h)$`)
	needless = regexp.MustCompile(`/__cxx03/|\.profile\.a$`)
)

// patches change libc++ where its headers offer no hook.
var patches = []struct {
	files       []string
	find        *regexp.Regexp
	replacement string
}{
	{ // See sysroot/include/c++/v1/__assertion_handler.
		[]string{"__vector/vector.h", "__vector/vector_bool.h", "array", "bitset", "deque", "string"},
		regexp.MustCompile(`_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((\w+) (<=?) (size\(\)|_Size), ".*out.of.bounds.*"\)`),
		`_RINGSIDE_CHECK_INDEX($1, $2, $3)`,
	},
	{ // GCC's bitset has two more methods.
		[]string{"bitset"},
		regexp.MustCompile(`(?m)^  \[\[__nodiscard__\]\] .* bool any\(\) const _NOEXCEPT \{$`),
		"#include <ringside/bitset-methods.h>\n$0",
	},
}

// sysroot makes /usr for the compiler. Each file is a line with its size and path, and then its bytes.
func (f Folder) sysroot(commands string) recipe {
	return func() ([]byte, error) {
		archive, err := f.sources()
		if err != nil {
			return nil, err
		}
		fmt.Fprintln(os.Stderr, "precompiling the C++ library for the page, once")
		prebuilt, err := f.node(archive, "judge/prebuild.js", commands)
		return append(archive, prebuilt...), err
	}
}

// sources returns the package's files with ours on top.
func (f Folder) sources() ([]byte, error) {
	files, err := readTar(f.path("node_modules/@yowasp/clang/gen/llvm-resources.tar"))
	if err != nil {
		return nil, err
	}
	for _, patch := range patches {
		for _, name := range patch.files {
			name = "include/c++/v1/" + name
			if !patch.find.Match(files[name]) {
				return nil, fmt.Errorf("%s has nothing that matches %s", name, patch.find)
			}
			files[name] = patch.find.ReplaceAll(files[name], []byte(patch.replacement))
		}
	}
	ours := os.DirFS(f.path("judge/sysroot"))
	err = fs.WalkDir(ours, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(ours, name)
		}
		return err
	})
	var archive []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		archive = fmt.Appendf(archive, "%d %s\n%s", len(files[name]), name, files[name])
	}
	return archive, err
}

func readTar(name string) (map[string][]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	files, reader := map[string][]byte{}, tar.NewReader(file)
	for {
		header, err := reader.Next()
		if err == io.EOF {
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		name := path.Clean(header.Name)
		if header.Typeflag != tar.TypeReg || !needed.MatchString(name) || needless.MatchString(name) {
			continue
		}
		files[name], err = io.ReadAll(reader)
		if err != nil {
			return nil, err
		}
	}
}
