//go:build browser

package judge

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/wasm/internal/judge/protocol"
)

// TestAMistakeIsFewClicksAway clicks only on what a statement reads, starting where the smallest failing case opens.
func TestAMistakeIsFewClicksAway(t *testing.T) {
	const samples, mostClicks = "testdata/mistakes/", 5
	// Each has a part of the faulty line or, where a statement is missing, of the one whose value it should have replaced.
	for _, c := range []struct{ path, input, mistake string }{
		{samples + "phf-order.py", "2 1\nPP\n2 H\n", "left[right[c]]"},
		{samples + "rps-stale.cpp", "6 5 -2 1\nRRSPS\nRRSRP\nPSSRR\nSPRRS\nRRSPS\nSPPSR\n", "long long best = 0"},
		{samples + "rps-tie.cpp", "1 1 0 0\nP\n", "score >= v->best"},
		{samples + "rps-unset.cpp", "1 2 1 0\nPP\n", "score > v->best"},
		{programs + "joi/cut-at-99.c", "100\n" + strings.Repeat("j", 100) + "\n", "%99s"},
		{programs + "joi/pairs-a-capital.cpp", "3\njjj\n", "tolower"},
		{programs + "joi/skips-the-last-pair.cpp", "2\njj\n", "cin >> n >> s"},
		{programs + "joi/short-runs-only.py", "8\njjjjjjjj\n", "paired = min"},
		{programs + "joi/looks-past-the-end.py", "1\nj\n", "== s[i + 1]"},
		{programs + "joi/three-pairs-only.py", "8\njjjjjjjj\n", "replace("},
		{programs + "phf/counts-from-one.py", "2 1\nPP\n2 P\n", "row[int(number)]"},
		{programs + "phf/first-player-fixed.py", "2 1\nHP\n1 P\n", "first = "},
		{programs + "phf/wrong-order.py", "3 1\nPFP\n3 H\n", "THEN[tree[2 * i + 1]]"},
		{programs + "phf/unpadded-tree.cpp", "3 1\nPPP\n3 H\n", "compose(tree"},
		{programs + "rps/last-tie-wins.cpp", "1 1 0 0\nP\n", "score >= node.best"},
		{programs + "rps/stale-answer.cpp", "2 2 -1 0\nPP\nPR\n", "best[i] = "},
		{programs + "rps/ties-rock-first.py", "1 1 0 0\nP\n", `score, "R"`},
	} {
		t.Run(filepath.Base(c.path), func(t *testing.T) {
			d := debug(t, jobOf(t, c.path, c.input))
			clicks, isFound := d.shortestWay(c.mistake, mostClicks)
			if t.Logf("line %d%s", d.Opening.Line, clicks); !isFound || !d.Case.Verdict.Failed() {
				t.Errorf("the line with %s is not reached", c.mistake)
			}
		})
	}
}

func (d *debugged) shortestWay(part string, mostClicks int) (clicks string, isFound bool) {
	type way struct {
		protocol.Moment
		clicks []string
	}
	lines, seen := strings.Split(d.job.Source, "\n"), map[int]bool{}
	for ways := []way{{Moment: d.Opening}}; len(ways) > 0 && len(ways[0].clicks) <= mostClicks; ways = ways[1:] {
		from := ways[0]
		if strings.Contains(lines[from.Line-1], part) {
			return strings.Join(from.clicks, ""), true
		}
		for _, read := range from.Reads {
			d.at = from.Moment
			if to := d.ask(protocol.Query{Move: protocol.ToLastWrite, Path: read.Path}); !seen[to.Index] {
				seen[to.Index] = true
				ways = append(ways, way{to, append(slices.Clone(from.clicks), fmt.Sprintf(", %s = %s → %d", read.Name, read.Value, to.Line))})
			}
		}
	}
	return "", false
}
