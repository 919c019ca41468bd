// Package assembly reads and edits the WebAssembly text that Clang writes with -S. It is
// the stage between compiling and linking, where guards and checks are added.
package assembly

import (
	"slices"
	"strings"
)

// A File is one compiled source.
type File struct {
	Parts []*Part // in order; joined, their lines are the file
}

// A Part is a function or, if it has no name, the directives and data between two functions.
// A function's lines run from its label to its end_function.
type Part struct {
	Name  string
	Lines []string
}

// Parse splits a file into parts.
func Parse(text string) *File {
	part, declared := &Part{}, ""
	file := &File{Parts: []*Part{part}}
	start := func(name string) {
		part = &Part{Name: name}
		file.Parts = append(file.Parts, part)
	}
	for line := range strings.SplitSeq(text, "\n") {
		op, operand := Instruction(line)
		if name, isFunction := strings.CutSuffix(operand, ",@function"); isFunction && op == ".type" {
			declared = name
		} else if declared != "" && op == declared+":" {
			start(declared)
		}
		part.Lines = append(part.Lines, line)
		if op == "end_function" {
			start("")
		}
	}
	return file
}

// Instruction splits a line into its first word and the rest, without a comment.
func Instruction(line string) (op, operand string) {
	line, _, _ = strings.Cut(line, "#")
	line = strings.TrimSpace(line)
	for at := range len(line) { // strings.IndexAny would build a set for each of a hundred thousand lines
		if line[at] == ' ' || line[at] == '\t' {
			return line[:at], strings.TrimSpace(line[at:])
		}
	}
	return line, ""
}

func (f *File) String() string {
	var text strings.Builder
	for _, part := range f.Parts {
		for _, line := range part.Lines {
			text.WriteString(line)
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Functions lists the parts that are functions.
func (f *File) Functions() []*Part {
	return slices.DeleteFunc(slices.Clone(f.Parts), func(p *Part) bool { return p.Name == "" })
}

// Declare adds directives ahead of all code.
func (f *File) Declare(lines ...string) {
	f.Parts[0].Lines = slices.Insert(f.Parts[0].Lines, 0, lines...)
}

// Import declares a function that the sandbox provides. Its signature is such as "(i32, i64) -> ()".
func (f *File) Import(symbol, signature, module, name string) {
	f.Declare("\t.functype\t"+symbol+" "+signature, "\t.import_module\t"+symbol+", "+module, "\t.import_name\t"+symbol+", "+name)
}

// Mentions reports whether any line has this text.
func (f *File) Mentions(text string) bool {
	return slices.ContainsFunc(f.Parts, func(p *Part) bool {
		return slices.ContainsFunc(p.Lines, func(line string) bool { return strings.Contains(line, text) })
	})
}

// A Header is what the directives at a function's start say.
type Header struct {
	Signature  string
	Parameters int
	Locals     int // without the parameters
	Body       int // the index of the first line after the directives
}

// Header reads a function's directives.
func (p *Part) Header() (h Header) {
	for i, line := range p.Lines {
		switch op, operand := Instruction(line); {
		case op == ".functype":
			h.Signature, h.Body = strings.TrimSpace(strings.TrimPrefix(operand, p.Name)), i+1
			parameters, _, _ := strings.Cut(h.Signature, ")")
			h.Parameters = len(strings.Fields(parameters[1:]))
		case op == ".local":
			h.Locals, h.Body = len(strings.Fields(operand)), i+1
		case h.Body > 0:
			return h
		}
	}
	return h
}
