package solvers_test

import (
	"strings"
	"testing"

	"ringside/solvers"
)

func TestTheFaultRangeIsWhatMendingReplaces(t *testing.T) {
	// The range stands between « and ».
	for marked, mend := range map[string]string{
		"5 1\nPHFPP\n«15» H\n":          "5",
		"5 1\nPHFPP\n«1e3» H\n":         "5",
		"5 1\nPH«Ř»PP\n5 H\n":           "F",
		"5 1\nPHFPP\n5 «X»\n":           "P",
		"5 1\nPHFPP\n5 «HH»\n":          "P",
		"5 2\nPHFPP\n5«»\n4 F\n":        " H",
		"5 1\r\nPHFPP\r\n5«»\r\n":       " H",
		"5 2\r\nPHFPP\r\n5 H \r\n«»":    "4 F",
		"5 2\nPHFPP\n5 H«»":             "\n4 F",
		"5 1\nPHFP«»\n5 H\n":            "P",
		"5 1\nPHFPP«HH»\n5 H\n":         "",
		"5 1\nPHFPP\n5 H\n«4 F\n3 P»\n": "",
		"«99999999999» 1\nPHFPP\n5 H\n": "5",
		"2 3 2 1\nR S P« P»\nP P P\n":   "",
		"2 3 2 1\nRSP\n«»":              "PPP",
		"«9000 9000 2 1»\nRSP\n":        "1 3 2 1",
		"Title\n3\n«»":                  "joi",
		"```\n3\njoi\n«joo»\n```\n":     "",
		"2 3«»\nRSP\nPPP\n":             " 1 1",
		"3« 1 1»\njoi\n":                "",
		"1 1 «- »2 1\nP\n":              "-",
		"1 1 «1,000» 1\nP\n":            "1000",
		"2,1\nPH\n«1,000»,H\n":          "1",
		"2,1,\nPH,,\n«3»,H,\n":          "1",
		"3 joi\n«3\njoo»\n":             "",
		"3\nj«\U0001F600»i\n":           "o",
		"2 2 1 1\nRS\nP«»\n":            "P",
	} {
		before, rest, _ := strings.Cut(marked, "«")
		faulty, after, _ := strings.Cut(rest, "»")
		in, fault := solvers.Read([]byte(before+faulty+after), nil)
		if from, to := in.FaultRange(); fault == nil || from != len(before) || to != len(before+faulty) {
			t.Errorf("%q: the range of %v is %q, after %q", marked, fault, in.Text[from:to], in.Text[:from])
		}
		if _, fault := solvers.Read([]byte(before+mend+after), nil); fault != nil {
			t.Errorf("%q with %q: %v", marked, mend, fault)
		}
	}
}
