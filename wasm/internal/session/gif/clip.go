package gif

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// MostFrames bounds a GIF, whose frames are all held until the largest is known.
const MostFrames = 200

// defaultFrames is the length of a clip that the user did not choose, unless it is a whole step's beats.
const defaultFrames = 30

// Clip is a range of steps, or of the beats of the step in sight. Both ends are in it.
type Clip struct {
	OfBeats  bool
	From, To int
}

// Frames is its length.
func (c Clip) Frames() int { return c.To - c.From + 1 }

// View describes the picture in sight.
type View struct {
	HasPicture bool
	Current    bool // the picture is that of the input in front
	// Step is the one in sight, and LastStep the last that the user may see.
	Step, LastStep int
	// Beat is the one in sight, or one past Beats for the whole step.
	Beat, Beats  int
	FollowsBeats bool               // the user is going through the beats
	FilePrefix   string             // such as "phf-tree-"
	Request      engine.DrawRequest // draws the picture
}

func (v View) wholeClip(ofBeats bool) Clip {
	if ofBeats {
		return Clip{true, 1, v.Beats}
	}
	return Clip{false, 0, v.LastStep}
}

// defaultClip is all of a short range. In a long one it starts at the frame in sight,
// or as much earlier as the range's end requires.
func (v View) defaultClip(ofBeats bool) Clip {
	whole, at := v.wholeClip(ofBeats), v.Step
	if ofBeats {
		at = v.Beat
	}
	if whole.Frames() <= defaultFrames || ofBeats && whole.Frames() <= MostFrames {
		return whole
	}
	from := min(at, whole.To-defaultFrames+1)
	return Clip{ofBeats, from, from + defaultFrames - 1}
}

// validate says why a clip cannot be saved. The message is empty if it can.
func (v View) validate(c Clip) text.Message {
	switch whole := v.wholeClip(c.OfBeats); {
	case min(c.From, c.To) < whole.From || max(c.From, c.To) > whole.To:
		return text.New("animation.outside", "first", whole.From, "last", whole.To)
	case c.From > c.To:
		return text.New("animation.backwards")
	case c.Frames() > MostFrames:
		return text.New("animation.tooLong", "count", c.Frames(), "most", MostFrames)
	}
	return text.Message{}
}

func (v View) fileName(c Clip) string {
	ends := strconv.Itoa(c.From) + "-" + strconv.Itoa(c.To) + ".gif"
	if c.OfBeats {
		return v.FilePrefix + strconv.Itoa(v.Request.View.Step) + "-beats-" + ends
	}
	return v.FilePrefix + "steps-" + ends
}
