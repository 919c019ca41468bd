package toolchain

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
)

// native runs a C or C++ program, one job at a time.
type native struct {
	clang
	unit      unit
	inputName string
	catches   bool

	plain   codec.Opaque // zero if it does not compile
	said    string
	checked func() (checkedBuild, error)
	lines   map[string]int // by the addresses of a trap's stack
}

type checkedBuild struct {
	module codec.Opaque // zero if there is none
	wasm   []byte
}

func prepareNative(ctx context.Context, host Host, job protocol.Job, inputName string) (Program, error) {
	code := blankComments(job.Source)
	n := &native{clang: clang{host}, inputName: inputName, catches: catchClause.MatchString(code), lines: map[string]int{}}
	program := Program{Runner: n, Name: "main" + string(job.Language)}
	program.Warnings, program.Marks = warnings(code)

	var plain build
	var err error
	n.unit, plain, err = n.buildAsGCCWould(ctx, unit{name: program.Name, source: job.Source}, job.Language)
	if err != nil {
		return program, err
	}
	n.said, program.CompilerText = plain.said, plain.said
	program.Marks = append(marksOf(plain.said, program.Name, job.Source), program.Marks...)
	if plain.wasm == nil {
		return program, whyUnsupported(plain.said, program.Marks)
	}
	n.plain, err = host.Load(plain.wasm)
	if err != nil {
		return program, err
	}
	// Nearly every trial asks for it in the end, and the compiler is idle while the tests run.
	n.checked = sync.OnceValues(func() (checkedBuild, error) { return n.buildChecked(context.WithoutCancel(ctx)) })
	go n.checked()
	return program, nil
}

func (n *native) buildChecked(ctx context.Context) (checkedBuild, error) {
	built, err := n.build(ctx, n.unit, checkedFlavour)
	if err != nil || built.wasm == nil {
		return checkedBuild{}, ctx.Err()
	}
	// A browser may refuse an unoptimised function for its size. The verdicts stand without it.
	module, _ := n.host.Load(built.wasm)
	return checkedBuild{module, built.wasm}, nil
}

func (n *native) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	if n.plain.IsZero() {
		return trial.Run{Ending: trial.Compile, Errors: []byte(n.said)}, nil
	}
	request := sandbox.NewRequest(sandbox.Artifact{}, job, n.inputName, Slowdown)
	request.Artifact.Module = n.plain
	var checked checkedBuild
	if job.Checked {
		var err error
		checked, err = n.checked()
		if checked.module.IsZero() {
			return trial.Run{Ending: trial.Skipped}, err
		}
		request.Artifact.Module = checked.module
	}
	outcome, err := n.host.Run(ctx, request)
	if err != nil {
		return trial.Run{}, err
	}
	outcome.Errors = libraryThrow.ReplaceAll(outcome.Errors, []byte(uncaught+"std::$1'\n"))
	run := sandbox.Classify(request, outcome)
	if run.Ending == trial.Crash && strings.Contains(run.Status, "unreachable") {
		run.Status = "abort"
	}
	if job.Checked && outcome.Ending == sandbox.Trapped {
		run.Line, err = n.guiltyLine(ctx, checked.wasm, outcome.Stack)
	}
	switch errors := string(run.Errors); {
	case run.Ending != trial.Crash || !strings.Contains(errors, uncaught):
	case strings.Contains(errors, uncaught+"std::system_error"):
		run.Doubt = &trial.Doubt{Reason: text.New("lab.no.threads")}
	case n.catches:
		run.Doubt = &trial.Doubt{Reason: text.New("lab.no.exceptions")}
	}
	return run, err
}

// uncaught starts what sysroot/src/runtime.c prints for a throw. The compiled
// part of libc++ has words of its own for one.
const uncaught = "terminate called after throwing an instance of '"

var libraryThrow = regexp.MustCompile(`(\w+) was thrown in -fno-exceptions mode.*`)
