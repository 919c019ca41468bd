// Package growth finds a simple law, such as N·Q or N·log N, in how often a line runs at several sizes.
package growth

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Sample is a count at some sizes.
type Sample struct {
	Sizes []int
	Count int
}

// A Law is a constant times one factor for each size.
type Law struct {
	factors  []factor
	constant float64
}

// A factor is a power of a size, and perhaps its logarithm.
type factor struct {
	power  float64
	hasLog bool
}

// The factors that are tried, the simplest first.
var factors = []factor{{0, false}, {1, false}, {2, false}, {0, true}, {1, true}, {3, false}, {0.5, false}, {1.5, false}, {2, true}}

const (
	// mostSpread is by how much the constant may differ between the samples.
	mostSpread = 1.35
	// A less simple law must make the spread smaller by this factor.
	leastGain = 1.1
)

// Fit returns the law that fits best, if one fits at all.
func Fit(samples []Sample) (best Law, found bool) {
	bestSpread := mostSpread * leastGain
	for _, law := range lawsOf(len(samples[0].Sizes)) {
		least, most := math.Inf(1), 0.0
		for _, s := range samples {
			law.constant = float64(s.Count) / law.shape(s.Sizes)
			least, most = min(least, law.constant), max(most, law.constant)
		}
		if least > 0 && most/least*leastGain < bestSpread {
			best, bestSpread, found = law, most/least, true
		}
	}
	return best, found
}

// lawsOf lists all laws of some count of sizes, the simplest first.
func lawsOf(sizes int) []Law {
	laws := []Law{{}}
	for range sizes {
		var longer []Law
		for _, law := range laws {
			for _, f := range factors {
				longer = append(longer, Law{factors: append(slices.Clone(law.factors), f)})
			}
		}
		laws = longer
	}
	slices.SortStableFunc(laws, func(a, b Law) int { return a.complexity() - b.complexity() })
	return laws
}

func (l Law) complexity() (sum int) {
	for _, f := range l.factors {
		sum += slices.Index(factors, f)
	}
	return sum
}

func (l Law) shape(sizes []int) float64 {
	product := 1.0
	for i, f := range l.factors {
		if product *= math.Pow(float64(sizes[i]), f.power); f.hasLog {
			product *= math.Log2(float64(2 * sizes[i]))
		}
	}
	return product
}

// At is the count that the law gives at some sizes.
func (l Law) At(sizes []int) float64 { return l.constant * l.shape(sizes) }

// Formula takes the names of the sizes, and leaves out the constant.
func (l Law) Formula(names []string) string {
	var powers, logs []string
	for i, f := range l.factors {
		name := names[i]
		if f.power > 0 {
			powers = append(powers, map[float64]string{0.5: "√" + name, 1: name, 1.5: name + "·√" + name, 2: name + "²", 3: name + "³"}[f.power])
		}
		if f.hasLog {
			logs = append(logs, "log "+name)
		}
	}
	return strings.Join(append(powers, logs...), "·")
}

// PowerOfTen rounds a count of at least 1, as in 10¹¹.
func PowerOfTen(count float64) string {
	raised := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	return "10" + strings.Map(raised, strconv.Itoa(int(math.Round(math.Log10(count)))))
}
