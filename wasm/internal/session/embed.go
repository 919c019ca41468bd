package session

import (
	"cmp"
	"strconv"
	"strings"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/share"
)

// The way from an embedded page to the full one.

// linkInput makes the fragment for an embedded input that no link brought, or that has answers to
// take along. The view is no part of it, so a large input is packed once and not at each step.
func (s *Session) linkInput() {
	if !s.platform.Embedded {
		return
	}
	r := engine.ShareRequest{Recipe: s.document.Recipe}
	if p := s.state.Practice; p.On && (p.Done > 0 || s.attempt.key != "") {
		r.Practice = &p.Attempt
	}
	if _, _, fault := link.Parse(s.document.fragment); fault != nil || r.Practice != nil {
		ask(s, &s.forInput.linking, engine.Share, r, func(payload []byte) { s.forInput.inputLink = link.Inline("", payload) })
	}
}

// fullPage returns the address at which the full page shows what an embedded one does.
func (s *Session) fullPage() string {
	st := &s.state
	if !s.platform.Embedded {
		return ""
	}
	fragment := st.Fragment
	if st.Phase == Solved && !s.forInput.linking.Pending() {
		fragment, _, _ = strings.Cut(cmp.Or(s.forInput.inputLink, fragment), "/")
		fragment += "/" + st.ViewName() + "/" + strconv.Itoa(st.View.Step) + "/" + strconv.Itoa(st.View.Beat)
	}
	return s.base().Folder() + share.PracticeQuery(st.Practice.On) + fragment
}

// viewInFragment moves a link's view to the "/VIEW/STEP/BEAT" that may end its fragment.
// Where that says nothing new, the link's viewport stays.
func viewInFragment(view problem.View, fragment string) problem.View {
	parts := strings.Split(fragment, "/")
	if len(parts) != 4 {
		return view
	}
	step, badStep := strconv.ParseUint(parts[2], 10, 31)
	beat, badBeat := strconv.ParseUint(parts[3], 10, 31)
	if badStep != nil || badBeat != nil {
		return view
	}
	if view.Name != parts[1] {
		view = view.Apply("view:")
	}
	if view.Step != int(step) || view.Beat != int(beat) {
		view = view.Apply("step:0")
	}
	view.Name, view.Step, view.Beat = parts[1], int(step), int(beat)
	return view
}
