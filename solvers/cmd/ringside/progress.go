package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"ringside/solvers/cmd/ringside/internal/stress"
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

func (p *progress) searching(passed int, share float64) {
	p.draw(share, "progress.searching", "count", passed)
}

func (p *progress) shrinking(best *stress.Failure, share float64) {
	p.draw(share, "progress.shrinking", "size", len(best.Input))
}

func (p *progress) draw(share float64, key string, pairs ...any) {
	const width, pause = 24, 80 * time.Millisecond
	if p.columns == 0 || time.Since(p.drawnAt) < pause {
		return
	}
	p.drawnAt = time.Now()
	filled := strings.Repeat("#", int(min(share, 1)*width))
	p.overwrite(fmt.Sprintf("[%-*s] %s", width, filled, say(key, pairs...)))
}

func (p *progress) clear() {
	if !p.drawnAt.IsZero() {
		p.overwrite("")
		p.drawnAt = time.Time{}
	}
}

// overwrite needs no escape codes, which old Windows consoles lack.
func (p *progress) overwrite(line string) {
	fmt.Fprintf(os.Stderr, "\r%-*.*s\r", p.columns, p.columns, line)
}
