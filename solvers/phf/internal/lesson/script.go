// Package lesson takes a run of PHF's solve.go apart into beats, and draws them.
// It has no variable that needs initialising, so a program without lessons drops it.
package lesson

import (
	"embed"

	"ringside/solvers/internal/teach"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed listing/main.cpp
var cppSource string

//go:embed listing/main.py
var pythonSource string

// A laptop has room for 32 leaves and a phone for 16. Both have room for an answer of 51 letters.
const maxPlayers, maxChanges, phonePlayers, laptopWidth = 32, 50, 16, 604

// Script returns the lesson on a case of the given size. run runs the solution.
func Script(goSource string, players, changes int, run func() []teach.Step) teach.Script {
	course := teach.Script{
		Texts: texts, Listings: listings(goSource),
		Limit: text.New("phf.lesson.limit", "maxPlayers", maxPlayers, "maxChanges", maxChanges, "players", players, "changes", changes),
	}
	if players > phonePlayers {
		course.LeastWidth = laptopWidth
	}
	if players <= maxPlayers && changes <= maxChanges {
		course.Run = run
	}
	return course
}

func listings(goSource string) []teach.Solution {
	all := []teach.Solution{
		{Extension: ".cpp", Source: cppSource},
		{Extension: ".py", Source: pythonSource},
		{Extension: ".go", Source: teach.WithoutWatcher(goSource)},
	}
	anchors := map[string][3]string{
		"tree":     {"tree(2 * leaves)", "tree = [None]", "tree := make"},
		"constant": {"move, move, move", "move, move, move", "move, move, move"},
		"identity": {"f = {0", "f = [0", "f := "},
		"takeover": {"% 3]", "% 3]", "%3]"},
		"padding":  {"i] = {0", "i] = (0", "i] = champMap"},
		"build":    {"tree[i] =", "tree[i] =", "tree[i] ="},
		"left":     {"left[move]", "left[move]", "left[move]"},
		"right":    {"right[middle]", "right[middle]", "right[middle]"},
		"composed": {"return both", "return tuple(both)", "return both"},
		"root":     {"string answer", "answer = ", "answer := "},
		"change":   {"tree[v] = mapOf", "tree[v] = map_of", "tree[v] = mapOf"},
		"climb":    {"tree[v] = compose", "tree[v] = compose", "tree[v] = compose"},
		"answer":   {"answer +=", "answer.append", "append(answer"},
	}
	for i := range all {
		all[i].Marks = map[string]string{}
		for mark, anchor := range anchors {
			all[i].Marks[mark] = anchor[i]
		}
	}
	return all
}
