//go:build browser

package judge

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial/words"
	"ringside/wasm/internal/judge/protocol"
	tracewords "ringside/wasm/internal/judge/trace/words"
)

const programs = root + "/solvers/testdata/programs/"

var english = text.Load("en", words.Texts, tracewords.Texts, protocol.Texts)

// A debugged is a recording, and the moment that a user of the debugger is at.
type debugged struct {
	*testing.T
	judge *Judge
	job   protocol.Job
	protocol.Recording
	at protocol.Moment
}

// jobOf takes the problem from the file's path.
func jobOf(t *testing.T, path, input string) protocol.Job {
	code, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	problem := regexp.MustCompile(`phf|rps|joi`).FindString(path)
	return protocol.Job{Task: protocol.Run, Problem: problem, Language: source.Language(filepath.Ext(path)), Source: string(code), Input: []byte(input)}
}

// joiJob has the input whose answer is OOo.
func joiJob(language source.Language, code string) protocol.Job {
	return protocol.Job{Task: protocol.Run, Problem: "joi", Language: language, Source: code, Input: []byte("3\nooo\n")}
}

func debug(t *testing.T, job protocol.Job) *debugged {
	t.Helper()
	d := &debugged{T: t, judge: New(chromium, chromium), job: job}
	if d.Recording = d.judge.Record(t.Context(), job, func(protocol.Report) {}); d.Failure != nil {
		t.Fatal(english.Say(d.Failure.Headline), d.Failure.CompilerText)
	}
	d.at = d.Opening
	return d
}

// report runs the job for its verdict.
func (d *debugged) report() (last protocol.Report) {
	d.judge.Do(d.Context(), d.job, func(r protocol.Report) { last = r })
	return last
}

func (d *debugged) ask(q protocol.Query) protocol.Moment {
	d.Helper()
	q.Recording, q.From = d.ID, d.at.Index
	var err error
	if d.at, err = d.judge.Ask(q); err != nil {
		d.Fatal(err)
	}
	return d.at
}

func (d *debugged) seek(moment int) {
	d.at.Index = moment
	d.ask(protocol.Query{})
}

// row finds a read or else a variable. A space in the name opens what comes before it, as in "table [1] [0]".
func (d *debugged) row(name string) protocol.Variable {
	d.Helper()
	var open []string
	var row protocol.Variable
	for depth, part := range strings.Fields(name) {
		m := d.ask(protocol.Query{Open: open})
		rows := slices.Concat(m.Reads, m.Variables)
		i := slices.IndexFunc(rows, func(v protocol.Variable) bool {
			return v.Name == part && v.Depth == depth && strings.HasPrefix(v.Path, row.Path)
		})
		if i < 0 {
			d.Fatalf("line %d has no %s among %+v", m.Line, name, rows)
		}
		row, open = rows[i], append(open, rows[i].Path)
	}
	return row
}

// click goes to the last write of a row, and returns its line.
func (d *debugged) click(name string) int {
	d.Helper()
	return d.ask(protocol.Query{Move: protocol.ToLastWrite, Path: d.row(name).Path}).Line
}

// shown is a row's value and its note.
func (d *debugged) shown(name string) string {
	d.Helper()
	row := d.row(name)
	if row.Note.Key == "" {
		return row.Value
	}
	return strings.TrimSpace(row.Value + " " + english.Say(row.Note))
}

// lineOf finds the first line of the source that has a text.
func (d *debugged) lineOf(part string) int {
	return slices.IndexFunc(strings.Split(d.job.Source, "\n"), func(line string) bool { return strings.Contains(line, part) }) + 1
}

func said(messages []text.Message) string {
	var sentences []string
	for _, m := range messages {
		sentences = append(sentences, english.Say(m))
	}
	return strings.Join(sentences, " ")
}
