package slim

import (
	"encoding/hex"
	"strings"
	"testing"
)

func TestOnlyForwardJumpsAndExitsAreRewritten(t *testing.T) {
	// No locals; block, loop and three blocks; br_table to each of them; the first one's end.
	const start = "00 0240 0340 0240 0240 0240 2000 0e02000102 0b "
	const finish = " 0b 0b 0b 00 0b 4101 0b"
	for name, c := range map[string]struct{ code, want string }{
		"to the next block":      {"4101 2100 0c02", "0c00"},
		"from inside an if":      {"4100 0440 4102 2100 0c03 0b", "4100 0440 0c02 0b"},
		"past the table":         {"4109 2100 0c02", "0c01"},
		"backwards":              {"4100 2100 0c02", ""},
		"to another label":       {"4101 2100 0c01", ""},
		"the local is read":      {"2000 1a 4101 2100 0c02", ""},
		"the local is borrowed":  {"4107 2100 4100 2000 110000 1a 4101 2100 0c02", "4107 2100 4100 2000 110000 1a 0c00"},
		"a constant looks alike": {"44 4101 2100 0c02 0d03 1a", ""},
		"an unknown instruction": {"fd0c 4101 2100 0c02", ""},
		"an exit":                {"1005 0d03", "1005 0440 4101 0f 0b"},
		"another br_if":          {"1005 0d01", ""},
	} {
		if c.want == "" {
			c.want = c.code
		}
		whole := func(code string) string { return strings.ReplaceAll(start+code+finish, " ", "") }
		body, _ := hex.DecodeString(whole(c.code))
		if got := hex.EncodeToString(simplifyBody(body)); got != whole(c.want) {
			t.Errorf("%s: got %s, want %s", name, got, whole(c.want))
		}
	}
}
