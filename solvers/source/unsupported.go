package source

import (
	"slices"
	"strings"

	"ringside/solvers/text"
)

// An unsupportedLanguage is one that Ringside can name, and judge only as a command in a terminal.
type unsupportedLanguage struct {
	name       string
	extensions []string
	patterns   []string // any of them shows the language
	build, run string   // commands, in which @ is the file's name without its extension
}

var unsupportedLanguages = []unsupportedLanguage{
	{"C#", []string{".cs"}, []string{"using System ;|.", "Console . ReadLine"}, "mcs @.cs", "mono @.exe"},
	{"Java", []string{".java"}, []string{"import java .", "void main ( String|final", "System . in|out"}, "javac @.java", "java -cp . @"},
	{"Pascal", []string{".pas", ".pp"}, []string{
		"; begin|Begin|BEGIN NAME", "begin|Begin|BEGIN read|readln|assign|Read|ReadLn|Readln|Assign|READ|READLN|ASSIGN (",
	}, "fpc @.pas", "./@"},
	{"Go", []string{".go"}, []string{"package main"}, "go build @.go", "./@"},
	{"Rust", []string{".rs"}, []string{"fn main ("}, "rustc -O @.rs", "./@"},
}

func (list tokenList) unsupportedLanguage() *unsupportedLanguage {
	if list.has("# include", "def NAME (") {
		return nil
	}
	for i, l := range unsupportedLanguages {
		if list.has(l.patterns...) && list.has(";|{") {
			return &unsupportedLanguages[i]
		}
	}
	return nil
}

func unsupportedLanguageOf(fileName string) *unsupportedLanguage {
	for i, l := range unsupportedLanguages {
		if slices.Contains(l.extensions, extensionOf(fileName)) {
			return &unsupportedLanguages[i]
		}
	}
	return nil
}

// message gives the commands for the file. A name that a shell might act on is left out of them.
func (l *unsupportedLanguage) message(problemID, fileName string) text.Message {
	stem, _, _ := strings.Cut(fileName[strings.LastIndexAny(fileName, `/\`)+1:], ".")
	if stem == "" || wordAt(stem) != stem {
		stem = "Main"
	}
	command := l.build + " && ringside judge " + problemID + " -- " + l.run
	return text.New("source.unsupported", "language", l.name, "command", strings.ReplaceAll(command, "@", stem))
}
