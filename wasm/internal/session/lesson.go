package session

import (
	"errors"
	"slices"

	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/program"
)

// Lesson is what the user has chosen in the lesson and the hints.
type Lesson struct {
	// Extension is that of the chosen listing. Until there is one, the program's language decides.
	Extension string
	Failed    bool // the lesson's worker could not be fetched, or crashed
	Outdated  bool // it could not be fetched because the site has been updated
	// Hints counts those that are open, for each problem.
	Hints map[string]int
}

// Views lists the views on offer.
func (st *State) Views() []string {
	switch views := st.Problem.Views; {
	case st.Practice.On: // the others draw the solution's structures
		return views[:1]
	case len(st.Problem.LessonSamples) > 0:
		return append(slices.Clip(views), problem.LessonView)
	default:
		return views
	}
}

// InLesson reports whether the lesson is the view in front.
func (st *State) InLesson() bool { return st.ViewName() == problem.LessonView }

// Listing is the one beside the picture. It is empty outside the lesson.
func (st *State) Listing() engine.Listing { return st.ListingOf(st.Picture.Value.Drawing) }

// ListingOf picks from any drawing's listings.
func (st *State) ListingOf(d engine.Drawing) (shown engine.Listing) {
	wanted := st.Lesson.Extension
	if wanted == "" {
		wanted = string(st.Program.Language)
	}
	for i, listing := range d.Listings {
		if i == 0 || listing.Extension == wanted {
			shown = listing
		}
	}
	return shown
}

// ChooseListing takes a language's extension.
func (s *Session) ChooseListing(extension string) {
	defer s.publish()
	s.state.Lesson.Extension = extension
}

// CanEditListing reports whether the listing is a program that the editor takes.
func (st *State) CanEditListing() bool { return source.LanguageOf(st.Listing().Extension) != "" }

// EditListing makes the listing the user's program. The old one stays in the store.
func (s *Session) EditListing() {
	defer s.publish()
	if st := s.derive(); st.CanEditListing() {
		listing := st.Listing()
		s.state.Layout.Presenting = false
		s.Program.Open(s.state.Problem, program.Opened{Source: source.Source{Code: listing.Source, Language: source.LanguageOf(listing.Extension)}})
		s.OpenWorkspace()
	}
}

var lessonStart = problem.View{Name: problem.LessonView, Beat: 1}

// StartLesson goes to the lesson's first beat.
func (s *Session) StartLesson() {
	defer s.publish()
	s.pause()
	s.setView(lessonStart)
	s.reveal(FocusPicture)
}

// ChooseLessonSample starts the lesson on one of its own inputs.
func (s *Session) ChooseLessonSample(index int) {
	defer s.publish()
	d := s.sample(s.state.Problem, 0)
	d.Input, d.view = []byte(s.state.Problem.LessonSamples[index]), lessonStart
	s.switchTo(d)
	s.reveal(ShowPicture)
}

// CanStepBeat reports whether StepBeat leads anywhere.
func (st *State) CanStepBeat(back bool) bool {
	beats := st.PlaceOn(Beats)
	switch {
	case st.Phase != Solved || st.Picture.Value.Frame.Beats == 0:
		return false
	case back:
		return st.View.Step > 0 || beats.At > beats.First
	default:
		return st.View.Step < st.Steps() || beats.At != beats.Last-1
	}
}

// StepBeat goes through all the beats of all the steps as one sequence. From a whole
// step, it goes on to that step's first beat, or back to its last.
func (s *Session) StepBeat(back bool) {
	defer s.publish()
	s.pause()
	s.stepBeat(back)
}

func (s *Session) stepBeat(back bool) {
	// Until a step's frame has come, the count of beats is another step's.
	if !s.state.CanStepBeat(back) || s.state.Picture.Value.Frame.Step != s.state.View.Step {
		return
	}
	view, beats := s.state.View, s.state.PlaceOn(Beats)
	switch {
	case back && beats.At == beats.First:
		view.Step, view.Beat = view.Step-1, lastStep
	case back:
		view.Beat = beats.At - 1
	case beats.At == beats.Last:
		view.Beat = beats.First
	case beats.At == beats.Last-1:
		view.Step, view.Beat = view.Step+1, beats.First
	default:
		view.Beat = beats.At + 1
	}
	s.setView(view)
}

// playLesson goes on by some beats, but not past the start of the next step.
func (s *Session) playLesson(stride int) {
	for range stride {
		s.stepBeat(false)
	}
	if st := &s.state; st.CanStepBeat(false) || st.Picture.Value.Frame.Step != st.View.Step {
		s.schedule()
	} else {
		s.pause()
	}
}

// RetryLesson starts the lesson's worker again.
func (s *Session) RetryLesson() {
	defer s.publish()
	s.draw()
}

func (s *Session) lessonWorkerCrashed(err error) {
	defer s.publish()
	s.GIF.LessonWorkerCrashed()
	if s.drawingWorker == s.lessonWorker {
		s.forInput.drawing.Cancel()
		s.state.Picture, s.state.Lesson.Failed = Derived[Picture]{}, true
		s.state.Lesson.Outdated = errors.Is(err, asset.ErrOutdated)
		s.revealIfReady()
	}
}

// OpenHint opens the problem's next hint.
func (s *Session) OpenHint() {
	defer s.publish()
	s.state.Lesson.Hints[s.state.Problem.ID]++
}
