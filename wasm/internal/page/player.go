//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
)

// player moves through a range of positions. The steps have one, and the beats
// inside a step another. The ids of its elements start with its prefix.
type player struct {
	*page
	prefix      string
	first, last int
	position    int
	seek        func(position int)
	playing     bool
	timer       *browser.Timer
}

func newPlayer(p *page, prefix string, first int, seek func(int)) *player {
	pl := &player{page: p, prefix: prefix, first: first, seek: seek}
	pl.timer = browser.NewTimer(pl.tick)
	onClick(prefix+"first", func() { pl.jump(pl.first) })
	onClick(prefix+"previous", func() { pl.nudge(-1) })
	onClick(prefix+"play", pl.toggle)
	onClick(prefix+"next", func() { pl.nudge(1) })
	onClick(prefix+"last", func() { pl.jump(pl.last) })
	// A drag ends in a change event, so a screen reader hears only where it ends.
	on(prefix+"step", "input", func(event) {
		position, _ := numberIn(prefix + "step")
		pl.jump(position)
		hush()
	})
	on(prefix+"step", "change", func(event) { pl.speak() })
	onNumber(prefix+"go-to-step", pl.jump)
	refresh := func() { pl.show(pl.position, pl.last) }
	on(prefix+"go-to-step", "blur", func(event) { refresh() })
	p.retell = append(p.retell, pl.showButton, refresh)
	return pl
}

func (pl *player) show(position, last int) {
	pl.position, pl.last = position, last
	shown, total := strconv.Itoa(position), last-pl.first
	if position > total { // past the last beat
		shown = ""
	}
	setAttribute(pl.prefix+"step", "max", strconv.Itoa(last))
	setValue(pl.prefix+"step", strconv.Itoa(position))
	setAttribute(pl.prefix+"go-to-step", "max", strconv.Itoa(total))
	if field := pl.prefix + "go-to-step"; !hasFocus(field) {
		setValue(field, shown)
	}
	fill(pl.prefix+"step-count", plain(pl.words.Text("player.of", "count", max(total, 0))))
	for id, available := range map[string]bool{
		"first": position > pl.first, "previous": position > pl.first, "next": position < last, "last": position < last,
	} {
		offer(pl.prefix+id, available)
	}
}

func (pl *player) moveTo(position int) {
	pl.show(min(max(position, pl.first), pl.last), pl.last)
	pl.seek(pl.position)
}

func (pl *player) jump(position int) {
	pl.moveTo(position)
	pl.pause()
}

func (pl *player) nudge(by int) { pl.jump(pl.position + by) }

func (pl *player) toggle() {
	if pl.playing {
		pl.pause()
		return
	}
	pl.playing = true
	pl.showButton()
	if pl.position >= pl.last {
		pl.moveTo(pl.first)
		pl.schedule()
	} else {
		pl.tick()
	}
}

// pace returns the time between frames, and how far each one moves.
func pace() (milliseconds, stride int) {
	const shortestFrame = 40
	perSecond := browser.ParseNumber(valueOf("speed"))
	interval := max(shortestFrame, 1000/perSecond)
	return int(interval), int(perSecond*interval/1000 + 0.5)
}

func (pl *player) schedule() {
	hush()
	milliseconds, _ := pace()
	pl.timer.Reset(milliseconds)
}

func (pl *player) tick() {
	_, stride := pace()
	if pl.moveTo(pl.position + stride); pl.position < pl.last {
		pl.schedule()
	} else {
		pl.pause()
	}
}

func (pl *player) pause() {
	if pl.playing {
		pl.playing = false
		pl.timer.Stop()
		pl.showButton()
		pl.speak()
	}
}

func (pl *player) showButton() {
	key, button := "player.play", byID(pl.prefix+"play")
	if pl.playing {
		key = "player.pause"
	} else if pl.prefix != "" {
		key = "player.playBeats"
	}
	toggleAttribute(pl.prefix+"play", "data-playing", pl.playing)
	button.SetAttribute("aria-label", pl.words.Text(key))
	button.SetAttribute("title", pl.words.Text(key))
}

// hush keeps captions from a screen reader while they come faster than speech.
func hush() { setAttribute("caption", "aria-live", "off") }

// speak ends a hush, and has the caption written again so that it is read: by
// the frame that is on its way, or else now.
func (pl *player) speak() {
	setAttribute("caption", "aria-live", "polite")
	caption, written := filled["caption"]
	if delete(filled, "caption"); written && !pl.engine.expects("draw") {
		fill("caption", caption)
	}
}
