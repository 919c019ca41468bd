package diagnose

import "testing"

func TestAMissingSemicolonIsBlamedOnItsOwnLine(t *testing.T) {
	const code = "int main() {\n    int a = 1 /* the\n    start */\n\n    // next\n    int b = 2 int c;\n}\n"
	for _, c := range []struct {
		message, marks string
		want           int
	}{
		{"expected ‘,’ or ‘;’ before ‘int’", "    ^~~", 2},
		{"expected initializer before 'int'", "    ^~~", 2},
		{"expected ',' or ';' before 'int'", "              ^~~", 6},
		{"expected primary-expression before 'int'", "    ^~~", 6},
	} {
		said := "a.cpp:6:5: error: " + c.message + "\n    6 |     int b = 2 int c;\n      | " + c.marks + "\n"
		if got := Build([]byte(said), "a.cpp", []byte(code)).Line; got != c.want {
			t.Errorf("line %d for:\n%s", got, said)
		}
	}
}
