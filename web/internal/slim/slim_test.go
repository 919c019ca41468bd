package slim

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/wasm/wasmfile"
)

func TestSegmentsGiveTheSameMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var memory []byte
		for range random.IntN(300) {
			memory = append(append(memory, make([]byte, random.IntN(100))...), byte(1+random.IntN(255)))
		}
		if got, err := memoryOf(segmentsOf(memory)); err != nil || !bytes.Equal(got, memory) {
			t.Fatalf("%x came back as %x, %v", memory, got, err)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for _, module := range []string{"", "ELF", wasmfile.Header + "\x0b\x05\x01", wasmfile.Header + "\x0b\x03\x01\x01\x00"} {
		if _, err := Module([]byte(module)); err == nil {
			t.Errorf("%q was taken for a module", module)
		}
	}
}

func TestAProgramLosesOnlyTheDetailOfItsTracebacks(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("running a module takes Node.js")
	}
	path := filepath.Join(t.TempDir(), "panics.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata/panics")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	goRoot, _ := exec.Command("go", "env", "GOROOT").Output()
	check := func(function, place string) {
		t.Helper()
		runner := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec_node.js")
		output, _ := exec.Command("node", runner, path).CombinedOutput()
		for _, want := range []string{
			"caught wrapped\n", "called using nil *", "500500 runtime error: index out of range [4] with length 3\n",
			"panic: runtime error: index out of range [5] with length 3\n", function, place,
		} {
			if !bytes.Contains(output, []byte(want)) {
				t.Errorf("%q is not in:\n%s", want, output)
			}
		}
	}
	check("main.outOfRange(", "main.go:22")

	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	sections, _ := wasmfile.Split(module)
	memory, _ := memoryOf(sections[slices.IndexFunc(sections, func(s wasmfile.Section) bool { return s.ID == wasmfile.DataSection })].Content)
	address := bytes.Index(memory, []byte(tableMark))
	if (functionTable{address, memory[address:]}).findFuncdata(memory) == nil {
		t.Error("this Go keeps its funcdata elsewhere, so modules are larger than they need be")
	}
	slimmed, err := Module(module)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, slimmed, 0o644); err != nil {
		t.Fatal(err)
	}
	check("main._(", "?:0")
}
