package differences

import (
	"regexp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/csource"
)

// A Message is an error or a warning of the compiler's or the linker's.
type Message struct {
	Text      string
	Line      int  // of the source, where it is or where its notes lead; 0 if neither
	InLibrary bool // it arose in a header
}

// everywhere matches the errors that GCC gives too.
var everywhere = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`expected `, `extraneous `, `missing terminating`, `unterminated `, `unexpected (?:character|type name|namespace)`, `character <U\+`,
	`invalid (?:preprocessing directive|suffix|digit)`, `#(?:endif|else) without`, `'[\w./\\+ -]+' file not found`, `empty character constant`,
	`(?:too many|too few) (?:template )?arguments`, `non-ASCII characters`, `source file is not valid`,
	`redefinition of`, `conflicting types`, `duplicate `, `reference to '\w+' is ambiguous`, `a type specifier is required`,
	`no matching (?:member )?function for call`, `no matching (?:constructor|conversion)`, `no viable `, `invalid (?:operands|argument type)`,
	`cast from pointer to smaller type`, `cannot (?:initialize|assign|convert|increment|decrement|jump|combine|refer to class template|take the address)`,
	`(?:assigning|passing|initializing|returning) .*incompatible type`, `incompatible (?:pointer|integer|operand)`, `comparison between pointer and integer`,
	`.* is not assignable`, `subscripted value`, `array subscript is not`, `type '.*' does not provide`, `member reference `, `called object type`,
	`reference to (?:non-static member|overloaded) function`, `indirection requires`, `non-const lvalue reference`, `binding reference`,
	`'(?:break|continue|case)' statement not in`, `'main' must return`, `(?:non-)?void function '\w+' should`, `'\w+' is a private member`,
	`variable '\w+' (?:cannot be implicitly captured|declared with deduced type)`, `size of array has non-integer type`, `array is too large`,
	`call to implicitly-deleted default constructor of '(?:std::)?unordered_`, `use of class template '\w+' requires`, `excess elements in`,
	`function '\w+' with deduced return type`, `invalid range expression`, `constant expression evaluates to .* cannot be narrowed`,
	`declaration of (?:variable|reference variable) '\w+'`, `definition of variable with array type needs`, `'this' argument to member function`,
}, "|") + `)`)

var (
	missing = regexp.MustCompile(`^(?:use of undeclared identifier|unknown type name|no (?:member|type|template) named|call to undeclared function) '([\w$]+)'`)
	// GCC has other insides for its iterators, and more types and builtins.
	onlyHere      = regexp.MustCompile(`constructor .*iterator|conversion .*__wrap_iter|'_|__float128|_Complex|_Decimal`)
	withoutLess   = regexp.MustCompile(`^invalid operands to binary expression \('(?:const )?\w+' and '(?:const )?\w+'\)$`)
	undefinedName = regexp.MustCompile(`undefined symbol: ([\w:$]+\(?)`)
)

func missingName(message string) string {
	if match := missing.FindStringSubmatch(message); match != nil {
		return match[1]
	}
	return ""
}

// DoubtError returns nil if a judge would refuse the source too, and else the reason why that is not known.
func DoubtError(s *csource.Source, m Message) *trial.Doubt {
	if doubt := NoticeMessage(m); doubt != nil {
		return doubt
	}
	name, isMember := missingName(m.Text), strings.HasPrefix(m.Text, "no member named") && !strings.Contains(m.Text, "in namespace")
	if undefined := undefinedName.FindStringSubmatch(m.Text); undefined != nil {
		// A name with brackets is of a C++ function that the source declared and did not define.
		name = undefined[1]
		if strings.HasPrefix(name, "_") || IsDeclared(everything, everything.Standard, name) {
			return MissingFunction.Doubt(lineOf(s, name), name)
		}
		return nil
	}
	switch {
	case m.InLibrary && withoutLess.MatchString(m.Text):
		return nil
	case m.InLibrary || onlyHere.MatchString(m.Text) || hasNestedFunction(s, m):
	case name != "" && !isMember && IsDeclared(s, s.Standard, name):
		return MissingFunction.Doubt(m.Line, name)
	case name != "" || everywhere.MatchString(m.Text) || strings.HasPrefix(m.Text, "function definition is not allowed here"):
		return nil
	}
	return OtherError.Doubt(m.Line, m.Text)
}

var everything = &csource.Source{Standard: "gnu++20", Includes: []csource.Include{{Header: "bits/stdc++.h"}}}

func lineOf(s *csource.Source, name string) int { return s.At(s.Find(name)).Line }

// hasNestedFunction tells GCC's extension of C from a missing brace.
func hasNestedFunction(s *csource.Source, m Message) bool {
	count := func(text string) int {
		return len(slices.DeleteFunc(slices.Clone(s.Tokens), func(t csource.Token) bool { return t.Text != text }))
	}
	return s.Language == source.C && strings.HasPrefix(m.Text, "function definition is not allowed here") && count("{") == count("}")
}

// NoticeMessage returns the doubt that a message raises, or nil.
func NoticeMessage(m Message) *trial.Doubt {
	for _, row := range cRows {
		if row.InMessage == nil {
			continue
		}
		if match := row.InMessage.FindStringSubmatch(m.Text); match != nil {
			return row.Doubt(m.Line, match[len(match)-1])
		}
	}
	return nil
}

// NoticeSource returns the doubt that the tokens raise, or nil.
func NoticeSource(s *csource.Source) *trial.Doubt {
	for _, row := range cRows {
		if row.InSource == nil {
			continue
		}
		if line, name := row.InSource(s); line > 0 {
			return row.Doubt(line, name)
		}
	}
	return nil
}

// GCC refuses to narrow a constant in braces, and only warns of a variable. Clang has one flag for both.
var narrowedConstant = regexp.MustCompile(`^constant expression evaluates to .* cannot be narrowed`)

// IsErrorForGCC reports whether a warning of Clang's stops GCC.
func IsErrorForGCC(warning string) bool { return narrowedConstant.MatchString(warning) }

var (
	quotedName = regexp.MustCompile(`'(\w+)\$?'`)
	// These errors have causes that a newer standard allows.
	newerMember   = regexp.MustCompile(`^no member named '(?:contains|starts_with|ends_with|view|\w+_range|resize_and_overwrite|and_then|transform|or_else)'`)
	newerLanguage = regexp.MustCompile(`^no matching (?:constructor|conversion)|^invalid operands|'auto' not allowed|^no matching function for call to '(?:erase|ssize)`)
)

// MayCompileIn reports whether another standard could take a source that failed with this error.
// Each try costs seconds, and most errors are plain typing mistakes.
func MayCompileIn(standard string, s *csource.Source, m Message) bool {
	if s.Language == source.C {
		return true
	}
	for _, quoted := range quotedName.FindAllStringSubmatch(m.Text, -1) {
		if IsDeclared(s, standard, quoted[1]) != IsDeclared(s, s.Standard, quoted[1]) {
			return true
		}
	}
	if standard < s.Standard {
		return false
	}
	hasNewerWords := s.Has("concept requires consteval constinit char8_t co_await co_yield ranges views") || s.Find("< = >") >= 0 || s.Find("( this") >= 0 && s.Has("auto")
	isUnsure := standard == "gnu++20" && DoubtError(s, m) != nil && NoticeMessage(m) == nil && m.Line > 0
	return hasNewerWords || isUnsure || newerMember.MatchString(m.Text) || newerLanguage.MatchString(m.Text)
}
