// Package words holds the texts of package testset's messages, apart from it so
// that they can be shown where archive/zip is not linked.
package words

import "embed"

// Texts is a source for solvers.Catalogue.
//
//go:embed text
var Texts embed.FS
