//go:build !js

package engine

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
)

var linePattern = regexp.MustCompile("([^\r\n\u2028]*)(\r\n|[\r\n\u2028]|$)")

// naiveRows cuts a text into lines, and each line into rows.
func naiveRows(source string, columns int) (rows []Row, lines int) {
	offset := 0
	for _, match := range linePattern.FindAllStringSubmatch(source, -1) {
		if match[0] == "" {
			continue
		}
		lines++
		texts := []string{""}
		for i, c := range []rune(match[1]) {
			if i > 0 && i%columns == 0 {
				texts = append(texts, "")
			}
			texts[len(texts)-1] += string(c)
		}
		texts[len(texts)-1] += match[2]
		for i, text := range texts {
			rows, offset = append(rows, Row{Offset: offset, Text: text}), offset+len(text)
			if i == 0 {
				rows[len(rows)-1].Line = lines
			}
		}
	}
	return rows, lines
}

func TestRowsAgainstANaiveSplitter(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "\n", "P", strings.Repeat("P\n", markEvery), strings.Repeat("P", 4*markEvery), strings.Repeat("P", 4*markEvery) + "\r\n"}
	for range 200 {
		var text string
		for range r.IntN(1 << r.IntN(12)) {
			text += []string{"P", "P", "PHFPHF", " ", "\t", "ș", "😀", "\n", "\r", "\r\n", "\u2028"}[r.IntN(11)]
		}
		texts = append(texts, text)
	}
	e := New(link.Native)
	for _, text := range texts {
		ask(e, Put, Content{Mine, []byte(text)})
		for _, columns := range []int{4, 1, 80, 4} {
			rows, lines := naiveRows(text, columns)
			for range 12 {
				request := RowsRequest{Doc: Mine, Columns: columns, Row: r.IntN(len(rows)+4) - 2, Reach: r.IntN(5)}
				target := request.Row
				switch r.IntN(3) {
				case 1:
					request.Line = 1 + r.IntN(lines+1)
					if target = slices.IndexFunc(rows, func(row Row) bool { return row.Line == request.Line }); target < 0 {
						target = len(rows)
					}
				case 2:
					request.Offset = 1 + r.IntN(len(text)+1)
					if target = slices.IndexFunc(rows, func(row Row) bool { return request.Offset < row.Offset+len(row.Text) }); target < 0 {
						target = len(rows)
					}
				}
				target = max(0, min(target, len(rows)-1))
				first := max(0, target-request.Reach)
				want := rows[first:min(len(rows), target+request.Reach+1)]
				got := ask(e, Rows, request)
				if !slices.Equal(got.Rows, want) || got.First != first || got.Target != target || got.RowCount != len(rows) || got.Lines != lines || got.Bytes != len(text) {
					t.Fatalf("%.80q, %+v:\n got %+v\nwant %+v around row %d of %d, on %d lines", text, request, got, want, target, len(rows), lines)
				}
			}
		}
	}
}

func TestRowsAreDecodedButBytesAreAsGiven(t *testing.T) {
	e := New(link.Native)
	ask(e, Put, Content{Input, []byte("\xff\xfe1\x00\n\x00j\x00")})
	if got := ask(e, Rows, RowsRequest{Reach: 5}); !slices.Equal(got.Rows, []Row{{0, 1, "1\n"}, {2, 2, "j"}}) || got.Bytes != 8 {
		t.Errorf("got %+v", got)
	}
}

func TestARefusedInputCanStillBeLookedAt(t *testing.T) {
	e := New(link.Native)
	ask(e, Put, Content{Input, bytes.Repeat([]byte("P"), solvers.MaxInput+1)})
	request := RowsRequest{Columns: 80, Reach: 1}
	before := ask(e, Rows, request)
	if fault := ask(e, Solve, None{}).Fault; fault == nil || fault.Cause.Key != "limit.size" {
		t.Fatalf("the fault is %v", fault)
	}
	if after := ask(e, Rows, request); len(after.Rows) == 0 || !slices.Equal(after.Rows, before.Rows) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}
