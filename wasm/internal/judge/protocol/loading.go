package protocol

import (
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// Files names what a job in the language fetches, as web/internal/bundles names it.
func Files(l source.Language) []string {
	if l == source.Python {
		return []string{"examiner", "interpreter", "python", "stdlib"}
	}
	return []string{"examiner", "compiler", "sandbox", "clang", "sysroot"}
}

// Megabytes rounds a size up, so that a download is never larger than was said.
func Megabytes(bytes int) int { return (bytes + 999_999) / 1_000_000 }

// Downloading is the report of a job that has so many of its bytes.
func Downloading(bytes, total int) Report {
	if bytes == total {
		return Report{State: Loading, Headline: text.New("lab.starting")}
	}
	headline := text.New("lab.downloading", "done", bytes/1_000_000, "total", Megabytes(total))
	return Report{State: Loading, Headline: headline, Progress: Progress{bytes, total}}
}

// CutDownload is the report of a job whose files did not arrive whole.
func CutDownload() Report {
	return Report{State: Done, Headline: text.New("lab.cut"), Retry: true}
}

// Breakdown is the report of a job that the lab itself failed at.
func Breakdown(cause string) Report {
	return Report{State: Done, Headline: text.New("lab.breakdown", "cause", cause), Retry: true}
}
