//go:build js

package page

import (
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// sharePanel turns what the user sees into a link, a short link, a file or an iframe.
func sharePanel(s *session.Session) func(snapshot) {
	const link, snippet node = "share-link", "share-snippet"
	const withProgram, practice node = "share-program", "share-practice"
	node("share").OnClick(s.Share.MakeLink)
	node("share-copy").OnClick(s.Share.CopyLink)
	node("share-upload").OnClick(s.Share.Upload)
	node("share-file").OnClick(s.Share.SaveFile)
	node("share-close").OnClick(s.Share.Close)
	withProgram.On("change", func(event) { s.Share.IncludeProgram(withProgram.Element().Get("checked").Bool()) })
	practice.On("change", func(event) { s.Share.SetPractice(practice.Element().Get("checked").Bool()) })
	for _, field := range []node{link, snippet} {
		field.On("focus", func(event) { field.Element().Call("select") })
	}
	var url, html string
	snippetRemark := ui.NewRemark("share-snippet-remark")
	node("share-snippet-copy").OnClick(func() { snippetRemark.Copy(html, "copy.denied", snippet.Focus) })

	var checked, practising, fileFirst, denied, open, handingIn bool
	return func(st snapshot) {
		share, key := st.Share, "share.button"
		if share.Uploads {
			key = "share.uploadButton"
		}
		node("share-label").Fill(st.plain(key))
		title, linkHint, fileHint, opener := "share.button", "share.link", "share.fileHint", node("share")
		if share.Open {
			handingIn = share.HandIn
		}
		if handingIn {
			title, linkHint, fileHint, opener = "practice.handIn", "share.handInLink", "share.handInFile", "practice-hand-in"
		}
		node("share-title").Fill(st.plain(title))
		node("share-link-label").Fill(st.plain(linkHint))
		node("share-file-hint").Fill(st.plain(fileHint))
		node("share-panel").ShowOrRefocus(share.Open, opener)
		if ui.Changed(&open, share.Open) && open && handingIn { // its button is far from the panel
			node("share-copy").Focus()
		}
		if ui.Changed(&url, share.Link) {
			link.SetValue(url)
		}
		snippetRemark.Show(st.words)
		if ui.Changed(&html, share.Snippet) {
			snippet.SetValue(html)
			snippetRemark.Clear()
		}
		node("share-as-frame").ShowOrRefocus(html != "", "share-copy")
		if ui.Changed(&practising, share.Practice) {
			practice.Element().Set("checked", practising)
		}
		if ui.Changed(&checked, share.WithProgram) {
			withProgram.Element().Set("checked", checked)
		}
		(withProgram + "-label").Show(share.HasProgram && !share.HandIn)
		(practice + "-label").Show(!share.HandIn)
		var reach markup
		if share.OnlyHere {
			reach = st.plain("share.onlyHere")
		}
		node("share-reach").Fill(reach)
		if share.Open && ui.Changed(&fileFirst, share.FileFirst) {
			side, class := "after", ""
			if fileFirst {
				side, class = "before", "primary"
			}
			node("share-as-link").Element().Call(side, node("share-as-file").Element().Value)
			node("share-file").Set("class", class)
		}
		node("share-remark").Fill(st.sentence(share.Remark))
		node("share-warning").Fill(st.sentence(share.Warning))
		node("share-upload").ShowOrRefocus(share.CanUpload, "share-copy")
		if ui.Changed(&denied, share.CopyDenied) && denied {
			link.Focus()
		}
	}
}
