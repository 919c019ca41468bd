package joi

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

var tones = [3]string{"tone-a", "tone-b", "tone-c"}

const backspaceIcon = "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6"

// keystrokes draws the editor's screen, the tape of keys, and the keyboard.
type keystrokes struct {
	c        *svg.Canvas
	words    *text.Catalogue
	keys     []key
	screen   []byte
	guessing bool
}

func drawKeystrokes(keys []key, screen []byte, on problem.Screen) string {
	c, box := picture.Start(on)
	k := keystrokes{c, on.Words, keys, screen, on.Guessing}
	keyboard := svg.Box{X: box.X, W: box.W, H: min(92, box.W/4.6, box.H/5)}
	keyboard.Y = box.Bottom() - keyboard.H
	tape := svg.Box{X: box.X, Y: keyboard.Y - 76, W: box.W, H: 36}
	k.drawScreen(svg.Box{X: box.X, Y: box.Y, W: box.W, H: tape.Y - box.Y - 36})
	k.drawTape(tape)
	k.drawKeyboard(keyboard)
	return c.String()
}

func (k keystrokes) drawScreen(b svg.Box) {
	c, step := k.c, len(k.screen)
	c.Rect("panel", b, 12)
	c.Text("muted start", b.X+14, b.Y+16, 12, k.words.Text("joi.name"))
	c.Text("muted end", b.Right()-14, b.Y+16, 12, picture.Number(step)+" / "+picture.Number(len(k.keys)))
	c.Line("wire", b.X, b.Y+32, b.Right(), b.Y+32)

	page := svg.Box{X: b.X + 14, Y: b.Y + 40, W: b.W - 28, H: b.H - 48}
	// The largest letters with which the whole text fits, or else the smallest.
	const aspect = 1.6
	width := max(40, min(72, float64(int(page.W)/(len(k.keys)+1))))
	for width > 24 && int(page.W/width)*int(page.H/width/aspect) <= len(k.keys) {
		width = max(24, width-4)
	}
	rise := width * aspect
	columns, rows := min(int(page.W/width+0.01), 60), picture.Clamp(int(page.H/rise), 1, 8)
	firstRow := max(0, step/columns-rows+1)
	top := page.MidY() - rise*float64(min(rows, len(k.keys)/columns+1))/2
	cell := func(i int) svg.Box {
		return svg.Box{X: page.X + float64(i%columns)*width, Y: top + float64(i/columns-firstRow)*rise + rise*0.08, W: width, H: rise * 0.84}
	}

	// Capitals pair from the start of their run, so count back from the caret.
	for i, first := step-1, firstRow*columns; i >= first; i-- {
		if !isCapital(k.screen[i]) {
			k.drawSmall(cell(i), i)
			continue
		}
		class, look := "", "soft"
		if i == step-1 {
			class, look = "pop", "solid"
		}
		c.Group(class, problem.Action("step", i+1), func() {
			if i%columns > 0 {
				k.drawCapitals(i, look, cell(i-1), cell(i))
				return
			}
			// The pair is split over two rows, of which the first may be out of sight.
			k.drawCapitals(i, look, cell(i))
			if i > first {
				k.drawCapitals(i, look, cell(i-1))
			}
		})
		i--
	}
	caret := cell(step)
	c.Rect("lit caret", svg.Box{X: caret.X + 2, Y: caret.Y + 2, W: 3, H: caret.H - 4}, 1)
}

func (k keystrokes) drawSmall(b svg.Box, i int) {
	class := ""
	if i == len(k.screen)-1 {
		class = "pop"
	}
	k.c.Group(class, problem.Action("step", i+1), func() {
		if class != "" {
			k.c.Rect("ring-dashed", b.Inset(1.5), 6)
		}
		k.c.Text("code", b.MidX(), b.MidY(), b.W*0.95, string(k.screen[i]))
	})
}

// drawCapitals draws the cells of the pair that key i made, or those on one row.
func (k keystrokes) drawCapitals(i int, look string, cells ...svg.Box) {
	tone, b := tones[k.keys[i]], cells[0]
	b.W *= float64(len(cells))
	k.c.Rect(tone+" "+look, b.Inset(1.5), 7)
	ink := tone + " tinted code"
	if look == "solid" {
		ink = "reversed code"
	}
	for _, cell := range cells {
		k.c.Text(ink, cell.MidX(), cell.MidY(), cell.W*0.95, string(k.screen[i]))
	}
}

// drawTape keeps the key last pressed in place, with those to come on its right.
func (k keystrokes) drawTape(b svg.Box) {
	c, step := k.c, len(k.screen)
	c.Text("muted start", b.X, b.Y-14, 11, k.words.Text("joi.label.tape"))
	c.Rect("shade", b, 6)
	slots := int(b.W / 32)
	width, head := b.W/float64(slots), slots/3
	if len(k.keys) <= slots {
		head = step - 1
	}
	every := picture.LabelEvery(width, step+slots)
	for slot := range slots {
		i := step - 1 - head + slot
		if i < 0 || i >= len(k.keys) {
			continue
		}
		x, cell := b.X+(float64(slot)+0.5)*width, svg.Around(0, b.MidY(), width, b.H).Inset(3)
		class, action, look, ink := "", problem.Action("step", i+1), "plate", "code"
		switch {
		case i == step-1:
			look, ink = tones[k.keys[i]]+" solid", "reversed code"
		case i < step:
			look, ink = "target", "muted code"
		case k.guessing:
			class, action = "ahead", ""
		}
		c.Layer(x, 0, func() {
			c.Group(class, action, func() {
				c.Rect(look, cell, 5)
				c.Text(ink, 0, cell.MidY(), 16, string(smalls[k.keys[i]]))
			})
			label := picture.Number(i + 1)
			if half := picture.TextWidth(label, 11) / 2; (i+1)%every == 0 && x-half >= 0 && x+half <= b.Right()+6 {
				c.Text("muted", 0, b.Bottom()+11, 11, label)
			}
		})
	}
}

func (k keystrokes) drawKeyboard(b svg.Box) {
	c, pace := k.c, b.H*1.12
	for i := range len(smalls) + 1 {
		base := svg.Around(b.MidX()+(float64(i)-1.5)*pace, b.MidY()+3, b.H, b.H-6)
		face := base
		face.Y -= 7
		if i == len(smalls) {
			c.Group("", k.editAction(eraseCommand), func() {
				c.Rect("thumb", base, 12)
				c.Rect("key", face, 12)
				c.Icon("muted", backspaceIcon, face.MidX(), face.MidY(), b.H*0.42)
			})
			continue
		}
		class, look, ink := "", "key", tones[i]+" tinted code"
		if step := len(k.screen); step > 0 && k.keys[step-1] == key(i) {
			// Another class makes it a new element, so that a repeated key animates again.
			class, look, ink = "press "+[2]string{"even", "odd"}[step%2], tones[i]+" solid", "reversed code"
			face.Y += 6
		}
		c.Group("", k.editAction(smalls[i:i+1]), func() {
			c.Rect("thumb", base, 12)
			c.Group(class, "", func() {
				c.Rect(look, face, 12)
				c.Text(ink, face.MidX(), face.MidY(), b.H*0.45, smalls[i:i+1])
			})
		})
	}
}

func (k keystrokes) editAction(command string) string {
	if k.guessing || command == eraseCommand && len(k.screen) == 0 {
		return ""
	}
	return problem.EditAction + command
}

func legend(guessing bool) []problem.LegendItem {
	sample := func(key, look, ink, label string) problem.LegendItem {
		return picture.Legend(key, func(c *svg.Canvas, b svg.Box) {
			c.Rect(look, b, 5)
			c.Text(ink+" code", b.MidX(), b.MidY(), 13, label)
		})
	}
	items := []problem.LegendItem{
		sample("joi.legend.waiting", "ring-dashed", "", "o"),
		sample("joi.legend.newPair", "tone-b solid", "reversed", "OO"),
		sample("joi.legend.pair", "tone-b soft", "tone-b tinted", "OO"),
	}
	if guessing {
		return items
	}
	return append(items, sample("joi.legend.keys", "key", "", "joi"))
}
