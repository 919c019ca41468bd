package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/supervisor"
	"ringside/solvers/internal/contestant"
	"ringside/solvers/link"
)

func TestMain(m *testing.M) {
	supervisor.Serve()
	testscript.Main(m, map[string]func(){"ringside": main, "contestant": contestant.Main})
}

const programsFolder = "../../testdata/programs"

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "unlink": unlink, "save": save, "write": write, "grow": grow, "zip": zipFiles, "unzip": unzip,
		},
		Setup: func(env *testscript.Env) error {
			programs, err := filepath.Abs(programsFolder)
			env.Setenv("PROGRAMS", programs)
			return err
		},
	})
}

// exits STATUS COMMAND... is exec with an exact status. It also fails on a
// message that the catalogue lacks.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := err.(*exec.ExitError); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
	if strings.Contains(ts.ReadFile("stdout")+ts.ReadFile("stderr"), "⟦") {
		ts.Fatalf("a message has no text")
	}
}

func payloadOnStdout(ts *testscript.TestScript) []byte {
	_, fragment, _ := strings.Cut(ts.ReadFile("stdout"), "#")
	fragment, _, _ = strings.Cut(fragment, "\n")
	payload, _, fault := link.Parse("#" + fragment)
	if fault != nil {
		ts.Fatalf("%v", fault)
	}
	return payload
}

// save FILE writes the link on standard output as a .ringside file.
func save(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), payloadOnStdout(ts), 0o666))
}

// unlink prints the state in the link on standard output.
func unlink(ts *testscript.TestScript, _ bool, _ []string) {
	state, fault := link.Native.Unpack(payloadOnStdout(ts))
	if fault != nil {
		ts.Fatalf("%v", fault)
	}
	if state.Recipe != nil {
		test, fault := solvers.Generate(*state.Recipe)
		if fault != nil {
			ts.Fatalf("%v", fault)
		}
		state.Input = test.Text()
		fmt.Fprintln(ts.Stdout(), "recipe", *state.Recipe)
	}
	fmt.Fprintf(ts.Stdout(), "input %.60q\noutput %.60q\nview %q step %d attempt %q\n",
		state.Input, state.Output, state.View.Name, state.View.Step, state.View.Attempt)
	if state.View.Focus > 0 {
		fmt.Fprintln(ts.Stdout(), "focus", state.View.Focus)
	}
}

// write FILE TEXT takes Go's escapes, for bytes that a transcript cannot hold.
func write(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}

// grow FILE SIZE pads a file with zero bytes.
func grow(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

// zip ARCHIVE NAME=FILE... stores each file under any name.
func zipFiles(ts *testscript.TestScript, _ bool, args []string) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, pair := range args[1:] {
		name, file, _ := strings.Cut(pair, "=")
		entry, err := writer.Create(name)
		ts.Check(err)
		_, err = entry.Write([]byte(ts.ReadFile(file)))
		ts.Check(err)
	}
	ts.Check(writer.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), archive.Bytes(), 0o666))
}

// unzip ARCHIVE FOLDER
func unzip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	defer archive.Close()
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), archive))
}

// BenchmarkJudge times the whole command on a right C++ solution: both builds, the
// suite, and the runs in the checked build.
func BenchmarkJudge(b *testing.B) {
	for _, p := range solvers.Problems() {
		b.Run(p.ID, func(b *testing.B) {
			for b.Loop() {
				if out, err := exec.Command("ringside", "judge", p.ID, filepath.Join(programsFolder, p.ID, "right.cpp")).CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, out)
				}
			}
		})
	}
}
