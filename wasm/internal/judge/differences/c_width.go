package differences

import (
	"regexp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

// wideSuffix marks the 64-bit types that sysroot/include/ringside/width.h declares.
const wideSuffix = "$64"

var wideNames = func() map[string]string {
	names := map[string]string{}
	for pair := range strings.FieldsSeq(`LONG_MAX=LLONG_MAX LONG_MIN=LLONG_MIN ULONG_MAX=ULLONG_MAX SIZE_MAX=UINT64_MAX
		PTRDIFF_MAX=INT64_MAX INT_FAST32_MAX=INT64_MAX __LONG_MAX__=__LONG_LONG_MAX__
		stol=stoll stoul=stoull atol=atoll strtol=strtoll strtoul=strtoull labs=llabs ldiv=lldiv ldiv_t=lldiv_t lround=llround lrint=llrint
		__builtin_clzl=__builtin_clzll __builtin_ctzl=__builtin_ctzll __builtin_popcountl=__builtin_popcountll
		__builtin_parityl=__builtin_parityll __builtin_ffsl=__builtin_ffsll`) {
		narrow, wide, _ := strings.Cut(pair, "=")
		names[narrow] = wide
	}
	for name := range strings.FieldsSeq("size_t ssize_t ptrdiff_t ulong int_fast16_t uint_fast16_t int_fast32_t uint_fast32_t") {
		names[name] = name + wideSuffix
	}
	return names
}()

var longLiteral = regexp.MustCompile(`^(?:[\d']+|0[xXbB][[:xdigit:]']+)[uU]?([lL])[uU]?$`)

const typeWords = "long int signed unsigned double const volatile"

func widenLong(s *csource.Source) {
	for i := range s.Tokens {
		t, before := s.At(i), s.At(i-1)
		isFraction := before.Text == "." || before.Is("+ -") && strings.HasSuffix(strings.ToLower(s.At(i-2).Text), "e") && !s.At(i-2).IsWord()
		switch literal := longLiteral.FindStringSubmatchIndex(t.Text); {
		case t.Text == "long" && s.Language == source.CPP && s.At(i+1).Is("( {") && !before.Is(typeWords+" define"):
			t.Width.Text = "int64_t" // a cast such as long(n) takes only one word
		case t.Text == "long" && isBareLong(s, i):
			t.Width.Text = "long long"
		case literal != nil && !isFraction:
			t.Width.Text = t.Text[:literal[3]] + t.Text[literal[2]:]
		case t.Text == "to_ulong":
			t.Width.Text = "to_ullong"
		case wideNames[t.Text] != "" && !s.IsMember(i) && !mustMatchLibrary(s, i):
			t.Width.Text = wideNames[t.Text]
		}
		if t.Width.Text != "" {
			s.AddFlag("-DRINGSIDE_WIDE_LONG")
		}
	}
}

// isBareLong reports whether a long is alone among the words of its type, with no second long and no double.
func isBareLong(s *csource.Source, index int) bool {
	for _, step := range []int{-1, 1} {
		for i := index + step; s.At(i).Is(typeWords) && s.At(i).Directive == s.At(index).Directive; i += step {
			if s.At(i).Is("long double") && !s.Matches(i-2, "# define") {
				return false
			}
		}
	}
	return !s.Matches(index-2, "# define")
}

// mustMatchLibrary reports whether a size_t is a parameter of a template or of operator new.
func mustMatchLibrary(s *csource.Source, index int) bool {
	for i := index - 1; i >= 0 && !s.At(i).Is("; { } )"); i-- {
		if s.Matches(i, "template <") && s.Partner(i+1) > index || s.Matches(i, "operator new") || s.Matches(i, "operator delete") {
			return true
		}
	}
	return false
}

var redefinition = regexp.MustCompile(`^(?:redefinition of|previous (?:definition|declaration) is here|class member cannot be redeclared|` +
	`constructor cannot be redeclared|functions that differ only|multiple overloads of)`)

// keepOverloadNarrow is for a source that has f(long) beside f(long long). The first keeps its 32
// bits, and every call with a widened long goes to the second.
func keepOverloadNarrow(s *csource.Source, index int, message string) {
	if !redefinition.MatchString(message) {
		return
	}
	for i := index; i < len(s.Tokens) && !s.At(i).Is("{ ;"); i++ {
		if t := s.At(i); t.IsWord() {
			t.Width.Text = ""
		}
	}
}

const sizeMethods = "size length capacity count find rfind find_first_of find_last_of find_first_not_of find_last_not_of _Find_first _Find_next"

// widenSizes passes what the library returns through a function that makes a size_t 64 bits wide, and leaves any other type.
func widenSizes(s *csource.Source) {
	for i := range s.Tokens {
		t, last := s.At(i), i
		isCall := s.At(i+1).Text == "("
		if isCall {
			last = s.Partner(i + 1)
		}
		switch isMember := s.At(i - 1).Is(". ->"); {
		case isCall && isMember && t.Is(sizeMethods) && s.Language == source.CPP, t.Text == "npos" && s.IsMember(i):
			wrap(s, s.ChainStart(last), last, "__ringside_wide(", ")")
		case isCall && !isMember && t.Text == "strlen" && t.Dialect.Text == "" && !isDeclaration(s, i):
			wrap(s, s.ChainStart(last), last, "((unsigned long long)", ")")
		case t.Text == "size_type" && s.IsMember(i) && !s.At(s.ChainStart(i)-1).Is("typename using"):
			wrap(s, s.ChainStart(i), i, "__ringside_wide_t<", ">")
		}
	}
}

func isDeclaration(s *csource.Source, name int) bool {
	return s.At(name-1).IsWord() && !s.At(name-1).Is("return else and or not") && !s.StartsMacroBody(name)
}

// wrap must get the inner of two nested expressions first.
func wrap(s *csource.Source, first, last int, before, after string) {
	if first >= 0 && last >= first {
		s.At(first).Width.Before = " " + before + s.At(first).Width.Before
		s.At(last).Width.After += after
	}
}

// A conversion has its flags, width and precision; its size; and its letter.
var conversion = regexp.MustCompile(`%([-+ #I\d.*]*)(hh|h|ll|l|z|t|j|L|q)?([a-zA-Z%\[])`)

func widenFormats(s *csource.Source) {
	for i := range s.Tokens {
		if t := s.At(i); t.IsString() && !strings.HasPrefix(t.Text, "R") && (t.Directive > 0 || isFormatFunction(s.At(s.Enclosing(i)-1))) {
			if wide := conversion.ReplaceAllStringFunc(t.Text, widenConversion); wide != t.Text {
				t.Width.Text = wide
			}
		}
	}
	for i, t := range s.Tokens {
		if strings.HasSuffix(t.Text, "printf") && isFormatFunction(&t) && s.At(i+1).Text == "(" {
			castToFormat(s, s.Arguments(i+1))
		}
	}
}

// Any function may pass a format on, so only a stream's << and plain data are left alone.
func isFormatFunction(t *csource.Token) bool { return t.IsName() && !t.Is("puts fputs string") }

func widenConversion(text string) string {
	parts := conversion.FindStringSubmatch(text)
	flags, size, letter := parts[1], parts[2], parts[3]
	if !strings.Contains("diuxXon", letter) {
		return text
	}
	if size == "l" || size == "z" || size == "t" || size == "L" || size == "q" {
		size = "ll"
	}
	// To glibc the I of %I64d is a flag, and 64 a width.
	return "%" + strings.ReplaceAll(flags, "I", "") + size + letter
}

// castToFormat leaves a call alone unless its arguments can be matched with the conversions.
func castToFormat(s *csource.Source, arguments []csource.Range) {
	format := slices.IndexFunc(arguments, func(r csource.Range) bool { return r.First == r.Last && s.At(r.First).IsString() })
	if format < 0 {
		return
	}
	var types []string
	for _, text := range conversion.FindAllString(s.At(arguments[format].First).Text, -1) {
		parts := conversion.FindStringSubmatch(widenConversion(text))
		types = append(types, slices.Repeat([]string{"signed"}, strings.Count(parts[1], "*"))...)
		switch isInteger := strings.Contains("cdiuxXo", parts[3]); {
		case isInteger && (parts[2] == "ll" || parts[2] == "j"):
			types = append(types, "long long")
		case isInteger:
			types = append(types, "signed")
		case parts[3] != "%":
			types = append(types, "")
		}
	}
	for i, argument := range arguments[format+1:] {
		if len(types) == len(arguments)-format-1 && types[i] != "" && s.At(argument.First).Text != "__VA_ARGS__" {
			wrap(s, argument.First, argument.Last, "("+types[i]+")(", ")")
		}
	}
}

var hugeLiteral = regexp.MustCompile(`^(?:[\d']{10,}|0[xX][[:xdigit:]']{9,})[uU]?$`)

// DependsOnWidth reports whether a compiler might see a source differently on a judge. There an int cannot
// hold a pointer, and in C++ long is a type of its own that int64_t, size_t and large numbers have.
func DependsOnWidth(s *csource.Source) bool {
	return castsPointers(s) || s.Language == source.CPP && hasLongs(s)
}

func hasLongs(s *csource.Source) bool {
	hasSizes, hasUnsigned := false, false
	for i, t := range s.Tokens {
		isHuge := hugeLiteral.MatchString(t.Text) && (len(t.Text) > 10 || t.Text > "2147483647")
		if t.Width.Text != "" && !t.IsString() || isHuge || t.Is("int64_t uint64_t intmax_t int_fast64_t INT64_MAX INT64_MIN") {
			return true
		}
		hasSizes = hasSizes || t.Width.Before != ""
		hasUnsigned = hasUnsigned || s.Matches(i, "unsigned long") || s.Matches(i, "unsigned int") || strings.HasSuffix(strings.ToLower(t.Text), "ull") && !t.IsWord()
	}
	return hasSizes && hasUnsigned
}
