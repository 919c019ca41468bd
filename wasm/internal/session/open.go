package session

import (
	"cmp"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/share"
)

// Opening addresses and links.

// Open shows what an address's fragment names: a link, or the user's own work on
// one problem or on any.
func (s *Session) Open(fragment string) { s.Return(fragment, "") }

// Return is Open for an entry of the browser's history, with the key of the work that it last showed, or "".
func (s *Session) Return(fragment, key string) {
	defer s.publish()
	s.navigate(fragment, AsksForPractice(s.platform.Host.Address()), key)
}

func (s *Session) navigate(fragment string, practice bool, key string) {
	st, wasPractising := &s.state, s.state.Practice.On
	s.setPractising(practice)
	named, screen := parseAddress(fragment)
	if named == nil && fragment != "" {
		s.openLink(fragment)
		return
	}
	// Back and Forward between the screens leave the input in front, even if it is only a sample.
	sameWork := st.Phase != Starting && st.Fragment == "" && (named == nil || named == st.Problem) && st.Practice.On == wasPractising
	onlyScreen := sameWork && st.Layout.Screen != screen && st.Layout.Screen != Embed
	s.setScreen(screen)
	s.addressed = named != nil
	if named != nil {
		s.selectProblem(named.ID)
	}
	if !onlyScreen {
		s.goHome(key)
	}
}

func (s *Session) openLink(fragment string) {
	s.works.Refresh(func() {}) // to know whether there is work to go back to
	s.state.Fragment, s.addressed = fragment, false
	payload, id, fault := link.Parse(fragment)
	if fault != nil {
		s.refuseLink(fault.Cause)
		return
	}
	if id == "" {
		s.enter(Opening)
		s.openPayload(payload, fragment)
		return
	}
	s.enter(Fetching)
	var status int
	s.forInput.opening.Run(s.background, func() { payload, status = s.platform.Host.Download(id) }, func() {
		if status == 200 {
			s.state.Phase = Opening
			s.openPayload(payload, fragment)
			return
		}
		s.refuseLink(text.New("link.fetchFailed", "why", share.ExplainStatus(status), "status", status))
		s.state.Recoveries = []Recovery{OpenAgain}
	})
}

// isLoadingLink reports whether the address is a link that has yet to open.
func (s *Session) isLoadingLink() bool {
	return s.state.Fragment != "" && (s.state.Phase == Fetching || s.state.Phase == Opening)
}

// refuseLink says why a link does not open. It empties the boxes, so that what they held is not taken for the link's.
func (s *Session) refuseLink(why text.Message) {
	empty := document{fragment: s.state.Fragment}
	empty.Problem = s.state.Problem.ID
	s.Program.DropFromLinks()
	s.setScreen(Overview)
	s.pushUndo()
	s.stash(s.front())
	s.show(empty)
	s.stop(why)
	s.state.Recoveries = nil
}

// openPayload opens a link's payload, or with no fragment a file's. No address
// leads back to a file, so that becomes the user's own work at once.
func (s *Session) openPayload(payload []byte, fragment string) {
	ask(s, &s.forInput.opening, engine.Open, payload, func(opened engine.Opened) {
		switch {
		case opened.Fault == nil:
			s.openShared(opened.State, fragment)
		case fragment == "":
			s.stop(link.AsFile(opened.Fault).Cause)
		default:
			s.refuseLink(opened.Fault.Cause)
		}
	})
}

// lineFeeds gives a source the line ends that the editor has.
var lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (s *Session) openShared(shared link.State, fragment string) {
	before, outputAwaitsLink := s.document, s.forInput.outputAwaitsLink
	d := document{fragment: fragment, view: viewInFragment(shared.View, fragment)}
	d.Input, d.Recipe, d.Output = shared.Input, shared.Recipe, shared.Output
	d.Problem = cmp.Or(engine.Guess(d.Input), shared.Program.Problem, s.state.Problem.ID)
	if shared.Practice != nil {
		s.setPractising(true)
	}
	if s.state.Practice.On { // a link that ?practice was added to may hold answers
		d.Output, d.withheld, d.view = nil, d.Output, problem.View{Step: lastStep}
	}
	if shared.Practice != nil && shared.Practice.Answers != "" {
		d.handedIn = shared.Practice
	}

	s.Program.DropFromLinks()
	screen := Overview
	if sent := shared.Program; sent.Source != "" {
		if shared.Practice == nil {
			screen = Workspace
		}
		opened := program.Opened{Source: source.Source{Language: source.LanguageOf(sent.Language), Code: lineFeeds.Replace(strings.ToValidUTF8(string(solvers.Decode([]byte(sent.Source))), "\ufffd"))}}
		if fragment == "" {
			s.Program.Open(problemOf(sent.Problem), opened)
		} else {
			d.printedBy = s.Program.OpenFromLink(problemOf(sent.Problem), opened)
		}
	}
	s.setScreen(screen)
	if fragment == "" {
		d = s.saveAsOwn(d, false)
	}
	s.switchTo(d)
	if fragment == "" && d.handedIn != nil {
		s.setAttempt(*d.handedIn)
		s.attempt = storedAttempt{}
		s.saveAttempt()
	}
	if outputAwaitsLink && len(before.work().Output) > 0 { // Undo brings the link's own output
		s.replace(engine.Output, before.Output)
	}
	s.forInput.viewIsFromLink, s.forInput.stepIsFromLink = true, len(d.Output) > 0
	s.reveal(showVerdictOrPicture)
}
