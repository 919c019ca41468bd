package problem

// A panned view stores its first column and row, but how many follow depends on the screen. These
// functions keep a link's subject visible on a smaller screen.

// Pinned returns the view to put in a link, given its frame: if it is panned, it
// says how many columns were in sight.
func (v View) Pinned(frame Frame) View {
	if v.X > 0 && v.Span == 0 {
		v.Span = frame.Across.Span
	}
	return v
}

// Reframed returns a link's view for the screen that opens it. An axis goes back to
// following its subject if the sender had that in sight and this screen would not.
// Call it once, on opening: a viewer may pan away from the subject.
//
// If a link does not say what was visible, a phone assumes that a desktop made it.
func (v View) Reframed(scene Scene, screen Screen) View {
	const phoneWidth, desktopWidth, desktopHeight = 560, 960, 640
	if v.X == 0 && v.Y == 0 {
		return v
	}
	here := scene.Draw(v, screen)
	sent := here
	if screen.Width < phoneWidth {
		sent = scene.Draw(v, Screen{Width: desktopWidth, Height: desktopHeight, Words: screen.Words})
	}
	if v.Span > 0 {
		sent.Across.First, sent.Across.Span = v.X, v.Span
	}
	if sent.Across.showsSubject() && !here.Across.showsSubject() {
		v.X = 0
	}
	if sent.Down.showsSubject() && !here.Down.showsSubject() {
		v.Y = 0
	}
	return v
}

func (a Axis) showsSubject() bool { return a.Subject >= a.First && a.Subject < a.First+a.Span }
