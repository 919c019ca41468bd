package phf

import "ringside/solvers/text"

// stepCaption tells what the latest change did to the tournament.
func stepCaption(h *history, winner player) text.Message {
	if h.step == 0 {
		return withPlayer(text.New("phf.caption.start", "count", len(h.row)), "winner", winner)
	}
	u := h.upset()
	key := "phf.caption.meets"
	switch {
	case u.move == u.old:
		key = "phf.caption.idle"
	case u.end == u.index:
		key = "phf.caption.harmless"
	case u.end == len(h.row):
		key = "phf.caption.flips"
	}
	return withPlayer(changeMessage(key, h, u).With("meet", u.end+1), "winner", winner)
}

func changeMessage(key string, h *history, u upset) text.Message {
	return withPlayer(text.New(key, "step", h.step, "oldMove", moveName(u.old)), "player", u.player)
}

// A match is the champion so far against the next player.
type match struct{ champion, challenger player }

// match returns the match of the given number, from 1.
func (h *history) match(number int) match {
	return match{h.championOf(number), player{number, h.row[number]}}
}

func (m match) winner() player {
	if m.challenger.move == counter(m.champion.move) {
		return m.challenger
	}
	return m.champion
}

func (m match) caption() text.Message {
	key := "phf.match.defends"
	switch {
	case m.challenger.move == m.champion.move:
		key = "phf.match.tie"
	case m.winner() == m.challenger:
		key = "phf.match.takeover"
	}
	why := text.Phrase("phf.beats." + tokens[m.winner().move].Letter)
	caption := text.New(key, "match", m.challenger.index, "why", why)
	return withPlayer(withPlayer(caption, "champion", m.champion), "challenger", m.challenger)
}
