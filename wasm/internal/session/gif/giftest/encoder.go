// Package giftest has a fake GIF encoder, for tests.
package giftest

import (
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/session/gif"
)

// Encoder makes a "GIF" that lists the step and the beat of each frame, such as "3.1 3.2".
type Encoder struct {
	LoadFault *text.Fault
	Pictures  []gif.Picture
	Closed    bool
	frames    []string
}

// Load fails with LoadFault, if that is set.
func (e *Encoder) Load() *text.Fault { return e.LoadFault }

// Plan keeps the pictures.
func (e *Encoder) Plan(pictures []gif.Picture) { e.Pictures = pictures }

// Add lists a picture.
func (e *Encoder) Add(index int) *text.Fault {
	e.frames = append(e.frames, strconv.Itoa(e.Pictures[index].Frame.Step)+"."+strconv.Itoa(e.Pictures[index].Beat))
	return nil
}

// Finish returns the list.
func (e *Encoder) Finish() ([]byte, *text.Fault) { return []byte(strings.Join(e.frames, " ")), nil }

// Close sets Closed.
func (e *Encoder) Close() { e.Closed = true }
