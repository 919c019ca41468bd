package class

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A Cause is what a failure has in common with others.
type Cause struct {
	Key string // the same for failures that are alike; "" if there is no failure
	// Title names the failure. Where such failures differ in their details, it has those of one.
	Title text.Message
}

// shownInput is the size in bytes of the largest input that a title quotes.
const shownInput = 120

// causeOf goes by the cause where that is known, and else by the smallest failing case.
func causeOf(r *trial.Result) Cause {
	verdict := text.Phrase(r.Verdict.Name().Key)
	key := string(r.Verdict) + " "
	if r.Verdict == trial.Compile && (len(r.Details) == 0 || !strings.HasPrefix(r.Details[0].Key, "source.")) {
		return Cause{key, r.Verdict.Name()}
	}
	if strings.HasPrefix(r.Summary.Key, "check.whitespace") {
		return Cause{key + r.Summary.Key, r.Summary}
	}
	if len(r.Details) > 0 {
		if kind := kindOf(r.Details[0]); kind != "" {
			return Cause{key + kind, r.Details[0].Within("class.group.cause", "remark").With("verdict", verdict)}
		}
	}
	switch {
	case r.Verdict != trial.Wrong && r.Verdict != trial.Crash:
		return Cause{key, r.Verdict.Name()}
	case len(r.Input) > shownInput:
		return Cause{key + hash(r.Input), text.New("class.group.large", "verdict", verdict, "size", len(r.Input))}
	}
	input := strings.ReplaceAll(strings.TrimSpace(string(r.Input)), "\n", " / ")
	return Cause{key + input, text.New("class.group.case", "verdict", verdict, "input", input)}
}

// kindOf returns what a message has in common with others on the same cause, or "" if it names none.
func kindOf(detail text.Message) string {
	args := map[string]string{}
	for _, arg := range detail.Args {
		args[arg.Name] = arg.Value
	}
	switch cause := args["cause"]; {
	case cause == "trial.cause.here":
		return ""
	case cause == "trial.cause.quoted":
		exception, _, _ := strings.Cut(args["words"], ":")
		return exception
	case slices.Contains(badIndexCauses, cause):
		return badIndexCauses[0]
	case cause != "":
		return cause
	case namesOtherFiles(detail):
		return "files"
	case strings.HasPrefix(detail.Key, "source."), detail.Key == "trial.hangs":
		return detail.Key
	}
	return ""
}

// badIndexCauses are one mistake, which each container and each compiler reports in its own way.
var badIndexCauses = []string{"trial.cause.index", "trial.cause.subscript", "trial.cause.bounds", "trial.cause.overrun", "trial.cause.overrunOf"}

func namesOtherFiles(detail text.Message) bool {
	return detail.Key == "trial.wroteFile" || detail.Key == "trial.namesFile"
}

func hash(data []byte) string { return strconv.FormatUint(uint64(crc32.ChecksumIEEE(data)), 16) }

// A Group is two or more students who fail alike.
type Group struct {
	Title    text.Message
	Rows     []int // indexes into the table
	Students []string
}

// Groups lists the largest first.
func Groups(rows []Row) []Group {
	var groups []Group
	byKey := map[string]int{}
	for i, row := range rows {
		if row.Cause.Key == "" {
			continue
		}
		at, isKnown := byKey[row.Cause.Key]
		if !isKnown {
			at, groups = len(groups), append(groups, Group{Title: row.Cause.Title})
			byKey[row.Cause.Key] = at
		}
		group := &groups[at]
		group.Rows = append(group.Rows, i)
		if !slices.Contains(group.Students, row.Student) {
			group.Students = append(group.Students, row.Student)
		}
	}
	groups = slices.DeleteFunc(groups, func(g Group) bool { return len(g.Students) < 2 })
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(len(b.Students), len(a.Students)) })
	return groups
}
