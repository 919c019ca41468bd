package largetext

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

var linePattern = regexp.MustCompile("([^\r\n\u2028]*)(\r\n|[\r\n\u2028]|$)")

// naiveRows cuts a text into lines, and each line into rows.
func naiveRows(source string, columns int) (rows []Row, lines []Range) {
	at := 0
	for _, match := range linePattern.FindAllStringSubmatch(source, -1) {
		if match[0] == "" {
			continue
		}
		lines = append(lines, Range{at, at + len(match[1])})
		pieces := slices.Collect(slices.Chunk([]rune(match[1]), columns))
		for i := range max(1, len(pieces)) {
			row := Row{Number: len(rows), Line: len(lines), Wrapped: i > 0, From: at}
			if len(pieces) > 0 {
				at += len(string(pieces[i]))
			}
			row.To, row.Next = at, at
			rows = append(rows, row)
		}
		at += len(match[2])
		rows[len(rows)-1].Next = at
	}
	return rows, lines
}

var (
	plainPieces = []string{"P", "P", "\n", "1 F\n", strings.Repeat("PHF", 9), strings.Repeat("P", 8)}
	oddPieces   = []string{"P", "P", "PHFPHF", " ", "\t", "ș", "😀", "😁", "\n", "\r", "\r\n", "\u2028", "€", "–", "\u00a0"}
)

func randomText(r *rand.Rand, pieces []string, count int) string {
	var text strings.Builder
	for range count {
		text.WriteString(pieces[r.IntN(len(pieces))])
	}
	return text.String()
}

func TestRowsAgainstANaiveSplitter(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "\n", "P", strings.Repeat("P\n", 4096), strings.Repeat("P", 8000), strings.Repeat("P", 8000) + "\r\n"}
	for range 100 {
		plain, odd := randomText(r, plainPieces, r.IntN(1<<r.IntN(12))), randomText(r, oddPieces, r.IntN(1<<r.IntN(11)))
		texts = append(texts, plain, plain+odd+plain)
	}
	for _, text := range texts {
		for _, columns := range []int{1, 8, 9, 27, 80} {
			s := New([]byte(text), columns)
			rows, lines := naiveRows(text, columns)
			if got := s.Rows(0, s.RowCount); !slices.Equal(got, rows) || s.Lines != len(lines) {
				t.Fatalf("%.80q in %d columns: %d rows and %d lines, want %d and %d", text, columns, len(got), s.Lines, len(rows), len(lines))
			}
			for range min(len(rows), 10) {
				row := rows[r.IntN(len(rows))]
				if s.Row(row.Number) != row || s.RowAt(row.From) != row || s.RowAt(row.Next-1) != row || s.Line(row.Line) != lines[row.Line-1] {
					t.Fatalf("%.80q in %d columns: %+v is not found", text, columns, row)
				}
			}
		}
	}
}

func TestTheCaretMoves(t *testing.T) {
	const text = "ab\r\nșdefghi\n\nk\n" // in rows of four: ab, șdef, ghi, an empty one, k
	for _, c := range []struct{ keys, want string }{
		{"ArrowLeft ArrowUp", "|ab\r\nșdefghi\n\nk\n"},
		{"End ArrowRight", "ab\r\n|șdefghi\n\nk\n"},
		{"ArrowDown ArrowLeft", "ab|\r\nșdefghi\n\nk\n"},
		{"ArrowRight ArrowDown", "ab\r\nș|defghi\n\nk\n"},
		{"ArrowDown End", "ab\r\nșde|fghi\n\nk\n"},
		{"ArrowDown End ArrowRight End", "ab\r\nșdefghi|\n\nk\n"},
		{"PageDown ArrowLeft", "ab\r\nșde|fghi\n\nk\n"},
		{"PageDown PageDown PageDown ArrowRight", "ab\r\nșdefghi\n\nk\n|"},
		{"^End PageUp", "ab\r\nșdefghi\n|\nk\n"},
		{"ArrowDown +ArrowDown +End", "ab\r\n[șdefghi|\n\nk\n"},
		{"ArrowDown +ArrowDown ArrowLeft", "ab\r\n|șdefghi\n\nk\n"},
		{"ArrowDown +^Home", "|ab\r\n[șdefghi\n\nk\n"},
		{"^a", "[ab\r\nșdefghi\n\nk\n|"},
	} {
		s, at := New([]byte(text), 4), At(0)
		for key := range strings.FieldsSeq(c.keys) {
			at, _ = s.Move(at, KeyPress{strings.TrimLeft(key, "+^"), strings.Contains(key, "+"), strings.Contains(key, "^")}, 2)
		}
		if caret, anchor := strings.Index(strings.Replace(c.want, "[", "", 1), "|"), strings.Index(strings.Replace(c.want, "|", "", 1), "["); at.Caret != caret || at.Anchor != anchor && (anchor >= 0 || at.Anchor != caret) {
			t.Errorf("%s gives %+v, want %q", c.keys, at, c.want)
		}
	}
	if _, moves := New(nil, 4).Move(At(0), KeyPress{Key: "a"}, 2); moves {
		t.Error("a letter moves the caret")
	}
	if got := New([]byte("12 1255 P\n"), 20).WordAt(5); got != (Selection{3, 7}) {
		t.Errorf("the word is %+v", got)
	}
}

func TestAnEditInAPartChangesOnlyItsOwnBytes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	for range 3000 {
		text := []byte(randomText(r, oddPieces, r.IntN(60)))
		p := New(text, 5).Around(r.IntN(len(text) + 1))
		old := []rune(p.Value)
		from := r.IntN(len(old) + 1)
		to, typed := from+r.IntN(len(old)-from+1), []string{"", "P", "\n", "😀", "PP\n"}[r.IntN(5)]
		before, removed := string(old[:from]), string(old[from:to])
		want := Range{p.Offset(units(before)), p.Offset(units(before + removed))}

		selected := Range{units(before), units(before + removed)}
		if typed == "" { // Backspace or Delete at a caret
			selected.From = []int{selected.From, selected.To}[r.IntN(2)]
			selected.To = selected.From
		}
		replaced, inserted := p.Edit(before+typed+string(old[to:]), selected, units(before+typed))
		if replaced != want || string(inserted) != typed || p.Index(want.From) != units(before) || PartOf(text, want).Value != removed {
			t.Fatalf("%q: %q for %q after %q gives %q at %v, want %v", text, typed, removed, before, inserted, replaced, want)
		}
	}
}

func TestDifference(t *testing.T) {
	for texts, want := range map[[2]string][2]Range{
		{"PHF", "PXXF"}: {{1, 2}, {1, 3}}, {"PPP", "PP"}: {{2, 3}, {2, 2}}, {"", "P"}: {{0, 0}, {0, 1}}, {"PH", "PH"}: {{2, 2}, {2, 2}},
	} {
		if removed, added := Difference([]byte(texts[0]), []byte(texts[1])); [2]Range{removed, added} != want {
			t.Errorf("%q: got %v and %v, want %v", texts, removed, added, want)
		}
	}
}

func TestFlags(t *testing.T) {
	flags := Flags(nil).With(Range{3, 3}).With(Range{6, 27})
	for at := range 40 {
		if flags.Has(at) != (at == 3 || at >= 6 && at < 27) {
			t.Errorf("byte %d is wrong in %08b", at, flags)
		}
	}
	if ends := []int{flags.RunEnd(0, 99), flags.RunEnd(6, 99), flags.RunEnd(27, 99)}; !slices.Equal(ends, []int{3, 27, 99}) {
		t.Errorf("the runs end at %v", ends)
	}
}

func BenchmarkAMillionLines(b *testing.B) {
	text := []byte(strings.Repeat("P\n", 1e6))
	for b.Loop() {
		New(text, 30)
	}
}
