package growth

import (
	"math"
	"testing"
)

func samplesOf(count func(n, q float64) float64) (samples []Sample) {
	for _, n := range []int{32, 96, 256} {
		for _, q := range []int{32, 96, 256} {
			samples = append(samples, Sample{[]int{n, q}, int(count(float64(n), float64(q)))})
		}
	}
	return samples
}

func TestFit(t *testing.T) {
	for _, c := range []struct {
		want  string
		count func(n, q float64) float64
	}{
		{"N·Q 10¹¹", func(n, q float64) float64 { return (n - 1) * (q + 1) }},
		{"N² 10¹²", func(n, _ float64) float64 { return n * (n + 1) / 2 }},
		{"Q·log N 10⁶", func(n, q float64) float64 { return q * math.Ceil(math.Log2(n)+1) }},
		{"√N·Q 10⁸", func(n, q float64) float64 { return 2 * q * math.Floor(math.Sqrt(n)) }},
		{"N·Q² 10¹⁶", func(n, q float64) float64 { return n * q * q }},
		{" 10³", func(_, _ float64) float64 { return 1000 }},
		{"none", func(n, q float64) float64 { return n*n + q*q }},
		{"none", func(n, _ float64) float64 { return math.Pow(2, n/8) }},
		{"none", func(n, _ float64) float64 { return max(n-100, 0) }},
	} {
		got := "none"
		if law, found := Fit(samplesOf(c.count)); found {
			got = law.Formula([]string{"N", "Q"}) + " " + PowerOfTen(law.At([]int{1e6, 1e5}))
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
