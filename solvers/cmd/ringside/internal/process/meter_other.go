//go:build unix && !linux

package process

import (
	"os/exec"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/cmd/ringside/internal/supervisor"
)

// meter measures a running tree with ps, which is too slow to ask at every poll.
type meter struct {
	polls int
	last  usage
}

func (m *meter) read(child supervisor.Child) usage {
	m.polls++
	if m.polls%10 != 0 {
		return m.last
	}
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=").Output()
	group := strconv.Itoa(child.Pid)
	m.last = usage{}
	for row := range strings.Lines(string(table)) {
		if fields := strings.Fields(row); len(fields) == 4 && fields[0] == group {
			kibibytes, _ := strconv.ParseInt(fields[1], 10, 64)
			cpu, _ := time.ParseDuration(strings.Replace(fields[2], ":", "m", 1) + "s") // as in 0:01.25
			m.last.cpu, m.last.memory = m.last.cpu+cpu, m.last.memory+kibibytes<<10
			m.last.runnable = m.last.runnable || strings.ContainsAny(fields[3][:1], "RUD")
		}
	}
	return m.last
}
