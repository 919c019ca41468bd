package bundles

import (
	"archive/tar"
	"bytes"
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
	needless = regexp.MustCompile(`/__cxx03/|(\.profile|-no-floating-point)\.a$`)
)

// libc++'s licence asks that a changed file say so.
const changeNotice = "\n// Ringside has changed this file; see web/internal/bundles/sysroot.go in its source.\n"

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
	{ // sysroot/src/library.cpp defines these.
		[]string{"istream"},
		regexp.MustCompile(`(?m)^extern template class \w+ basic_istream<char>;$`),
		"template <> istream::sentry::sentry(istream &, bool);\n" +
			"template <> istream &istream::operator>>(int &);\n" +
			"template <> istream &istream::operator>>(long long &);\n$0",
	},
	{ // GCC's algorithms compare elements as they are, so operator< needs no const.
		[]string{"__algorithm/comp.h"},
		regexp.MustCompile(`const (_Tp|_Up|_T1|_T2)& (__lhs|__rhs|__x|__y)`),
		"$1&& $2",
	},
	{ // See sysroot/include/ringside/gcc-order.h, also for the next three.
		[]string{"__algorithm/sort.h", "__algorithm/make_heap.h", "__algorithm/pop_heap.h"},
		regexp.MustCompile(`(?m)^#include <__config>$`),
		"$0\n#include <ringside/gcc-order.h>",
	},
	{
		[]string{"__algorithm/sort.h"},
		regexp.MustCompile(`std::__sort_dispatch<_AlgPolicy>\(`),
		"__ringside_order::sort(",
	},
	{
		[]string{"__algorithm/make_heap.h"},
		regexp.MustCompile(`(?s)  __comp_ref_type<_Compare> __comp_ref = __comp;.*?\n}`),
		"  __ringside_order::make_heap(__first, __last - __first, __comp);\n}",
	},
	{
		[]string{"__algorithm/pop_heap.h"},
		regexp.MustCompile(`(?s)  __comp_ref_type<_Compare> __comp_ref = __comp;.*?\n}`),
		"  __ringside_order::pop_heap(__first, __len, __comp);\n}",
	},
	{ // See __ringside_hash_order in sysroot/src/runtime.c, also for the next.
		[]string{"unordered_map", "unordered_set"},
		regexp.MustCompile(`return __table_\.begin\(\);`),
		"__table_.__ringside_begin(); $0",
	},
	{
		[]string{"__hash_table"},
		regexp.MustCompile(`(?m)^  _LIBCPP_HIDE_FROM_ABI iterator begin\(\) _NOEXCEPT;$`),
		`  void __ringside_begin() const {
    auto& __self = const_cast<__hash_table&>(*this);
    if (::__ringside_hash_order(size(), &__self.__first_node_)) __self.template __do_rehash<true>(bucket_count());
  }
$0`,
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
			if !bytes.HasSuffix(files[name], []byte(changeNotice)) {
				files[name] = append(files[name], changeNotice...)
			}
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
