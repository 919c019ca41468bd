//go:build js

package page

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// wireExport saves the frame in sight, with its caption, as a file.
func (s *stage) wireExport() {
	remark := s.newRemark("export-remark")
	snapshot := func(extension string) (browser.Snapshot, string) {
		remark.clear()
		picture := browser.Select(byID("view"), "svg")
		width, _ := strconv.Atoi(picture.GetAttribute("width"))
		name := s.problem.ID + "-" + s.view.Name + "-" + strconv.Itoa(s.frame.Step) + extension
		return browser.TakeSnapshot(picture, wrap(s.say(s.frame.Caption), (width-28)/8)), name
	}
	onClick("save-svg", func() {
		picture, name := snapshot(".svg")
		picture.SaveSVG(name)
	})
	onClick("save-png", func() {
		picture, name := snapshot(".png")
		go func() {
			if err := picture.SavePNG(name); err != nil {
				remark.tell(text.New("stage.pngFailed", "error", err.Error()))
			}
		}()
	})
}

func wrap(sentence string, columns int) (lines []string) {
	for word := range strings.SplitSeq(sentence, " ") {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
