//go:build js

package page

import (
	"strings"

	"ringside/solvers/judge"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// checkPanel judges the user's own output.
type checkPanel struct {
	*page
	box     *textBox
	verdict judge.Verdict // zero while there is none
	foreign bool          // the output is a link's
	stress  *remark
}

func newCheckPanel(p *page) *checkPanel {
	c := &checkPanel{page: p, stress: p.newRemark("stress-remark")}
	c.box = newTextBox(p, "my-output", engine.Mine, c)
	onClickWithin("verdict", "data-show", func(string) {
		if c.verdict.Outcome == judge.Wrong {
			p.stage.show(problem.View{Name: p.problem.Views[0], Step: c.verdict.Step, Attempt: c.verdict.Found})
		}
	})
	onClick("copy-stress", func() {
		c.stress.copy(byID("stress-command").TextContent(), "copy.denied", func() { browser.SelectText(byID("stress-command")) })
	})
	p.retell = append(p.retell, func() { c.show(c.verdict) })
	return c
}

// showStressCommand points the command's links at this page, unless that is
// where they point anyway.
func (c *checkPanel) showStressCommand() {
	command := "ringside stress " + c.problem.ID
	if location := browser.Location(); location.Protocol() != "file:" && location.Host() != "127.0.0.1:8080" {
		command += " --base " + shellWord(location.Origin()+location.Pathname())
	}
	setText("stress-command", command+" -- ./a.out")
	c.stress.clear()
}

// shellWord percent-encodes whatever any shell might read as more than text.
func shellWord(url string) string {
	const hex = "0123456789ABCDEF"
	var word strings.Builder
	for _, c := range []byte(url) {
		if strings.IndexByte("!$&'()*;,|^", c) >= 0 {
			word.Write([]byte{'%', hex[c>>4], hex[c&15]})
		} else {
			word.WriteByte(c)
		}
	}
	return word.String()
}

func (c *checkPanel) run() {
	if c.outdate(); len(c.box.data) > 0 && c.answer.current {
		ask(c.engine, "check", engine.Check, engine.None{}, c.show)
	} else {
		c.blank()
	}
}

// outdate leaves the words in place, so that the same verdict is not laid out
// and read aloud again at each key.
func (c *checkPanel) outdate() {
	c.engine.forget("check")
	c.verdict = judge.Verdict{}
	setData("verdict", "verdict", "")
	toggleAttribute("verdict", "data-stale", true)
}

func (c *checkPanel) blank() { c.show(judge.Verdict{}) }

// restoreOwn takes a link's output away, for one who turns to another input.
func (c *checkPanel) restoreOwn() {
	if c.foreign {
		c.foreign = false
		c.box.set(c.draft.mine)
	}
}

func (c *checkPanel) show(verdict judge.Verdict) {
	c.verdict = verdict
	var content markup
	if verdict.Summary.Key != "" {
		content = tag("p", plain(c.say(verdict.Summary)), "class", "headline") +
			c.paragraphs(verdict.Reason, "reason") + c.paragraphs(verdict.Details, "notice")
	}
	if verdict.Outcome == judge.Wrong {
		content += tag("button", plain(c.words.Text("check.show", "step", verdict.Step)), "type", "button", "class", "primary", "data-show", "")
	}
	fill("verdict", content)
	setData("verdict", "verdict", string(verdict.Outcome))
	toggleAttribute("verdict", "data-stale", false)
}

func (c *checkPanel) replace(data []byte) {
	if data != nil && len(data) == 0 {
		data = []byte("\n") // an empty file is an output too, and gets its verdict
	}
	c.box.set(data)
	c.typed()
	c.box.preview()
	c.share.announceUpload()
}

func (c *checkPanel) typed() {
	c.leaveLink()
	c.draft.save()
	c.share.close()
	c.run()
}

func (c *checkPanel) willType()   {}
func (c *checkPanel) clicked(int) {}
func (c *checkPanel) reading()    { c.outdate() }

func (c *checkPanel) refuse(why text.Message) {
	c.outdate()
	c.show(judge.Verdict{Summary: why})
}
