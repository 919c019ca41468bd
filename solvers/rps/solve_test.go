package rps_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/rps"
)

func (tw naive) plainAnswer() string {
	return strings.Join(rps.SolvePlainly(tw.win, tw.draw, tw.lists), "\n") + "\n"
}

// checkAnswer holds the plain solution to what is wanted, and the tuned one to both.
func checkAnswer(t *testing.T, tw naive, want string) {
	t.Helper()
	if tuned, plain := string(testkit.Read(t, tw.String()).Case.Solve()), tw.plainAnswer(); tuned != plain || plain != want {
		t.Fatalf("%.300q gives %.300q tuned and %.300q plainly, want %.300q", tw, tuned, plain, want)
	}
}

// These go to sizes that the naive solution cannot.
func TestTunedEqualsPlainOnLargeFields(t *testing.T) {
	twins := slices.Concat(shapedCases(t, 600, 7), shapedCases(t, 60, 60))
	for _, recipe := range rps.Problem.Suite()[0].Tests {
		twins = append(twins, newNaive(testkit.Generate(t, rps.Problem, recipe.Shape, recipe.Seed, recipe.Sizes)))
	}
	for _, tw := range twins {
		if string(testkit.Read(t, tw.String()).Case.Solve()) != tw.plainAnswer() {
			t.Fatalf("they differ on %.300q", tw)
		}
	}
}

// An answer is deep if it has more than P in its second half, and a change is if
// the first third stays.
func TestDeepShapesKeepADeepAnswerChanging(t *testing.T) {
	for _, c := range []struct{ n, k, seeds, leastDeep, leastChanges int }{
		{60, 60, 200, 20, 15}, {1000, 1000, 21, 450, 350}, {3000, 10, 50, 2000, 150}, {20, 2000, 100, 4, 4},
	} {
		for _, shape := range []string{"rivals", "staircase", "surrender"} {
			for seed := range uint64(c.seeds) {
				test, _ := rps.Problem.Generate(problem.Recipe{Shape: shape, Seed: seed, Sizes: problem.Sizes{"N": c.n, "K": c.k}})
				lists, deep, changes := strings.Fields(string(test.Solve())), 0, 0
				for i, list := range lists {
					if len(strings.TrimRight(list, "P")) > c.k/2 {
						deep++
					}
					if i > 0 && list != lists[i-1] && list[:c.k/3] == lists[i-1][:c.k/3] {
						changes++
					}
				}
				if deep < c.leastDeep || changes < c.leastChanges {
					t.Errorf("%s with seed %d at %d×%d has %d deep answers and %d deep changes", shape, seed, c.n, c.k, deep, changes)
				}
			}
		}
	}
}

func TestEveryTinyField(t *testing.T) {
	for _, size := range [][2]int{{6, 1}, {3, 2}, {2, 3}, {1, 5}} {
		n, k := size[0], size[1]
		for all := range testkit.Words("PRS", n*k) {
			var lists []string
			for i := range n {
				lists = append(lists, all[i*k:][:k])
			}
			for _, points := range everyPoints {
				tw := naive{k, int64(points[0]), int64(points[1]), lists}
				checkAnswer(t, tw, tw.answer(naive.best))
			}
		}
	}
}

func TestEveryShape(t *testing.T) {
	for _, tw := range slices.Concat(shapedCases(t, 40, 3), shapedCases(t, 14, 5)) {
		want := tw.answer(naive.best)
		checkAnswer(t, tw, want)
		if got := tw.answer(naive.bestOfLong); got != want {
			t.Fatalf("the twins disagree on %q: %q and %q", tw, got, want)
		}
	}
}

func TestLongChains(t *testing.T) {
	for _, tw := range slices.Concat(shapedCases(t, 12, 9), shapedCases(t, 7, 40)) {
		checkAnswer(t, tw, tw.answer(naive.bestOfLong))
	}
}

func TestAMillionRounds(t *testing.T) {
	const k = 1_000_000
	all := func(move string, count int) string { return strings.Repeat(move, count) }
	for _, c := range []struct {
		win, draw int64
		lists     []string
		want      []string
	}{
		{2, 1, []string{all("P", k)}, []string{all("P", k-1) + "S"}},
		{1, 2, []string{all("S", k)}, []string{all("S", k)}},
		{-1, -1, []string{all("R", k)}, []string{all("R", k-1) + "S"}},
		{0, 0, []string{all("S", k)}, []string{all("P", k)}},
		{2, 3, []string{all("R", k), all("R", k-1) + "S"}, []string{all("R", k), all("R", k)}},
	} {
		checkAnswer(t, naive{k, c.win, c.draw, c.lists}, strings.Join(c.want, "\n")+"\n")
	}
}

// A fork in every round makes the trie as deep as it can be.
func TestDeepTrie(t *testing.T) {
	tw := naive{k: 1000, win: 1, draw: 2}
	for i := range tw.k {
		tw.lists = append(tw.lists, strings.Repeat("R", tw.k-1-i)+strings.Repeat("S", i+1))
	}
	// The first list meets all others with rock against scissors, and draws with itself.
	checkAnswer(t, tw, strings.Repeat(tw.lists[0]+"\n", tw.k))
}

func TestScoresNeed64Bits(t *testing.T) {
	tw := naive{1, 1e9, 1e9 - 1, slices.Repeat([]string{"S"}, 100_000)}
	checkAnswer(t, tw, strings.Repeat("R\n", 100_000))
	why := testkit.Solve(t, tw.String()).Scene.Explain(100_000, "S")[0]
	if got, want := testkit.English.Say(why), "Your list scores 99,999,999,900,000, the best scores 100,000,000,000,000."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShapesAreWhatTheyAreNamed(t *testing.T) {
	const n, k = 27, 20
	distinct := func(tw naive, rounds int) int {
		seen := map[string]bool{}
		for _, list := range tw.lists {
			seen[list[:rounds]] = true
		}
		return len(seen)
	}
	signs := map[[2]int]bool{}
	properties := map[string]func(tw naive) bool{
		"random": func(tw naive) bool { return distinct(tw, k) == n && tw.win > 0 && tw.draw > 0 },
		"rivals": func(tw naive) bool {
			return distinct(tw, k) == 9 && distinct(tw, k/2-1) == 1 && tw.draw > max(tw.win, -tw.win)
		},
		"staircase": func(tw naive) bool {
			return distinct(tw, k/2) > k/2 && distinct(tw, 1) == 2 && tw.win > tw.draw && tw.draw >= 0
		},
		"surrender": func(tw naive) bool {
			return distinct(tw, k/2) > k/2 && distinct(tw, 1) == 2 && tw.win < 0 && tw.draw < 0
		},
		"duplicates": func(tw naive) bool { return distinct(tw, k) <= 4 },
		"prefixes":   func(tw naive) bool { return distinct(tw, k/2) == 1 && distinct(tw, k) > n/3 },
		"ties":       func(tw naive) bool { return distinct(tw, 3) == n && (tw.draw == 0 || tw.draw == tw.win) },
		"signs": func(tw naive) bool {
			signs[[2]int{cmp.Compare(tw.win, 0), cmp.Compare(tw.draw, 0)}] = true
			return len(tw.lists) == n
		},
		"one-round":    func(tw naive) bool { return tw.k == 1 && len(tw.lists) == n },
		"one-opponent": func(tw naive) bool { return tw.k == k && len(tw.lists) == 1 },
	}
	for _, shape := range rps.Problem.Shapes {
		for seed := range uint64(50) {
			holds := properties[shape.Name]
			if holds == nil || !holds(newNaive(testkit.Generate(t, rps.Problem, shape.Name, seed, problem.Sizes{"N": n, "K": k}))) {
				t.Errorf("%s with seed %d lacks its property", shape.Name, seed)
			}
		}
	}
	if len(signs) != 9 {
		t.Errorf("the signs of W and D were only %v", signs)
	}
}

func TestGivenPointsLeaveTheListsAlone(t *testing.T) {
	for _, shape := range rps.Problem.Shapes {
		drawn := newNaive(testkit.Generate(t, rps.Problem, shape.Name, 7, problem.Sizes{"N": 9, "K": 6}))
		given := newNaive(testkit.Generate(t, rps.Problem, shape.Name, 7, problem.Sizes{"N": 9, "K": 6, "W": 0, "D": -5}))
		if !slices.Equal(drawn.lists, given.lists) || given.win != 0 || given.draw != -5 {
			t.Errorf("%s gives %q, and with W and D %q", shape.Name, drawn, given)
		}
	}
}
