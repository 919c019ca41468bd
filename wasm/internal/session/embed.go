package session

import (
	"cmp"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// The stage in someone else's page, and the way from there to the full one.

// Edition is one of the pages that a build makes.
type Edition int

// The editions.
const (
	Site     Edition = iota
	OneFile          // has no other page beside it
	Embedded         // the stage alone, which keeps nothing
)

// folder is the site's address. A host may have taken ".html" off the page's.
func (s *Session) folder() string { return s.base()[:strings.LastIndexByte(s.base(), '/')+1] }

func practiceQuery(practice bool) string {
	if practice {
		return "?practice"
	}
	return ""
}

// snippet is HTML that shows the stage of a link, or "" if no other site could.
func (s *Session) snippet(url string) string {
	_, fragment, isLink := strings.Cut(url, "#")
	if !isLink || s.platform.Edition != Site || s.isFile() {
		return ""
	}
	address := s.folder() + "embed.html" + practiceQuery(s.state.Share.Practice) + "#" + fragment
	title := "Ringside: " + solvers.Catalogue(s.state.Language).Text(s.state.Problem.ID+".name")
	return "<iframe" + attribute("src", address) + attribute("title", title) +
		` width="800" height="640" style="max-width:100%;border:0" loading="lazy" allow="fullscreen"></iframe>`
}

func attribute(name, value string) string {
	for _, special := range []string{"&", `"`, "<", ">"} {
		value = strings.ReplaceAll(value, special, "&#"+strconv.Itoa(int(special[0]))+";")
	}
	return " " + name + `="` + value + `"`
}

// linkInput makes the fragment for an embedded input that no link brought. The view
// is no part of it, so a large input is packed once and not at each step.
func (s *Session) linkInput() {
	s.inputLink = ""
	if _, _, fault := link.Parse(s.desk.fragment); s.platform.Edition == Embedded && fault != nil {
		ask(s, linkingInput, engine.Share, engine.ShareRequest{Recipe: s.desk.Recipe}, func(payload []byte) {
			s.inputLink = link.Inline("", payload)
		})
	}
}

func (s *Session) deriveFullPage() {
	st := &s.state
	if s.platform.Edition != Embedded {
		return
	}
	fragment := st.Fragment
	if st.Phase == Solved && !s.awaits(linkingInput) {
		fragment, _, _ = strings.Cut(cmp.Or(s.inputLink, fragment), "/")
		fragment += "/" + st.ViewName() + "/" + strconv.Itoa(st.View.Step) + "/" + strconv.Itoa(st.View.Beat)
	}
	st.FullPage = s.folder() + practiceQuery(st.Practice.On) + fragment
}

// placed moves a link's view to the "/VIEW/STEP/BEAT" that may end its fragment.
// Where that says nothing new, the link's window stays.
func placed(view problem.View, fragment string) problem.View {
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
