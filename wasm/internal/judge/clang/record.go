package clang

import (
	"context"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/native"
)

// debugFlags describe the variables, and keep each function's above the stack pointer.
var debugFlags = strings.Fields("-g -gdwarf-4 -fstandalone-debug -Xclang -disable-red-zone")

// A recordingBuild is the checked build, linked with the recorder. It has no program if it could not be made.
type recordingBuild struct {
	program  *native.Program
	artifact sandbox.Artifact
}

func recordingVariant(language source.Language) Variant {
	flags := strings.Fields("/usr/prebuilt/record.o --no-demangle --wrap=__wasi_fd_read --wrap=__wasi_fd_write --wrap=setvbuf --wrap=fopen")
	if language == source.CPP {
		flags = append(flags, "/usr/prebuilt/record-files.o", "--wrap=_ZNSt3__213basic_filebufIcNS_11char_traitsIcEEE4openEPKcj")
	}
	return Variant{LinkFlags: flags, Transform: native.SpaceGlobals}
}

// buildRecording links the checked build's assembly again, the first time that it is called.
func (r *Runner) buildRecording(ctx context.Context) error {
	if r.recording != nil || r.checked == nil {
		return nil
	}
	select {
	case <-r.checked.done:
	case <-ctx.Done():
		return ctx.Err()
	}
	built, s := &recordingBuild{}, r.program.source
	linked, _, err := link(ctx, r.program.compiler, s, assembly.Parse(r.checked.assembly), recordingVariant(s.Language))
	if ctx.Err() != nil || err != nil && err != errCompilerLimit {
		return err
	}
	// The verdicts stand without this build, as they do without the checked one.
	if program, err := native.Instrument(linked, fileName(s), s); err == nil {
		if built.artifact.Module, err = r.sandbox.Load(program.Wasm); err == nil {
			built.program = program
		}
	}
	r.recording, r.checked.assembly = built, ""
	return nil
}

// Record runs the program once with the recorder, and with the checked build's checks.
func (r *Runner) Record(ctx context.Context, job trial.Job, recording sandbox.Recording) (trial.Run, []byte, error) {
	if err := r.buildRecording(ctx); err != nil || r.recording == nil || r.recording.program == nil {
		return trial.Run{Ending: trial.Skipped}, nil, err
	}
	request := sandbox.NewRequest(r.recording.artifact, job, r.problemID, Slowdown).Recorded(recording, r.problemID)
	run, outcome, err := r.runRequest(ctx, request)
	return run, outcome.Log, err
}

// Replay reads the log of a recorded run.
func (r *Runner) Replay(run trial.Run, log []byte) trace.Run {
	if run.Ending == trial.Skipped {
		return trace.Run{Timeline: &trace.Timeline{}}
	}
	return r.recording.program.Replay(log)
}
