package runner

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// process is a started program with all its descendants.
type process struct {
	family  family
	exited  chan struct{} // closed when the program itself has ended
	pipes   []*os.File
	copying sync.WaitGroup
}

// start makes its own pipes. With those of os/exec, a descendant that holds one
// open would hide that the program has ended.
func start(cmd *exec.Cmd, stdout, stderr io.Writer) (*process, error) {
	p := &process{exited: make(chan struct{})}
	var ends [2]*os.File
	for i := range ends {
		reader, writer, err := os.Pipe()
		if err != nil {
			p.closePipes()
			return nil, err
		}
		defer writer.Close()
		ends[i], p.pipes = writer, append(p.pipes, reader)
	}
	cmd.Stdout, cmd.Stderr = ends[0], ends[1]

	var err error
	if p.family, err = startFamily(cmd); err != nil {
		p.closePipes()
		return nil, err
	}
	for i, into := range []io.Writer{stdout, stderr} {
		p.copying.Go(func() { _, _ = io.Copy(into, p.pipes[i]) })
	}
	go func() {
		_ = cmd.Wait() // cmd.ProcessState tells how it ended
		close(p.exited)
	}()
	return p, nil
}

// drainLimit matters only if a descendant got away with a pipe.
const drainLimit = 5 * time.Second

// finish ends whatever still runs, and takes in the rest of the output.
func (p *process) finish() {
	p.family.kill()
	<-p.exited
	p.family.release()

	giveUp := time.AfterFunc(drainLimit, p.closePipes)
	p.copying.Wait()
	giveUp.Stop()
	p.closePipes()
}

func (p *process) closePipes() {
	for _, pipe := range p.pipes {
		_ = pipe.Close()
	}
}
