package main

import (
	"strings"
	"testing"

	"ringside/solvers/trial"
)

func TestOnlyAShorterInputIsCalledShrunk(t *testing.T) {
	for _, minimal := range []bool{false, true} {
		for after, isShrunk := range map[string]bool{"3\njoi\n": false, "3\njjj\n": false, "1\nj\n": true} {
			report := &trial.Report{Found: &trial.Result{Input: []byte("3\njoi\n")}, Smallest: &trial.Result{Input: []byte(after)}, Minimal: minimal}
			if said := (stressReport{Report: report}).shrinkingText(); strings.HasPrefix(said, "Shrunk from 6 to") != isShrunk || strings.Contains(said, "⟦") {
				t.Errorf("%q, minimal %v: %s", after, minimal, said)
			}
		}
	}
}
