package svg_test

import (
	"slices"
	"testing"

	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
)

func TestTextStaysText(t *testing.T) {
	for given, want := range map[string]string{
		`</text><script>alert("1")</script>`: `</text><script>alert("1")</script>`,
		`" onclick='x' &amp; ]]>`:            `" onclick='x' &amp; ]]>`,
		"ș – 例 😀":                            "ș – 例 😀",
		"a\x00\b\x1bz":                       "a\ufffd\ufffd\ufffdz",
	} {
		c := svg.New(10, 10)
		c.Group(given, given, func() { c.Text(given, 0, 0, 0, given) })
		c.Target(svg.Box{}, given)
		p := testkit.ParseSVG(t, c.String())
		if p.Elements != 4 || !slices.Equal(p.Texts(), []string{want}) || !slices.Equal(p.Actions, []string{want, want}) {
			t.Errorf("%q is written as %s", given, c)
		}
	}
}

func TestCoordinatesAreRoundedToATenth(t *testing.T) {
	for given, want := range map[float64]float64{0: 0, 12.34: 12.3, 9.96: 10, -0.04: 0, -0.26: -0.3, -7: -7, 99.9: 99.9, 100: 100, 507.1: 507.1, 999.96: 1000, -12345.6: -12345.6} {
		c := svg.New(10, 10)
		c.Text("", given, 0, 0, "x")
		if got := testkit.ParseSVG(t, c.String()).Marks.With("text")[0].X; got != want {
			t.Errorf("%v is written as %v, want %v", given, got, want)
		}
	}
}
