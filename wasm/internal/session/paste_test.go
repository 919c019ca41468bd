//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
)

// paste does what a text box does, with a stretch selected or the caret in an empty one.
func (b *tab) paste(doc engine.Doc, at largetext.Range, text string) {
	if b.TakesWhole(doc, []byte(text), at.From < at.To) {
		b.Put(doc, []byte(text))
	} else {
		b.Type(doc, at, []byte(text))
	}
}

func TestAPasteGoesTheSameWayWhateverTheBoxHolds(t *testing.T) {
	large := "3 3000\nPHF\n" + strings.Repeat("1 P\n", 3000)
	for _, held := range []string{phfSample, w1, large} {
		for pasted, isWhole := range map[string]bool{
			w1: true, joiInput: true, rpsSample: true, large: true, large[:5000]: true, "2 1 PH 1 F": true, "3 joi": true,
			"Sample 1\r\n2 1\r\nPH\r\n1 F": true, "4 3\nRSP\nPPP\n": true, "N Q\nPHF\n1 F\n": true,
			"P": false, "x": false, "4 F": false, "3 P\n": false, "1 h\r\n2 f\r\n": false, "PHFPP": false, large[11:]: false,
		} {
			for _, at := range []largetext.Range{{From: 4, To: 4}, {From: 2, To: 3}} {
				b := newBrowser(t).visit("")
				if held != phfSample {
					b.fill(in, held)
				}
				b.paste(in, at, pasted)
				want := pasted
				if !isWhole {
					want = held[:at.From] + strings.ReplaceAll(pasted, "\r", "") + held[at.To:]
				}
				b.shows(want, "")
				b.Undo()
				b.shows(held, "")
			}
		}
	}
}

func TestAPastedOutputReplacesTheOldOneUnlessAPartIsSelected(t *testing.T) {
	for _, lines := range []int{3, 3000} {
		b := newBrowser(t).visit("")
		input, answer := strings.Replace("N 1 1 0\n", "N", map[int]string{3: "3", 3000: "3000"}[lines], 1)+strings.Repeat("R\n", lines), strings.Repeat("P\n", lines)
		b.fill(in, input)
		b.paste(out, largetext.Range{}, answer)
		b.paste(out, largetext.Range{From: 2, To: 2}, answer[2:])
		b.shows(input, answer[2:])
		b.is("the missing last step is blamed, in sight", b.shown.Check.Value.Step == lines && slices.Contains(b.cues, ShowVerdict))
		b.Undo()
		b.paste(out, largetext.Range{From: 2, To: 3}, "S")
		b.shows(input, "P\nS"+answer[3:])
	}
}

func TestAPastedLinkOpens(t *testing.T) {
	fragment := fragmentOf(link.State{Input: []byte(joiInput), Output: []byte("jOO")})
	for name, give := range map[string]func(*tab, string){
		"in the input":  func(b *tab, url string) { b.paste(in, largetext.Range{From: 2, To: 2}, url) },
		"in the output": func(b *tab, url string) { b.paste(out, largetext.Range{}, "Look:\n"+url+"\n") },
		"as a file in UTF-16": func(b *tab, url string) {
			b.OpenFiles(in, filesOf("link.txt", string(encodedAs([]byte("\xff\xfe"), []byte(url)))))
		},
		"as a file": func(b *tab, url string) {
			b.OpenFiles(in, filesOf("link.url", "[InternetShortcut]\r\nURL="+url+"\r\n"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t).visit("")
			b.fill(in, w1)
			give(b, "http://127.0.0.1:8080/"+fragment)
			b.shows(joiInput, "jOO")
			b.is("it is the address", b.shown.Address == fragment)
			b.Undo()
			b.shows(w1, "")
			give(b, "https://example.org/?practice"+fragment)
			b.shows(joiInput, "")
			b.is("its query counts", b.shown.Practice.On)
			give(b, fragment[:len(fragment)-4])
			b.settle()
			b.is("a cut one says so", b.shown.StopReason.Key == "link.damaged")
		})
	}
	b := newBrowser(t).visit("")
	b.Put(in, []byte("https://example.org/#rps/program"))
	b.shows(rpsSample, "")
	b.Put(in, []byte("https://example.org/"+fragment+"\n"+w1))
	b.settle()
	b.is("an input's title is no link", b.shown.Address == "#phf/program")
}

func TestAnEditKeepsTheFormOfItsFile(t *testing.T) {
	utf16 := func(text string, order int) string {
		var units []byte
		for _, c := range "\ufeff" + text {
			pair := []byte{byte(c), byte(c >> 8)}
			units = append(units, pair[order], pair[1-order])
		}
		return string(units)
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for name, saved := range map[string]func(string) string{
		"LF":        strings.Clone,
		"CR":        strings.NewReplacer("\n", "\r").Replace,
		"Notepad's": func(text string) string { return "\ufeff" + crlf(text) },
		"UTF-16 LE": func(text string) string { return utf16(crlf(text), 0) },
		"UTF-16 BE": func(text string) string { return utf16(text, 1) },
	} {
		b := newBrowser(t).visit("")
		b.OpenFiles(in, filesOf("a.in", saved("2 2\nPH\n1 F\n")))
		b.settle()
		b.press(in, "2 P\n")
		b.DownloadInput()
		typed := string(b.saved["phf.in"])
		b.Do("edit:1")
		b.settle()
		b.DownloadInput()
		if edited := string(b.saved["phf.in"]); typed != saved("2 2\nPH\n1 F\n2 P\n") || edited != saved("2 3\nPH\n1 F\n2 P\n1 P\n") {
			t.Errorf("%s: typing gives %q, and a what-if %q", name, typed, edited)
		}
	}
}
