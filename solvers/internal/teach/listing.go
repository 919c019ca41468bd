package teach

import "strings"

// Solution is the plain solution in one language.
type Solution struct {
	Extension string // ".cpp", ".py" or ".go"
	Source    string
	// Marks maps each beat's mark to a text that occurs on exactly one line.
	Marks map[string]string
}

// Line returns the number of a mark's line, from 1, or 0 unless there is exactly one.
func (l Solution) Line(mark string) (found int) {
	anchor, known := l.Marks[mark]
	for i, line := range strings.Split(l.Source, "\n") {
		if !known || !strings.Contains(line, anchor) {
			continue
		}
		if found > 0 {
			return 0
		}
		found = i + 1
	}
	return found
}

// WithoutWatcher returns a solve.go as a lesson lists it: from its first declaration on, and
// without the calls that report to the lesson.
func WithoutWatcher(source string) string {
	var kept []string
	for line := range strings.Lines(source) {
		isDeclaration := strings.HasPrefix(line, "const ") || strings.HasPrefix(line, "type ") || strings.HasPrefix(line, "func ")
		if isWatch := strings.HasPrefix(strings.TrimSpace(line), "watch."); !isWatch && (isDeclaration || len(kept) > 0) {
			kept = append(kept, strings.NewReplacer(", watch watcher", "", ", watch)", ")").Replace(line))
		}
	}
	return strings.Join(kept, "")
}
