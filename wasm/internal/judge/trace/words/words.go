// Package words holds the messages of a recording, apart from the recorder so that the page can load them.
package words

import "embed"

// Texts is for text.Load.
//
//go:embed text
var Texts embed.FS
