package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"ringside/solvers/trial"
)

// progress redraws one line on standard error, if that is a terminal. The usual
// library for this links in net/http, which would slow down every start.
type progress struct {
	columns int // 0 keeps it hidden
	drawnAt time.Time
}

func newProgress() *progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return &progress{}
	}
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || columns < 2 {
		columns = 80
	}
	return &progress{columns: columns - 1} // the last column may wrap
}

func (p *progress) draw(report *trial.Report) {
	const width, pause = 24, 80 * time.Millisecond
	if p.columns == 0 || time.Since(p.drawnAt) < pause {
		return
	}
	p.drawnAt = time.Now()
	filled := strings.Repeat("#", int(report.Share*width))
	p.overwrite(fmt.Sprintf("[%-*s] %s", width, filled, sentence(report.Doing)))
}

func (p *progress) clear() {
	if !p.drawnAt.IsZero() {
		p.overwrite("")
		p.drawnAt = time.Time{}
	}
}

// overwrite replaces the line without escape codes, which old Windows consoles lack.
func (p *progress) overwrite(line string) {
	fmt.Fprintf(os.Stderr, "\r%-*.*s\r", p.columns, p.columns, line)
}
