package clang

import (
	"context"
	"encoding/binary"
	"regexp"
	"strconv"
	"strings"
)

// Chromium and Firefox both end a frame with its offset in the module. WebKit gives none.
var frameOffset = regexp.MustCompile(`wasm-function\[\d+\]:0x([0-9a-f]+)`)

// A symbolizer finds lines in the stack traces of one module that has line tables.
type symbolizer struct {
	program *Program
	wasm    []byte
	lines   map[string]int // by the addresses of a trace
}

func newSymbolizer(p *Program, wasm []byte) symbolizer { return symbolizer{p, wasm, map[string]int{}} }

// lineOf returns the innermost line of the user's in a stack trace, or 0.
func (s symbolizer) lineOf(ctx context.Context, stack string) (int, error) {
	var addresses []string
	for _, frame := range frameOffset.FindAllStringSubmatch(stack, -1) {
		offset, _ := strconv.ParseInt(frame[1], 16, 32)
		addresses = append(addresses, "0x"+strconv.FormatInt(offset-codeStart(s.wasm), 16))
	}
	key := strings.Join(addresses, " ")
	if line, known := s.lines[key]; known || key == "" {
		return line, nil
	}
	places, _, err := runTool(ctx, s.program.compiler, Command{
		Steps: [][]string{append([]string{"symbolizer", "--functions=none", "--obj=main.wasm"}, addresses...)},
		Files: map[string][]byte{"main.wasm": s.wasm},
	})
	if err != nil {
		return 0, ctx.Err() // a verdict stands without its line
	}
	for place := range strings.Lines(string(places)) {
		file, rest, _ := strings.Cut(strings.TrimLeft(place, "./"), ":")
		digits, _, _ := strings.Cut(rest, ":")
		if line, _ := strconv.Atoi(digits); file == fileName(s.program.source) && line > 0 {
			s.lines[key] = line
			break
		}
	}
	return s.lines[key], nil
}

// codeStart returns the offset of the code section, from which debug information counts.
// After the module's header, each section is an id, a size and that many bytes.
func codeStart(wasm []byte) int64 {
	const headerSize, codeID = 8, 10
	for at := headerSize; at < len(wasm); {
		size, width := binary.Uvarint(wasm[at+1:])
		if wasm[at] == codeID {
			return int64(at + 1 + width)
		}
		at += 1 + width + int(size)
	}
	return 0
}
