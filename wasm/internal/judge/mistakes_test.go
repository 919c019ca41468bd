//go:build browser

package judge

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/wasm/internal/judge/protocol"
)

// TestAMistakeIsFewClicksAway clicks only on what a statement reads, starting where the smallest failing case opens.
func TestAMistakeIsFewClicksAway(t *testing.T) {
	const samples, mostClicks = "testdata/mistakes/", 5
	// Each has a part of the faulty line or, where a statement is missing, of the one whose value it should have replaced.
	for _, c := range []struct{ path, mistake string }{
		{samples + "phf-order.py", "left[right[c]]"},
		{samples + "rps-stale.cpp", "long long best = 0"},
		{samples + "rps-tie.cpp", "score >= v->best"},
		{samples + "rps-unset.cpp", "score > v->best"},
		{programs + "joi/pairs-a-capital.cpp", "tolower"},
		{programs + "joi/skips-the-last-pair.cpp", "cin >> n >> s"},
		{programs + "joi/short-runs-only.py", "paired = min"},
		{programs + "joi/looks-past-the-end.py", "== s[i + 1]"},
		{programs + "joi/three-pairs-only.py", "replace("},
		{programs + "phf/counts-from-one.py", "row[int(number)]"},
		{programs + "phf/first-player-fixed.py", "first = "},
		{programs + "phf/wrong-order.py", "THEN[tree[2 * i + 1]]"},
		{programs + "phf/unpadded-tree.cpp", "compose(tree"},
		{programs + "rps/last-tie-wins.cpp", "score >= node.best"},
		{programs + "rps/stale-answer.cpp", "best[i] = "},
		{programs + "rps/ties-rock-first.py", `score, "R"`},
	} {
		t.Run(filepath.Base(c.path), func(t *testing.T) {
			job := jobOf(t, c.path, "")
			p, _ := solvers.Find(job.Problem)
			j := New(chromium, chromium)
			built, err := j.build(t.Context(), job, p, func(protocol.Report) {})
			if err != nil {
				t.Fatal(err)
			}
			found, err := built.trial.Stress(t.Context())
			if err != nil || found.Smallest == nil {
				t.Fatal("no failure", err)
			}
			job.Input = found.Smallest.Input
			d := debugWith(t, j, job)
			clicks, isFound := d.shortestWay(c.mistake, mostClicks)
			if t.Logf("%q: line %d%s", job.Input, d.Opening.Line, clicks); !isFound {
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
