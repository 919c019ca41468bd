package process

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// process is a started program with all its descendants.
type process struct {
	tree    *tree
	pipes   []*os.File
	copying sync.WaitGroup

	exited chan struct{} // closed once the two below are set
	exit   exit
	err    error
}

// start makes its own pipes. With those of os/exec, a descendant that holds one
// open would hide that the program has ended.
func (c Command) start(stdout, stderr io.Writer) (_ *process, err error) {
	p := &process{exited: make(chan struct{})}
	streams := [3]*os.File{c.Stdin}
	if c.Stdin == nil {
		streams[0], err = os.Open(os.DevNull)
		if err != nil {
			return nil, err
		}
		defer streams[0].Close()
	}
	for i := 1; i < len(streams); i++ {
		reader, writer, err := os.Pipe()
		if err != nil {
			p.closePipes()
			return nil, err
		}
		defer writer.Close()
		streams[i], p.pipes = writer, append(p.pipes, reader)
	}

	cmd := &exec.Cmd{Path: c.Path, Args: c.Args, Dir: c.Folder}
	cmd.Env = append(cmd.Environ(), c.Env...)
	p.tree, err = startTree(cmd, streams, c.Limits.Stack, c.FileSize)
	if err != nil {
		p.closePipes()
		return nil, err
	}
	for i, into := range []io.Writer{stdout, stderr} {
		p.copying.Go(func() { _, _ = io.Copy(into, p.pipes[i]) })
	}
	go func() {
		p.exit, p.err = p.tree.wait()
		close(p.exited)
	}()
	return p, nil
}

// drainLimit bounds the wait for the rest of the output, in case a descendant survives and keeps a
// pipe open.
const drainLimit = 5 * time.Second

// finish ends whatever still runs, and takes in the rest of the output.
func (p *process) finish() (exit, error) {
	select {
	case <-p.exited:
	default:
		p.tree.kill()
		<-p.exited
	}
	p.tree.release()

	giveUp := time.AfterFunc(drainLimit, p.closePipes)
	p.copying.Wait()
	giveUp.Stop()
	p.closePipes()
	return p.exit, p.err
}

func (p *process) closePipes() {
	for _, pipe := range p.pipes {
		_ = pipe.Close()
	}
}
