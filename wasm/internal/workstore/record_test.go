package workstore

import (
	"reflect"
	"testing"

	"ringside/solvers/problem"
)

func TestAHeadKeepsItsFormat(t *testing.T) {
	const head = "version 3\nproblem rps\noutput-for phf\nlanguage .py\ninput 1\noutput 0\nsource 3\nglimpse a b\noutput-glimpse c\n" +
		"kind program\nfile my sol.py\nverdict wrong\nhundredths 6667\nrecipe rps ties 7\nsize K 2\nsize N 5\n"
	recipe := &problem.Recipe{Problem: "rps", Shape: "ties", Seed: 7, Sizes: problem.Sizes{"N": 5, "K": 2}}
	label := Label{Kind: UserProgram, Problem: "rps", Recipe: recipe, OutputFor: "phf", FileName: "my sol.py", Language: ".py", Verdict: "wrong", Hundredths: 6667}
	e := Entry{Label: label, Key: "k", InputSize: 1, SourceSize: 3, Preview: "a b", OutputPreview: "c"}
	if got := string(e.head()); got != head {
		t.Errorf("it is written as %q", got)
	}
	if got := readHead("k", []byte("later 9\n"+head)); !reflect.DeepEqual(got, e) {
		t.Errorf("it is read as %+v", got)
	}
}

func TestAFileNameAddsNoLineToAHead(t *testing.T) {
	e := Entry{Label: Label{Problem: "rps", FileName: "a\nproblem joi"}}
	if got := readHead("", e.head()); got.Problem != "rps" {
		t.Errorf("it is read as %+v", got)
	}
}

func TestAProgramIsNotPreviewedByItsTemplate(t *testing.T) {
	const source = "#include <bits/stdc++.h>\n#define rep(i, n) for (int i = 0; i < (n); i++)\nusing namespace std;\n" +
		"int main() {\n  ios_base::sync_with_stdio(false);\n  cout << best(root);\n}\n"
	if got := preview(distinctiveLine([]byte(source))); got != "cout << best(root);" {
		t.Errorf("got %q", got)
	}
}
