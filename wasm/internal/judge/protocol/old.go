package protocol

import (
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
)

// Lab is a Judge under its former names.
type Lab interface {
	Supply(source.Language) Supply
	Start(job Job, deliver func(Report))
	Stop()
}

// Supply is an Availability.
type Supply struct {
	Lack  text.Message
	Bytes int
}

// Megabytes is asset.Megabytes.
func Megabytes(bytes int) int { return asset.Megabytes(bytes) }
