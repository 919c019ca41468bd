//go:build browser

package judge

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/trace"
)

// A reference is what another debugger saw each time that the program came to one of some lines.
type reference struct {
	Lines []int
	Stops []struct {
		Line   int
		Values map[string]string // by names such as a[1].x
	}
}

// Compilers differ on the lines of loops' heads and of braces, so gdb stops only at whole statements that have a line to themselves.
var plainStatement, compound = regexp.MustCompile(`;\s*(//.*)?$`), regexp.MustCompile(`\b(for|while|break|continue)\b|\[&?\]|^\S|^\s*}|^ {16}factorial`)

func referenceOf(t *testing.T, job protocol.Job) (r reference) {
	folder, name := t.TempDir(), "main"+string(job.Language)
	for file, content := range map[string]string{name: job.Source, "input": string(job.Input), job.Problem + ".in": string(job.Input)} {
		if err := os.WriteFile(filepath.Join(folder, file), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var lines []string
	for i, line := range strings.Split(job.Source, "\n") {
		if plainStatement.MatchString(line) && !compound.MatchString(line) {
			lines = append(lines, strconv.Itoa(i+1))
		}
	}
	scripts, _ := filepath.Abs("testdata")
	gdb := []string{"gdb", "-batch", "-nx", "-iex", "set debuginfod enabled off", "-x", scripts + "/gdb_stops.py", "./a.out"}
	for _, args := range map[source.Language][][]string{
		source.C: {{"gcc", "-O0", "-g", name}, gdb}, source.CPP: {{"g++", "-O0", "-g", name}, gdb}, source.Python: {{"python3", scripts + "/python_stops.py"}},
	}[job.Language] {
		command := exec.Command(args[0], args[1:]...)
		command.Dir, command.Env = folder, append(os.Environ(), "SOURCE="+name, "STOP_LINES="+strings.Join(lines, " "))
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args[0], err, output)
		}
	}
	stops, _ := os.ReadFile(filepath.Join(folder, "stops.json"))
	if err := json.Unmarshal(stops, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// values opens two levels of every variable, and returns those that are set.
func (d *debugged) values() map[string]string {
	var open []string
	for range 2 {
		for _, row := range d.at.Variables {
			if row.HasChildren && (row.Depth == 0 || !strings.Contains(row.Path, "-") && len(row.Path)-strings.LastIndex(row.Path, "/") == 2) {
				open = append(open, row.Path)
			}
		}
		d.ask(protocol.Query{Open: open})
	}
	values, names := map[string]string{}, []string{}
	for _, row := range d.at.Variables {
		if names = append(names[:row.Depth], row.Name); row.Depth > 0 && !strings.Contains(row.Name, "…") {
			names[row.Depth] = trace.Join(names[row.Depth-1], row.Name)
		}
		if !row.Unset {
			values[names[row.Depth]] = row.Value
		}
	}
	return values
}

// asNumber writes a char or a bool as gdb_stops.py does.
func asNumber(value string) string {
	if letter, err := strconv.Unquote(value); err == nil && value[0] == '\'' {
		return strconv.Itoa(int(letter[0]))
	}
	return strings.NewReplacer("true", "1", "false", "0").Replace(value)
}

func TestLinesAndValuesAgreeWithGDBAndCPython(t *testing.T) {
	own, _ := filepath.Glob("testdata/programs/*")
	right, _ := filepath.Glob(programs + "*/right*")
	for _, path := range slices.Concat(own, right, []string{"testdata/mistakes/rps-tie.cpp", "testdata/mistakes/phf-order.py"}) {
		t.Run(filepath.Base(filepath.Dir(path))+"-"+filepath.Base(path), func(t *testing.T) {
			job := jobOf(t, path, "3\nooo\n")
			if p, _ := solvers.Find(job.Problem); !slices.Contains(own, path) {
				job.Input = []byte(p.Samples[0].Input)
			}
			d := debug(t, job)
			if len(d.Notes) > 0 {
				t.Errorf("a false alarm: %s", said(d.Notes))
			}
			compare(d, referenceOf(t, job))
		})
	}
}

func compare(d *debugged, want reference) {
	if len(want.Stops) < 2 {
		d.Fatal("the reference has no stops")
	}
	d.seek(0)
	compared, line := 0, 0
	isPython := d.job.Language == source.Python
	for i, stop := range want.Stops {
		// Python's versions differ on how often they come to a comprehension's line, so a repeat of a line is not counted.
		for again := i > 0 || !slices.Contains(want.Lines, d.at.Line); again; again = isPython && d.at.Line == line && d.at.Index < d.Moments-1 {
			d.ask(protocol.Query{Move: protocol.Continue, Breakpoints: want.Lines})
		}
		if line = d.at.Line; line != stop.Line {
			d.Fatalf("stop %d is on line %d, want %d", i, line, stop.Line)
		}
		for name, got := range d.values() {
			if value, has := stop.Values[name]; has {
				if compared++; got != value && (isPython || asNumber(got) != value) {
					d.Fatalf("at stop %d, on line %d, %s is %s, want %s", i, line, name, got, value)
				}
			}
		}
	}
	if d.Logf("%d stops, %d values", len(want.Stops), compared); compared == 0 && len(want.Stops[0].Values)+len(want.Stops[1].Values) > 0 {
		d.Error("no value was compared")
	}
}
