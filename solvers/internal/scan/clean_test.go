package scan

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"
)

// Every byte of every block is spoilt in turn, since each unrolled loop has a remainder.
func TestCleanRowsTakeOnlyCleanText(t *testing.T) {
	const alphabet = "PRS"
	random := rand.New(rand.NewPCG(1, 2))
	read := func(text []byte, rows Rows) ([]byte, bool) {
		r := &Reader{source: text}
		r.SetAlphabet(alphabet)
		return r.cleanRows(rows)
	}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		for length := 1; length <= chunkSize+2; length++ {
			for count := 1; count <= 3+50/length; count++ {
				var text, want []byte
				for i := range count * length {
					if i%length == 0 {
						text = append(text, lineEnd...)
					}
					want = append(want, byte(random.IntN(3)))
					text = append(text, alphabet[want[i]])
				}
				rows := Rows{Count: count, Length: length}
				if got, ok := read(text, rows); !ok || !bytes.Equal(got, want) {
					t.Fatalf("%q is read as %v", text, got)
				}
				for i := range text {
					spoilt := bytes.Clone(text)
					spoilt[i] = " p\x00\xd0\xffQ\x7f"[(i+count)%7]
					if _, ok := read(spoilt, rows); ok {
						t.Fatalf("%q is taken for clean", spoilt)
					}
				}
			}
		}
	}
}

func TestOnlyTheAlphabetIsEncoded(t *testing.T) {
	for _, alphabet := range []string{"PRS", "PHF", "joi"} {
		for at := range chunkSize {
			for c := range 256 {
				letters := bytes.Repeat([]byte{alphabet[at%3]}, chunkSize)
				letters[at] = byte(c)
				want := bytes.IndexByte([]byte(alphabet), byte(c))
				if ok := encode(letters, alphabet); ok != (want >= 0) || ok && int(letters[at]) != want {
					t.Fatalf("in %s the byte %#x at %d gives %v and %d", alphabet, c, at, ok, letters[at])
				}
			}
		}
	}
}

func TestLeadingNumberStopsAtAnyOtherByte(t *testing.T) {
	for _, number := range []string{"99999999", "10000000", "01234567", "80706059"} {
		for digits := range wordSize + 1 {
			want, _ := strconv.Atoi(number[:digits])
			for c := range 256 {
				if isDigit(rune(c)) {
					continue
				}
				text := append(append([]byte(number[:digits]), byte(c)), number...)
				if value, count := leadingNumber(wordAt(text, 0)); value != want || count != digits {
					t.Fatalf("%q starts with %d in %d digits", text, value, count)
				}
			}
		}
	}
}
