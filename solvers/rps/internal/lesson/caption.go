package lesson

import (
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/text"
)

func (m snapshot) caption() text.Message {
	here := m.here()
	say := func(key string, pairs ...any) text.Message {
		return text.New("rps.lesson."+key, pairs...).With(
			"where", either(m.at == root, "where.root", "where.node"), "prefix", here.prefix, "move", letter(m.move))
	}
	switch m.mark {
	case markArrive:
		return say("arrive", "opponent", m.opponent, "theirs", m.theirs)
	case markCount:
		if here.count == 1 {
			return say("count.new")
		}
		return say("count.old", "count", here.count)
	case markLeaf:
		return say("leaf", "count", here.count, "sum", equation(here.best, product(m.field.PerDraw, here.count)))
	case markSum:
		s, key := here.sums[m.move], "sum"
		if here.losesAll(m.move) {
			key = "sum.lose"
		}
		return say(key,
			"beats", either(s.beaten == 0, "beats.nobody", "beats.some"), "beaten", s.beaten, "other", letter(beatenBy(m.move)),
			"ties", either(here.child[m.move] == nobody, "ties.nobody", "ties.some"), "tied", s.tied,
			"sum", equation(s.score, product(m.field.PerWin, s.beaten), term(s.tied)))
	case markChoose:
		key, other := here.reason()
		return say(key, "best", here.best, "other", other)
	case markRead:
		if m.at == nobody {
			return say("read.fill", "round", len(m.hers))
		} else if here.child[m.move] == nobody {
			return say("read.leave")
		}
		return say("read.follow")
	case markAnswer:
		wins, draws := m.record()
		return say("answer", "hers", m.hers, "record", text.Phrase("rps.record"),
			"wins", wins, "draws", draws, "losses", int64(m.opponent)-wins-draws, "score", here.best)
	}
	return say("whole", "opponent", m.opponent, "theirs", m.theirs, "hers", m.hers, "best", here.best)
}

// reason returns the key that explains a node's choice, and a move that scores as much.
func (n node) reason() (key, other string) {
	for move, s := range n.sums {
		if move != n.choice && s.score == n.best {
			other += letter(move)
		}
	}
	switch {
	case len(other) == 2:
		return "choose.all", ""
	case len(other) == 1:
		return "choose.tie", other
	case n.losesAll(n.choice):
		return "choose.lose", ""
	}
	return "choose.best", ""
}

// losesAll reports whether every list of a node goes on with the move that beats hers.
func (n node) losesAll(move int) bool {
	return n.child[move] == nobody && n.child[beatenBy(move)] == nobody
}

func either(first bool, a, b text.Phrase) text.Phrase {
	if first {
		return "rps.lesson." + a
	}
	return "rps.lesson." + b
}

// equation writes a sum with no-break spaces.
func equation(total int64, terms ...string) string {
	return picture.Number(total) + "\u00a0=\u00a0" + strings.Join(terms, "\u00a0+\u00a0")
}

func product(points, count int64) string {
	return picture.Number(points) + "·" + picture.Number(count)
}

// term writes a number that follows a plus.
func term(n int64) string {
	if n < 0 {
		return "(" + picture.Number(n) + ")"
	}
	return picture.Number(n)
}
