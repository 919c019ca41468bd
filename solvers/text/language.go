package text

import (
	"strconv"
	"strings"
)

// language holds the two rules that the catalogues need, as CLDR defines them
// for whole numbers. golang.org/x/text has them too, with tables for every other
// language that would all go into the download.
type language struct {
	code      string
	thousands string
	form      func(n uint64) int // the index of n's plural form
}

var languages = []language{
	{"en", ",", oneOther},
	{"ro", ".", oneFewOther},
	{"fi", "\u00a0", oneOther},
}

// Languages lists the codes of the languages, the fallback first.
func Languages() []string {
	var codes []string
	for _, l := range languages {
		codes = append(codes, l.code)
	}
	return codes
}

func languageOf(code string) language {
	for _, l := range languages {
		if l.code == code {
			return l
		}
	}
	return languages[0]
}

func oneOther(n uint64) int {
	if n == 1 {
		return 0
	}
	return 1
}

// Romanian: 1 meci, 2 meciuri, 20 de meciuri, 101 meciuri.
func oneFewOther(n uint64) int {
	switch {
	case n == 1:
		return 0
	case n == 0 || (n%100 >= 1 && n%100 <= 19):
		return 1
	}
	return 2
}

func (l language) pick(decimal string, forms []string) string {
	n, _ := strconv.ParseUint(strings.TrimPrefix(decimal, "-"), 10, 64)
	return forms[min(l.form(n), len(forms)-1)]
}

func (l language) formatNumber(decimal string) string {
	digits, negative := strings.CutPrefix(decimal, "-")
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + l.thousands + digits[i:]
	}
	if negative {
		return "−" + digits
	}
	return digits
}
