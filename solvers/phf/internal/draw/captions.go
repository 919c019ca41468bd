package draw

import (
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/text"
)

// stepCaption tells what the latest change did to the tournament.
func stepCaption(h *segtree.History, winner player) text.Message {
	if h.Step == 0 {
		return withPlayer(text.New("phf.caption.start", "count", len(h.Row)), "winner", winner)
	}
	u := h.Effect()
	key := "phf.caption.meets"
	switch {
	case u.Move == u.Old:
		key = "phf.caption.idle"
	case u.End == u.Index:
		key = "phf.caption.harmless"
	case u.End == len(h.Row):
		key = "phf.caption.flips"
	}
	return withPlayer(changeMessage(key, h, u).With("meet", u.End+1), "winner", winner)
}

func changeMessage(key string, h *segtree.History, u segtree.Effect) text.Message {
	return withPlayer(text.New(key, "step", h.Step, "oldMove", moveName(u.Old)), "player", u.Player)
}

// A match is the champion so far against the next player.
type match struct{ champion, challenger player }

// matchOf returns the match of the given number, from 1.
func matchOf(h *segtree.History, number int) match {
	return match{h.ChampionAfter(number), player{Index: number, Move: h.Row[number]}}
}

func (m match) winner() player {
	if m.challenger.Move == segtree.Counter(m.champion.Move) {
		return m.challenger
	}
	return m.champion
}

func (m match) caption() text.Message {
	key := "phf.match.defends"
	switch {
	case m.challenger.Move == m.champion.Move:
		key = "phf.match.tie"
	case m.winner() == m.challenger:
		key = "phf.match.takeover"
	}
	why := text.Phrase("phf.beats." + tokens[m.winner().Move].Letter)
	caption := text.New(key, "match", m.challenger.Index, "why", why)
	return withPlayer(withPlayer(caption, "champion", m.champion), "challenger", m.challenger)
}
