package testset

import (
	"path"
	"slices"
	"strings"

	"ringside/solvers/archive"
	"ringside/solvers/pairing"
)

// otherFolders hold no tests, though some of their files are named like tests.
var otherFolders = []string{
	"attachments", "submissions", // Kilonova and Kattis
	"files", "scripts", "solutions", "statement-sections", "statements", "stresses", // Polygon
	// Kattis
	"generators", "problem_statement", "solution", "statement", "include",
	"answer_validators", "input_format_validators", "input_validators", "output_validator", "output_validators",
	"bad", "invalid_answer", "invalid_answers", "invalid_input", "invalid_inputs", "invalid_output", "invalid_outputs", "valid_output",
}

// sortedFiles are the files of a set, by what their names say of them.
type sortedFiles struct {
	candidates []archive.Entry // may be inputs, outputs or points
	properties []archive.Entry
	leftOut    []string // a whole folder ends in a slash
}

// sortFiles leaves out what lies in one of the given folders.
func sortFiles(all []archive.Entry, others []string) (files sortedFiles) {
	for _, entry := range all {
		switch folder := folderAmong(others, entry.Name); {
		case pairing.IsHidden(entry.Name):
		case folder != "":
			files.leftOut = append(files.leftOut, folder)
		case entry.Unreadable:
			files.leftOut = append(files.leftOut, entry.Name)
		case strings.EqualFold(path.Ext(entry.Name), ".properties"):
			files.properties = append(files.properties, entry)
		default:
			files.candidates = append(files.candidates, entry)
		}
	}
	return files
}

// folderAmong returns the start of a path, up to the first folder with one of the names, or "".
func folderAmong(names []string, name string) string {
	parts := strings.Split(name, "/")
	for i, folder := range parts[:len(parts)-1] {
		if slices.Contains(names, strings.ToLower(folder)) {
			return strings.Join(parts[:i+1], "/") + "/"
		}
	}
	return ""
}

func pairsOf(entries []archive.Entry) []pairing.Pair {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return pairing.Of(names)
}
