package toolchain

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
)

// buildAsGCCWould gives a source that fails to compile the chances that a judge's
// compiler would. It returns the unit that compiled, or else the plainest errors.
func (c clang) buildAsGCCWould(ctx context.Context, u unit, language source.Language) (unit, build, error) {
	if language == source.CPP {
		u.dialect = usualCPP
	}
	first, err := c.build(ctx, u, plainFlavour)
	if first.wasm != nil && !mainWord.MatchString(blankComments(u.source)) {
		// This linker lets a missing main pass, and leaves a trap in its place.
		return u, build{said: first.said + "wasm-ld: error: undefined symbol: main\n"}, nil
	}
	if err != nil || first.wasm != nil || language != source.CPP {
		return u, first, err
	}
	if mended := mend(u, first.said); mended != u {
		u = mended
		first, err = c.build(ctx, u, plainFlavour)
	}
	if err != nil || first.wasm != nil || !clashesWithLibrary(first.said, u.source) {
		return u, first, err
	}
	// The precompiled header declares names that the source may not have asked for.
	for _, standard := range []string{"gnu++20", "gnu++17"} {
		narrower := unit{u.name, u.source, dialect{standard: standard}}
		built, err := c.build(ctx, narrower, plainFlavour)
		if err != nil || built.wasm != nil {
			return narrower, built, err
		}
	}
	return u, first, nil
}

var (
	mainWord      = regexp.MustCompile(`\bmain\b`)
	nameClash     = regexp.MustCompile(`(?:reference to|call to|redefinition of) '(\w+)' (?:is ambiguous|as different kind)`)
	newerKeywords = regexp.MustCompile(`\b(concept|requires|consteval|constinit|char8_t)\b`)
)

func clashesWithLibrary(said, code string) bool {
	return nameClash.MatchString(said) && strings.Contains(said, "\n/usr/") || newerKeywords.MatchString(blankComments(code))
}

// rarelyUsed has the parts of GCC's <bits/stdc++.h> that are too slow to precompile for everyone.
var rarelyUsed = []struct {
	header string
	sign   *regexp.Regexp
}{
	{"regex", regexp.MustCompile(`\bregex\b`)},
	{"future", regexp.MustCompile(`\b(thread|this_thread|mutex|async|condition_variable)\b`)},
	{"filesystem", regexp.MustCompile(`\bfilesystem\b`)},
	{"memory_resource", regexp.MustCompile(`\bpmr::`)},
	{"csignal", regexp.MustCompile(`\bSIG[A-Z]+\b`)},
}

func rareHeaders(u unit) (args []string) {
	code := blankComments(u.source)
	for _, rare := range rarelyUsed {
		if strings.Contains(code, "bits/stdc++.h") && rare.sign.MatchString(code) {
			args = append(args, "-include", rare.header)
		}
	}
	return args
}

// absent lists what a judge's compiler has and this one lacks, by the first error that it causes.
var absent = []struct {
	error *regexp.Regexp
	key   string
}{
	{regexp.MustCompile(`__gnu_pbds|pb_ds|bits/extc\+\+`), "lab.no.pbds"},
	{regexp.MustCompile(`intrin\.h' file not found|in asm\b|'__builtin_ia32`), "lab.no.processor"},
	{regexp.MustCompile(`'((?:ext|tr1|tr2|sys|linux)/[\w./]+)' file not found`), "lab.no.header"},
	{regexp.MustCompile(`variable-sized object may not`), "lab.no.initialiser"},
	{regexp.MustCompile(`undefined symbol: (system|fork|popen|setjmp|longjmp)\b`), "lab.no.function"},
}

// whyUnsupported returns nil if the errors are the source's own.
func whyUnsupported(said string, marks []protocol.Mark) error {
	_, firstError, _ := strings.Cut(said, "error: ")
	firstError, _, _ = strings.Cut(firstError, "\n")
	for _, thing := range absent {
		match := thing.error.FindStringSubmatch(firstError)
		if match == nil {
			continue
		}
		unsupported := &Unsupported{Why: text.New(thing.key, "name", match[len(match)-1])}
		if i := slices.IndexFunc(marks, func(m protocol.Mark) bool { return !m.Warning }); i >= 0 {
			unsupported.Line = marks[i].Line
		}
		return unsupported
	}
	return nil
}
