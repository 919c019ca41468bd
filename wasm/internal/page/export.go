//go:build js

package page

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/exportframe"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/ui"
)

// exportPanel saves the frame in sight as a file, with its caption, notes and legend.
func exportPanel(*session.Session) func(snapshot) {
	remark := ui.NewRemark("export-remark")
	var shown snapshot
	draw := func() (string, *exportframe.Layout) {
		remark.Clear()
		p := figureOf(shown, gif.Picture{Drawing: shown.Picture.Value.Drawing, Beat: shown.Picture.Value.Beat})
		layout := exportframe.NewLayout(textWidth, p)
		return standalone(layout, p), layout
	}
	node("save-svg").OnClick(func() {
		svg, _ := draw()
		browser.Save(shown.PictureName()+".svg", "image/svg+xml", []byte(svg))
	})
	node("save-png").OnClick(func() {
		svg, layout := draw()
		name := shown.PictureName() + ".png"
		go func() {
			if err := browser.SavePNG(name, svg, 2*layout.Width, 2*layout.Height); err != nil {
				remark.Set(text.New("stage.pngFailed", "error", err.Error()))
			}
		}()
	})
	return func(st snapshot) {
		shown = st
		remark.Show(st.words)
		node("save-svg").Enable(st.Picture.Value.Frame.SVG != "")
		node("save-png").Enable(st.Picture.Value.Frame.SVG != "")
	}
}
