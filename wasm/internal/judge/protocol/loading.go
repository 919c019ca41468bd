package protocol

import (
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/rpc"
)

// RunJob is the tools module's method for a job. Every report comes as progress, the last one too.
var RunJob = rpc.NewStream[JobRequest, Report, rpc.None]("runJob")

// JobRequest is a job with the assets that it needs.
type JobRequest struct {
	Job    Job
	Assets map[asset.Name]asset.Loaded
}

// AssetsFor names what a job in the language needs.
func AssetsFor(l source.Language) []asset.Name {
	if l == source.Python {
		return []asset.Name{asset.Tools, asset.Interpreter, asset.Python, asset.Stdlib}
	}
	return []asset.Name{asset.Tools, asset.Compiler, asset.Sandbox, asset.Clang, asset.Sysroot}
}

// Starting is the report of a job that has its assets.
func Starting() Report { return Report{State: Loading, Headline: text.New("judge.starting")} }

// Breakdown is the report of a job that failed through no fault of the program.
func Breakdown(cause string) Report {
	return Report{State: Done, Headline: text.New("judge.breakdown", "cause", cause), Retry: true}
}

// IsBreakdown tells such a report from that of a job whose tools could not be fetched.
func (r Report) IsBreakdown() bool { return r.Headline.Key == "judge.breakdown" }
