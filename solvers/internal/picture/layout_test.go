package picture_test

import (
	"testing"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

func TestScrollbarShowsThePartInSight(t *testing.T) {
	for _, c := range []struct {
		track       svg.Box
		first, span int
		want        []svg.Box
	}{
		{svg.Box{X: 10, W: 200, H: 4}, 26, 25, []svg.Box{{X: 60, W: 50, H: 4}}},
		{svg.Box{Y: 10, W: 4, H: 200}, 51, 50, []svg.Box{{Y: 110, W: 4, H: 100}}},
		{svg.Box{W: 200, H: 4}, 100, 1, []svg.Box{{X: 184, W: 16, H: 4}}},
		{svg.Box{W: 200, H: 4}, 1, 100, nil},
	} {
		canvas := svg.New(300, 300)
		picture.Scrollbar(canvas, c.track, &problem.Axis{First: c.first, Span: c.span, Total: 100})
		var thumbs []svg.Box
		for _, m := range testkit.ParseSVG(t, canvas.String()).Marks.With("thumb") {
			thumbs = append(thumbs, m.Box)
		}
		testkit.Expect(t, "the thumb", thumbs, c.want)
	}
}

func TestNumbersAreGroupedFromFiveDigits(t *testing.T) {
	for n, want := range map[int]string{0: "0", -9999: "−9999", 10_000: "10\u202f000", -123_456: "−123\u202f456", 1_234_567: "1\u202f234\u202f567"} {
		testkit.Expect(t, "a number", picture.Number(n), want)
	}
}
