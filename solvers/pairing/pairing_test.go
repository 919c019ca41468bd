package pairing_test

import (
	"strings"
	"testing"

	"ringside/solvers/pairing"
)

func TestPair(t *testing.T) {
	for list, want := range map[string]string{
		"10.in 2.out 10.out 2.in 1.in":                                "1:1.in 2:2.in,2.out 10:10.in,10.out",
		"a.OK A.IN b.ans b.in b.sol":                                  "A:A.IN,a.OK b:b.in,b.ans,b.sol",
		"__MACOSX/._1.in .DS_Store .git/1.in 1.in sol.cpp README.txt": "1:1.in",
		"t/in/1.in t/out/1.out u/in/1.in u/out/1.out":                 "t/in/1:t/in/1.in,t/out/1.out u/in/1:u/in/1.in,u/out/1.out",
		"output/output00.txt input/input00.txt notes.txt":             "input/input00.txt:input/input00.txt,output/output00.txt",
		"in/1 out/1 in/2":                                             "in/1:in/1,out/1 in/2:in/2",
		"input.txt output.txt":                                        "input.txt:input.txt,output.txt",
		"phf.in.2 phf.out.2 phf.in.10":                                "phf.in.2:phf.in.2,phf.out.2 phf.in.10:phf.in.10",
		"phf.in2 phf.ok2":                                             "phf.in2:phf.in2,phf.ok2",
		"01 01.a 02":                                                  "01:01,01.a 02:02",
		"1.in.txt 1.out.txt":                                          "1.in.txt:1.in.txt,1.out.txt",
		"1.in input_format.txt":                                       "1:1.in",
		"data/1.in results/1.ok":                                      "data/1:data/1.in,results/1.ok",
		"a/1.in b/1.in c/1.ok":                                        "a/1:a/1.in b/1:b/1.in c/1:,c/1.ok",
		"a/1.in a/1.ok b/1.ok":                                        "a/1:a/1.in,a/1.ok b/1:,b/1.ok",
		"rps.out":                                                     "rps:,rps.out",
		"1.1.in 11.in 11.out":                                         "1.1:1.1.in 11:11.in,11.out",
		"main.cpp phf.properties":                                     "",
	} {
		names := strings.Fields(list)
		var got []string
		for _, test := range pairing.Of(names) {
			row := test.Name + ":"
			if test.Input >= 0 {
				row += names[test.Input]
			}
			for _, output := range test.Outputs {
				row += "," + names[output]
			}
			got = append(got, row)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %s, want %s", list, got, want)
		}
	}
}
