// Package gif holds the state of the GIF button and its panel, which save a range
// of steps or beats as an animation.
package gif

import (
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/request"
)

// Env is what the model needs from the session.
type Env struct {
	View func() View
	Draw func(engine.DrawRequest, func(engine.Drawing))
	Go   request.Runner
	Save func(name string, content []byte)
	// Changed is called after each of the user's events.
	Changed func()
}

// Picture is one frame of a GIF.
type Picture struct {
	engine.Drawing
	Beat int
}

// Encoder turns pictures into a GIF. The methods that can fail block.
type Encoder interface {
	// Load fetches the encoder's code.
	Load() *text.Fault
	Plan(pictures []Picture)
	// Add encodes one of the planned pictures. They come in order.
	Add(index int) *text.Fault
	Finish() (gif []byte, fault *text.Fault)
	// Close may come at any time, even while another method blocks.
	Close()
}

// NoEncoder is the key of the one error that a second try cannot mend.
const NoEncoder = "animation.lacking"

// State is what the page shows.
type State struct {
	Enabled  bool // there are frames to save
	FormOpen bool
	// Clip is what the button saves, unless Invalid says why it cannot.
	Clip    Clip
	Invalid text.Message
	// Done of Total counts the work on a GIF: each frame is drawn, and later encoded.
	// Total is 0 while none is being made.
	Done, Total int
	Error       text.Message // of the last GIF
	CanRetry    bool
}

// Model is the feature's state.
type Model struct {
	env      Env
	formOpen bool
	chosen   *Clip // nil while the clip follows the view
	job      job
	err      text.Message
}

// A job is the GIF that is being made. Its zero value stands for none.
type job struct {
	encoder  Encoder
	fileName string
	requests []engine.DrawRequest
	pictures []Picture
	encoded  int
	step     request.Latest
}

// New returns a model with a closed panel.
func New(env Env) *Model { return &Model{env: env} }

// State has no effects.
func (m *Model) State() State {
	view := m.env.View()
	st := State{
		Enabled: view.HasPicture, FormOpen: m.formOpen && view.Current, Clip: view.defaultClip(view.FollowsBeats),
		Done: len(m.job.pictures) + m.job.encoded, Total: 2 * len(m.job.requests), Error: m.err,
	}
	if st.FormOpen && m.chosen != nil && view.wholeClip(m.chosen.OfBeats).Frames() > 0 {
		st.Clip = *m.chosen
	}
	st.Invalid = view.validate(st.Clip)
	st.CanRetry = m.err.Key != "" && m.err.Key != NoEncoder && !st.FormOpen && st.Enabled
	return st
}

// InputChanged closes the form, and ends a GIF of the old input.
func (m *Model) InputChanged() {
	m.closeForm()
	if m.job.encoder != nil {
		m.end(text.New("animation.interrupted"))
	}
}

// LessonWorkerCrashed ends a GIF that waits for a lesson's frame.
func (m *Model) LessonWorkerCrashed() {
	if j := m.job; len(j.pictures) < len(j.requests) && j.requests[0].View.Name == problem.LessonView {
		m.end(text.New("animation.failed"))
	}
}

// ToggleForm opens the form for a range, or closes it and forgets the range.
func (m *Model) ToggleForm() {
	defer m.env.Changed()
	m.formOpen, m.chosen, m.err = !m.State().FormOpen, nil, text.Message{}
}

func (m *Model) closeForm() { m.formOpen, m.chosen = false, nil }

// ChooseClip takes any range. The state says what is wrong with it.
func (m *Model) ChooseClip(c Clip) {
	defer m.env.Changed()
	m.chosen, m.err = &c, text.Message{}
}

// ChooseDefault chooses the default range of the steps or of the beats.
func (m *Model) ChooseDefault(ofBeats bool) { m.ChooseClip(m.env.View().defaultClip(ofBeats)) }

// Close closes the panel, and gives up a GIF that is being made.
func (m *Model) Close() {
	m.closeForm()
	m.Cancel()
}

// Cancel gives up a GIF that is being made, and leaves the form as it is.
func (m *Model) Cancel() {
	defer m.env.Changed()
	m.end(text.Message{})
}

// Save saves the clip as playback would show it now. The user may go on meanwhile.
func (m *Model) Save(encoder Encoder) {
	defer m.env.Changed()
	view, st := m.env.View(), m.State()
	if !view.Current || !st.Enabled || st.Invalid.Key != "" || m.job.encoder != nil {
		return
	}
	m.job, m.err = job{encoder: encoder, fileName: view.fileName(st.Clip)}, text.Message{}
	unit := "step"
	if st.Clip.OfBeats {
		unit = "beat"
	}
	for position := st.Clip.From; position <= st.Clip.To; position++ {
		frame := view.Request
		frame.View = frame.View.Apply(problem.Action(unit, position))
		m.job.requests = append(m.job.requests, frame)
	}
	m.runEncoder(encoder.Load, m.drawNext)
}

// runEncoder goes on with next unless the work fails.
func (m *Model) runEncoder(work func() *text.Fault, next func()) {
	var fault *text.Fault
	m.job.step.Run(m.env.Go, func() { fault = work() }, func() {
		if fault != nil {
			m.end(fault.Cause)
		} else {
			next()
		}
	})
}

func (m *Model) drawNext() {
	j := &m.job
	if len(j.pictures) == len(j.requests) {
		j.encoder.Plan(j.pictures)
		m.encodeNext()
		return
	}
	frame := j.requests[len(j.pictures)]
	m.env.Draw(frame, request.IfLatest(&j.step, func(d engine.Drawing) {
		j.pictures = append(j.pictures, Picture{d, frame.View.Beat})
		m.drawNext()
	}))
}

func (m *Model) encodeNext() {
	encoder, index := m.job.encoder, m.job.encoded
	if index < len(m.job.pictures) {
		m.runEncoder(func() *text.Fault { return encoder.Add(index) }, func() {
			m.job.encoded++
			m.encodeNext()
		})
		return
	}
	var file []byte
	m.runEncoder(func() (fault *text.Fault) {
		file, fault = encoder.Finish()
		return fault
	}, func() {
		m.env.Save(m.job.fileName, file)
		m.end(text.Message{})
		m.closeForm()
	})
}

func (m *Model) end(err text.Message) {
	if m.job.encoder != nil {
		m.job.encoder.Close()
	}
	m.job, m.err = job{}, err
}
