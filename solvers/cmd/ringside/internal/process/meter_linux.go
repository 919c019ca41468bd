package process

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/cmd/ringside/internal/supervisor"
)

// meter measures a running tree in /proc.
type meter struct{}

// tick is the unit of times in /proc, on every architecture that Go has.
const tick = 10 * time.Millisecond

func (meter) read(child supervisor.Child) (total usage) {
	for _, pid := range child.Descendants() {
		folder := "/proc/" + strconv.Itoa(pid)
		stat, _ := os.ReadFile(folder + "/stat")
		status, _ := os.ReadFile(folder + "/status")
		total.cpu += cpuTime(string(stat))
		total.runnable = total.runnable || isRunnable(string(stat)) || hasRunnableThread(folder)
		total.memory += kibibytes(string(status), "\nVmRSS:") << 10
		total.stack += kibibytes(string(status), "\nVmStk:") << 10
	}
	return total
}

// statFields returns the fields after the name, which may have spaces in it.
func statFields(stat string) []string {
	return strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
}

func isRunnable(stat string) bool {
	fields := statFields(stat)
	return len(fields) > 0 && (fields[0] == "R" || fields[0] == "D")
}

func hasRunnableThread(folder string) bool {
	paths, _ := filepath.Glob(folder + "/task/*/stat")
	return slices.ContainsFunc(paths, func(path string) bool {
		stat, _ := os.ReadFile(path)
		return isRunnable(string(stat))
	})
}

// cpuTime adds utime, stime, cutime and cstime.
func cpuTime(stat string) (total time.Duration) {
	fields := statFields(stat)
	for i := 11; i < min(15, len(fields)); i++ {
		ticks, _ := strconv.Atoi(fields[i])
		total += time.Duration(ticks) * tick
	}
	return total
}

func kibibytes(status, label string) int64 {
	_, rest, _ := strings.Cut(status, label)
	digits, _, _ := strings.Cut(rest, "kB")
	size, _ := strconv.ParseInt(strings.TrimSpace(digits), 10, 64)
	return size
}
