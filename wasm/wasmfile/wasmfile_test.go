package wasmfile

import "testing"

func TestSignedNumbersAreNeverNegative(t *testing.T) {
	for n, want := range map[int]string{0: "\x00", 63: "\x3f", 64: "\xc0\x00", 8191: "\xff\x3f", 8192: "\x80\xc0\x00"} {
		if got := AppendSigned(nil, n); string(got) != want {
			t.Errorf("%d is written %x, want %x", n, got, want)
		}
	}
}
