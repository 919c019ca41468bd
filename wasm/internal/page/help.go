//go:build js

package page

import (
	"strings"

	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// helpPanel fills in the shortcuts that mean something else in a lesson or a practice.
func helpPanel(*session.Session) func(snapshot) {
	keys := func(names ...string) (content markup) {
		for _, name := range names {
			content += ui.Tag("kbd", ui.Plain(name)) + " "
		}
		return content
	}
	var shown struct {
		subject          string
		lesson, practice bool
		oneLetter        bool
	}
	return func(st snapshot) {
		now := shown
		now.subject, now.lesson, now.practice = st.problemAndLocale(), st.InLesson(), st.Practice.On
		now.oneLetter = st.Solution.Value.Layout.OutputWidth == 1
		if !ui.Changed(&shown, now) {
			return
		}
		play, page, beat, playBeats := "help.play", "help.step", "help.beat", "help.playBeats"
		if now.lesson {
			play, page, beat, playBeats = "help.playLesson", "help.lessonBeat", "help.lessonBeat", "help.playStep"
		}
		for id, key := range map[node]string{"help-play": play, "help-page": page, "help-beat": beat, "help-play-beats": playBeats} {
			id.Fill(st.plain(key))
		}
		letters, typing := keys("j", "o", "i", "Backspace"), "help.type"
		if now.practice && now.oneLetter {
			letters, typing = keys(strings.Split(st.Problem.OutputLetters, "")...), "help.answer"
		} else if now.practice {
			letters, typing = keys("Enter"), "help.answer"
		}
		node("help-letters").Fill(letters)
		node("help-type").Fill(st.plain(typing))
		node("help-present-key").Show(st.KeyAnswer("f") == "")
		node("help-present").Show(st.KeyAnswer("f") == "")
	}
}
