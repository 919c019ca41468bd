package main

import (
	"runtime"
	"strconv"
	"time"

	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// limitFlags are those of every command that runs a program.
type limitFlags struct {
	Time   *time.Duration `placeholder:"D" help:"The limit on CPU time for one run, such as 500ms; 2s by default."`
	Memory *int           `placeholder:"MIB" type:"decimal" help:"The limit on memory; 256 by default."`
	Stack  *int           `placeholder:"MIB" type:"decimal" help:"The size of the stack; that of the memory by default."`
	Jobs   *int           `placeholder:"N" type:"decimal" help:"How many tests run at once; one for each core by default."`
}

func (f limitFlags) check() error {
	const mostJobs, mostMebibytes = 1024, 1 << 20
	if f.Time != nil && *f.Time <= 0 {
		return text.Fail("flag.notPositive", "flag", "--time")
	}
	for _, flag := range []struct {
		name  string
		value *int
		most  int
	}{{"--memory", f.Memory, mostMebibytes}, {"--stack", f.Stack, mostMebibytes}, {"--jobs", f.Jobs, mostJobs}} {
		if flag.value != nil && (*flag.value < 1 || *flag.value > flag.most) {
			return text.Fail("flag.range", "flag", flag.name, "limit", flag.most)
		}
	}
	return nil
}

// applyTo returns the limits with the values of the flags that were given.
func (f limitFlags) applyTo(limits trial.Limits) trial.Limits {
	if f.Time != nil {
		limits.CPU = *f.Time
	}
	if f.Memory != nil {
		limits.Memory = int64(*f.Memory) << 20
	}
	limits.Stack = limits.Memory
	if f.Stack != nil {
		limits.Stack = int64(*f.Stack) << 20
	}
	// The limit by the clock only has to stop a program that waits, so it is generous.
	limits.Wall = 3*min(limits.CPU, 1000*time.Hour) + 4*time.Second
	return limits
}

// fitStack cuts the stack down to what the system allows, and says so.
func (f limitFlags) fitStack(limits *trial.Limits, p program) {
	switch _, most := process.StackRange(); {
	case p.isCompiled() && (runtime.GOOS == "darwin" || runtime.GOOS == "windows"): // the linker sets the size
	case most == 0:
		limits.Stack = 0
		if f.Stack != nil {
			warn(text.New("run.stackFixed"))
		}
	case limits.Stack > most:
		note(text.New("run.stackCapped", "limit", most>>20, "wanted", limits.Stack>>20))
		limits.Stack = most
	}
}

func (f limitFlags) jobs() int {
	if f.Jobs != nil {
		return *f.Jobs
	}
	return runtime.GOMAXPROCS(0)
}

// words returns the flags that were given, for another command line.
func (f limitFlags) words() (words []string) {
	if f.Time != nil {
		words = append(words, "--time", f.Time.String())
	}
	if f.Memory != nil {
		words = append(words, "--memory", strconv.Itoa(*f.Memory))
	}
	if f.Stack != nil {
		words = append(words, "--stack", strconv.Itoa(*f.Stack))
	}
	return words
}
