package page

import "ringside/wasm/internal/ui"

// unsavedWarning returns the function that says, beside a text, that the store has
// refused some work. It offers to download that text.
func unsavedWarning(warning node, download func()) func(st snapshot, hasText bool) {
	warning.OnClickWithin("data-download", func(string) { download() })
	return func(st snapshot, hasText bool) {
		var content markup
		if st.Stored.Refused && hasText {
			content = st.plain("draft.notSaved") + " " + ui.Button(st.plain("draft.download"), "data-download", "")
		}
		warning.Fill(content)
	}
}
