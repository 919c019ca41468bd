package session

import (
	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/engineclient"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/session/generator"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/share"
)

// What each feature's package is given of the session.

func (s *Session) newProgram() *program.Model {
	return program.New(program.Env{
		Judge: s.Suite.Judge(s.platform.Judge), Works: s.works, Save: s.platform.Save, Changed: s.publish,
		SourceChanged: s.sourceChanged, LeaveLink: s.leaveLink, ShowCase: s.showCase,
		JobStarted: func() {
			s.Debugger.JobStarted()
			s.showPane(ResultPane)
		},
	})
}

func (s *Session) newShare() *share.Model {
	return share.New(share.Env{
		Host: s.platform.Host, HasEmbedPage: s.platform.HasEmbedPage, Go: s.background,
		BeginCopy: s.platform.BeginCopy, Save: s.platform.Save, Pack: s.packLink, Changed: s.publish,
		Title: func() string {
			return "Ringside: " + solvers.Catalogue(s.state.Locale).Text(s.state.Problem.ID+".name")
		},
		Content: func() share.Content {
			return share.Content{
				Problem: s.state.Problem.ID, HasProgram: !s.Program.IsStarter(), Practice: s.state.Practice.On, Student: s.state.Practice.Attempt.Student,
				Large: s.large[engine.Input] && s.document.Recipe == nil || s.large[engine.Output],
			}
		},
	})
}

func (s *Session) packLink(choice share.Choice, done func(payload []byte)) {
	s.pause()
	s.beginTask()
	r := engine.ShareRequest{Recipe: s.document.Recipe, View: s.state.View}
	if s.state.Picture.Current {
		r.View = r.View.Pinned(s.state.Picture.Value.Frame)
	}
	if draft := s.Program.Draft(); choice.WithProgram && !s.Program.IsStarter() {
		r.Program = link.Program{Problem: s.state.Problem.ID, Language: string(draft.Language), Source: draft.Source}
	}
	if choice.HandIn {
		r.Practice = new(s.state.Practice.Attempt)
	} else if choice.Practice {
		r.Practice = &link.Practice{}
	}
	engineclient.Ask(s.engine, engine.Share, r, onReply(s, done))
}

func (s *Session) newGIF() *gif.Model {
	const asker = 1 // so that its frames and the page's do not replace each other in the queue
	return gif.New(gif.Env{
		View: s.gifView, Go: s.background, Save: s.platform.Save, Changed: s.publish,
		Draw: func(r engine.DrawRequest, done func(engine.Drawing)) {
			engineclient.AskFor(asker, s.workerFor(r.View), engine.Draw, r, onReply(s, done))
		},
	})
}

func (s *Session) gifView() gif.View {
	st := &s.state
	frame := st.Picture.Value.Frame
	return gif.View{
		HasPicture: frame.SVG != "", Current: st.Picture.Current, Step: frame.Step, LastStep: st.lastVisibleStep(),
		Beat: st.PlaceOn(Beats).At, Beats: frame.Beats, FollowsBeats: frame.Beats > 0 && (st.View.Beat > 0 || st.InLesson()),
		FilePrefix: st.filePrefix(), Request: s.drawRequest(),
	}
}

func (s *Session) newGenerator() *generator.Model {
	// Archives take long, and so have a worker of their own.
	archiver := rpc.NewClient(s.platform.NewToolsWorker())
	archive := func(method rpc.Method[problem.Recipe, engine.DataOrFault]) func(problem.Recipe, func(engine.DataOrFault)) {
		return func(recipe problem.Recipe, done func(engine.DataOrFault)) {
			method.Start(archiver, recipe, nil, func(file engine.DataOrFault, err error) {
				if err != nil {
					file.Fault = archives.FaultOf(err)
				}
				onReply(s, done)(file)
			})
		}
	}
	return generator.New(generator.Env{
		Pack: archive(archives.Pack), Suite: archive(archives.Suite), StopArchive: archiver.Stop,
		Save: s.platform.Save, Generated: s.openGenerated, Changed: s.publish,
		Generate: func(recipe problem.Recipe, done func(engine.DataOrFault)) {
			s.beginTask()
			engineclient.Ask(s.engine, engine.Generate, recipe, onReply(s, done))
		},
	})
}

func (s *Session) openGenerated(recipe problem.Recipe, input []byte) {
	next := document{supplied: true}
	next.Problem, next.Recipe, next.Input = recipe.Problem, &recipe, input
	next.view = s.viewOfNext(next)
	s.switchTo(s.saveAsOwn(next, next.keepsAllOf(s.document)))
}
