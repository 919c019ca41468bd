// Command gccnames asks the g++ on the PATH which names each standard header declares,
// and prints the table that package gccnames reads. It takes a few minutes.
//
//	go run ./wasm/internal/cmd/gccnames > wasm/internal/judge/gccnames/names.txt
package main

import (
	"fmt"
	"log"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/gccnames"
)

var headers = strings.Fields(`algorithm array bit bitset cassert cctype cerrno cfloat chrono cinttypes climits cmath
	complex csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip ios
	iostream istream iterator limits list map memory numeric optional ostream queue random ranges set sstream stack
	stdexcept string string_view tuple type_traits unordered_map unordered_set utility vector
	assert.h ctype.h fcntl.h float.h inttypes.h limits.h malloc.h math.h memory.h stdbool.h stddef.h stdint.h stdio.h
	stdlib.h string.h strings.h time.h unistd.h`)

// Many headers declare these classes without defining them. They count only where they can be used.
var incomplete = map[string]string{
	"array<": "array<int, 1>", "tuple<": "tuple<int>", "vector<": "vector<int>",
	"ifstream": "ifstream", "ofstream": "ofstream", "fstream": "fstream",
	"stringstream": "stringstream", "istringstream": "istringstream", "ostringstream": "ostringstream",
}

var (
	identifier = regexp.MustCompile(`\b[A-Za-z]\w*`)
	errorLine  = regexp.MustCompile(`(?m)^probe:(\d+):\d+: error`)
)

func main() {
	var all strings.Builder
	for _, header := range append(headers, gccnames.Everything) {
		fmt.Fprintf(&all, "#include <%s>\n", header)
	}
	words := gcc(all.String(), "-std=gnu++23", "-E", "-P", "-dD") + gcc(all.String(), "-std=gnu++11", "-E", "-P", "-dD")
	names := slices.Compact(slices.Sorted(slices.Values(identifier.FindAllString(words, -1))))
	names = slices.DeleteFunc(names, keywordsAmong(names))

	var columns []string
	for _, standard := range []string{"gnu++11", "gnu++14", "gnu++17", "gnu++20", "gnu++23"} {
		columns = append(columns, standard+":"+gccnames.Everything)
		for _, header := range headers {
			if standard == "gnu++17" || standard == "gnu++20" {
				columns = append(columns, standard+":"+header)
			}
		}
	}
	rows := map[string][]byte{}
	for i, column := range columns {
		standard, header, _ := strings.Cut(column, ":")
		for _, name := range declared(standard, header, names) {
			if rows[name] == nil {
				rows[name] = []byte(strings.Repeat("0", len(columns)))
			}
			rows[name][i] = '1'
		}
	}
	groups := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		groups[string(rows[name])] = append(groups[string(rows[name])], name)
	}
	fmt.Printf("# Made by wasm/internal/cmd/gccnames with GCC %s", gcc("", "-dumpfullversion"))
	fmt.Println(strings.Join(columns, " "))
	for _, digits := range slices.Sorted(maps.Keys(groups)) {
		fmt.Println(digits, strings.Join(groups[digits], " "))
	}
}

func keywordsAmong(names []string) func(string) bool {
	keywords := refused("gnu++23", "", names, declaration)
	return func(name string) bool { return slices.Contains(keywords, name) }
}

// declaration is refused if the name is a macro, or is declared globally or in std.
func declaration(name string, line int) string {
	return fmt.Sprintf("#ifdef %[1]s\n#line %[2]d\n#error\n#else\n#line %[2]d\ntypedef struct _%[2]d %[1]s; %[1]s *_v%[2]d;\n#endif\n", name, line)
}

func declared(standard, header string, names []string) []string {
	include, classes := "#include <"+header+">\n", slices.Sorted(maps.Keys(incomplete))
	unusable := refused(standard, include, classes, func(name string, line int) string {
		return fmt.Sprintf("#line %d\nint _v%[1]d = sizeof(%s);\n", line, incomplete[name])
	})
	found := slices.DeleteFunc(refused(standard, include, names, declaration), func(name string) bool { return incomplete[name] != "" })
	return append(found, slices.DeleteFunc(classes, func(name string) bool { return slices.Contains(unusable, name) })...)
}

// refused compiles one probe for each name, and returns the names whose probes have errors.
func refused(standard, include string, names []string, probe func(name string, line int) string) (failed []string) {
	var code strings.Builder
	code.WriteString(include + "namespace std {}\nusing namespace std;\n#line 1 \"probe\"\n")
	for i, name := range names {
		code.WriteString(probe(name, i+1))
	}
	messages := gcc(code.String(), "-std="+standard, "-fsyntax-only", "-w", "-fno-diagnostics-show-caret")
	for _, match := range errorLine.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(match[1])
		failed = append(failed, names[line-1])
	}
	return slices.Compact(failed)
}

func gcc(code string, args ...string) string {
	command := exec.Command("g++", append(args, "-x", "c++", "-")...)
	command.Stdin = strings.NewReader(code)
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		log.Fatal(err)
	}
	return string(output)
}
