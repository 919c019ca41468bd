package solvers_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
)

func TestOtherEncodingsAreNamedAsTheCause(t *testing.T) {
	for raw, want := range map[string]string{
		"5\xa03\nPHFPP\n5 H\n4 F\n5 P\n":              "Line 1, column 2: this character is in another encoding than UTF-8",
		"\ufeff1 2 1 \x962\nPP\n":                     "Line 1, column 7: this character is in another encoding than UTF-8",
		"Exemplu\r\n\xeen fi\xbaier\r\n" + joiSample:  "Line 2, column 1: this character is in another encoding than UTF-8",
		testkit.UTF16(phfSample, binary.LittleEndian): "UTF-16 without a byte-order mark",
		testkit.UTF16(joiSample, binary.BigEndian):    "UTF-16 without a byte-order mark",
		testkit.UTF16("1\nj", binary.LittleEndian):    "UTF-16 without a byte-order mark",
		"2 1 1 1\n" + strings.Repeat("\x80", 1<<21):   "Line 2, column 1: this character is in another encoding than UTF-8",
	} {
		if _, fault := solvers.Read([]byte(raw), nil); fault == nil || !strings.Contains(testkit.English.Say(fault.Message()), want) {
			t.Errorf("%.40q gives %v", raw, fault)
		}
	}
}

func TestStrayBytesAreNotExpanded(t *testing.T) {
	raw := []byte("1 2 1 1\nP\x80\xe2\x80\xff\xe2")
	if decoded := solvers.Decode(raw); len(decoded) != len(raw) || &decoded[0] != &raw[0] {
		t.Errorf("%q was copied, as %q", raw, decoded)
	}
	in, _ := solvers.Read(raw, nil)
	if from, to := in.FaultRange(); string(in.Text[from:to]) != "\x80" {
		t.Errorf("%q is blamed", in.Text[from:to])
	}
}
