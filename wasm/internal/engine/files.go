package engine

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// File is bytes that were asked for, or the reason why there are none.
type File struct {
	Data  []byte
	Fault *text.Fault
}

func (e *Engine) generate(recipe problem.Recipe) File {
	test, fault := solvers.Generate(recipe)
	if fault != nil {
		return File{Fault: fault}
	}
	return File{Data: test.Text()}
}

// pack zips a whole test set. Its files carry no date, so a recipe always gives
// the same archive.
func (e *Engine) pack(recipe problem.Recipe) File {
	p, fault := solvers.Find(recipe.Problem)
	if fault != nil {
		return File{Fault: fault}
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	w.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
	// Writes to a buffer do not fail.
	err := p.WritePack(recipe, func(name string, content []byte) error {
		const firstOfJanuary1980 = 1<<5 | 1
		//lint:ignore SA1019 the Modified field would add time zones to the archive
		file, _ := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: firstOfJanuary1980})
		_, err := file.Write(content)
		return err
	})
	if fault, refused := err.(*text.Fault); refused {
		return File{Fault: fault}
	}
	_ = w.Close()
	return File{Data: archive.Bytes()}
}

// ShareRequest holds the part of a link's state that the engine does not have.
type ShareRequest struct {
	Recipe *problem.Recipe
	View   problem.View
}

func (e *Engine) share(request ShareRequest) []byte {
	return link.Pack(link.State{Input: e.docs[Input].text(), Output: e.docs[Mine].text(), Recipe: request.Recipe, View: request.View})
}

// Opened is a link's state, with the input generated if it has a recipe.
type Opened struct {
	State link.State
	Fault *text.Fault
}

func (e *Engine) open(payload []byte) Opened {
	state, fault := link.Unpack(payload)
	if fault == nil && state.Recipe != nil {
		generated := e.generate(*state.Recipe)
		state.Input, fault = generated.Data, generated.Fault
	}
	return Opened{state, fault}
}
