// Package process runs one command under limits, measures it, and leaves none of
// its processes behind.
package process

import (
	"cmp"
	"context"
	"os"
	"time"

	"ringside/solvers/trial"
)

// A Command is a process to start, with its limits.
type Command struct {
	Path   string
	Args   []string // including the command's name
	Folder string
	Env    []string // added to this process's own
	Stdin  *os.File // may be nil

	Limits trial.Limits
	// FileSize, unless it is 0, limits every file that the program writes.
	FileSize int64
	// OutputFile, if set, is under the limit on output too.
	OutputFile string
}

// usage is what a tree of processes has used so far.
type usage struct {
	cpu           time.Duration
	memory, stack int64 // in bytes; memory includes the stack
	runnable      bool  // some thread is running, or is queued for a processor or the disk
}

// exit is how a program ended by itself.
type exit struct {
	usage
	ending trial.Verdict
	status string
}

// Run returns an error if ctx ends, the program cannot be started, or the machine is too busy.
func (c Command) Run(ctx context.Context) (trial.Run, error) {
	if err := ctx.Err(); err != nil {
		return trial.Run{}, err
	}
	output, messages := newCappedBuffer(c.Limits.Output), &endsBuffer{}
	running, err := c.start(output, messages)
	if err != nil {
		return trial.Run{}, err
	}
	ending, seen, watchErr := c.watch(ctx, running, output.full)
	exit, err := running.finish()
	if err := cmp.Or(ctx.Err(), watchErr, err); err != nil {
		return trial.Run{}, err
	}

	run := trial.Run{
		Ending: ending, Output: output.content, Errors: messages.content(),
		CPU: max(seen.cpu, exit.cpu), Memory: max(seen.memory, exit.memory),
	}
	switch {
	case output.overflowed() || c.outputFileOverflowed():
		run.Ending = trial.Output
	case ending != "":
	case exit.ending != "":
		run.Ending, run.Status = exit.ending, exit.status
	// It may have passed a limit since the last poll.
	case run.Memory > MemoryFloor:
		run.Ending = c.exceededLimit(usage{cpu: run.CPU, memory: run.Memory})
	default:
		run.Ending = c.exceededLimit(usage{cpu: run.CPU})
	}
	return run, nil
}

// MemoryFloor is the most memory that a supervisor uses. A program's peak starts at its
// supervisor's, so a figure under this is only an upper bound.
const MemoryFloor = 10 << 20

// pollInterval grows with the memory limit. Between two polls a program can pass that limit by
// some tens of MiB.
func (c Command) pollInterval() time.Duration {
	return 10 * time.Millisecond * time.Duration(min(max(1, c.Limits.Memory>>28), 8))
}

// watch returns when the program ends or has to be ended, with the most that it was seen to use.
func (c Command) watch(ctx context.Context, running *process, outputFull <-chan struct{}) (ending trial.Verdict, peak usage, err error) {
	var clock runClock
	poll := time.Tick(c.pollInterval())
	for last := time.Now(); ending == ""; {
		select {
		case <-running.exited:
			return "", peak, nil
		case <-ctx.Done():
			return "", peak, ctx.Err()
		case <-outputFull:
			return trial.Output, peak, nil
		case <-poll:
		}
		now, gap := running.tree.usage(), time.Since(last)
		last = last.Add(gap)
		clock.advance(gap, c.pollInterval(), now)
		peak = usage{cpu: max(peak.cpu, now.cpu), memory: max(peak.memory, now.memory)}
		ending = c.exceededLimit(now)
		switch wall := c.Limits.Wall; {
		case c.outputFileOverflowed():
			ending = trial.Output
		case ending != "" || wall == 0:
		case clock.elapsed() >= wall:
			ending = trial.Time
		case clock.isStarved(wall):
			return "", peak, ErrBusy
		}
	}
	return ending, peak, nil
}

// exceededLimit returns the verdict for a limit that was passed, if any. The stack does not count
// as memory, so that endless recursion always ends as a crash.
func (c Command) exceededLimit(used usage) trial.Verdict {
	switch limits := c.Limits; {
	case limits.Memory > 0 && used.memory-used.stack > limits.Memory:
		return trial.Memory
	case limits.CPU > 0 && used.cpu > limits.CPU:
		return trial.Time
	}
	return ""
}

func (c Command) outputFileOverflowed() bool {
	if c.OutputFile == "" {
		return false
	}
	info, err := os.Stat(c.OutputFile)
	return err == nil && info.Mode().IsRegular() && info.Size() > c.Limits.Output
}
