package session

import (
	"strconv"

	"ringside/solvers/text"
)

// Which frames are saved, and under what name.

// MostFrames bounds an animation, whose frames are all held until the largest is known.
const MostFrames = 200

// usualFrames is the length of a clip that nobody chose, unless it is a whole step's beats.
const usualFrames = 30

// Clip is a range of steps, or of the beats of the step in sight. Both ends are in it.
type Clip struct {
	Track    Track
	From, To int
}

// Frames is its length.
func (c Clip) Frames() int { return c.To - c.From + 1 }

// wholeClip is all of a track that the user may see.
func (st *State) wholeClip(track Track) Clip {
	if track == Beats {
		return Clip{Beats, 1, st.Picture.Value.Frame.Beats}
	}
	return Clip{Steps, 0, st.lastOpenStep()}
}

// usualTrack is the one that the user is following.
func (st *State) usualTrack() Track {
	if st.Picture.Value.Frame.Beats > 0 && (st.View.Beat > 0 || st.InLesson()) {
		return Beats
	}
	return Steps
}

// usualClip is all of a short track. On a long one it starts at the frame in sight,
// or as much before as the track's end requires.
func (st *State) usualClip(track Track) Clip {
	whole, at := st.wholeClip(track), st.Picture.Value.Frame.Step
	if track == Beats {
		at = st.PlaceOn(Beats).At
	}
	if whole.Frames() <= usualFrames || track == Beats && whole.Frames() <= MostFrames {
		return whole
	}
	from := min(at, whole.To-usualFrames+1)
	return Clip{track, from, from + usualFrames - 1}
}

// flawOf says why a clip cannot be saved, if it cannot.
func (st *State) flawOf(c Clip) text.Message {
	switch whole := st.wholeClip(c.Track); {
	case min(c.From, c.To) < whole.From || max(c.From, c.To) > whole.To:
		return text.New("animation.outside", "first", whole.From, "last", whole.To)
	case c.From > c.To:
		return text.New("animation.backwards")
	case c.Frames() > MostFrames:
		return text.New("animation.tooLong", "count", c.Frames(), "most", MostFrames)
	}
	return text.Message{}
}

func (st *State) fileName(rest string) string {
	return st.Problem.ID + "-" + st.ViewName() + "-" + rest
}

// PictureName is for a file of the frame in sight, without an extension.
func (st *State) PictureName() string {
	name := st.fileName(strconv.Itoa(st.Picture.Value.Frame.Step))
	if beat := st.Picture.Value.Beat; beat > 0 {
		name += "-beat-" + strconv.Itoa(beat)
	}
	return name
}

func (st *State) clipName(c Clip) string {
	ends := strconv.Itoa(c.From) + "-" + strconv.Itoa(c.To) + ".gif"
	if c.Track == Beats {
		return st.fileName(strconv.Itoa(st.View.Step) + "-beats-" + ends)
	}
	return st.fileName("steps-" + ends)
}
