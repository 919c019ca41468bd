package main

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"sync"

	"ringside/solvers"
	"ringside/solvers/class"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/show"
	testsetwords "ringside/solvers/testset/words"
	"ringside/solvers/text"
	"ringside/solvers/trial/words"
)

//go:embed text
var texts embed.FS

// catalogue is loaded on first use, because solving a clean input prints no message.
var catalogue = sync.OnceValue(func() *text.Catalogue {
	return solvers.Catalogue("en", words.Texts, testsetwords.Texts, class.Texts, texts)
})

// sentence formats a message, and escapes what could control a terminal.
func sentence(m text.Message) string { return show.Escape(catalogue().Say(m)) }

func say(key string, pairs ...any) string { return sentence(text.New(key, pairs...)) }

// emit writes a result to standard output.
func emit(result []byte) error {
	if _, err := os.Stdout.Write(result); err != nil {
		return writeFault("standard output", err)
	}
	return nil
}

func writeFault(name string, err error) error {
	return text.Fail("file.write", "name", name, "cause", files.Cause(err).Error())
}

func note(messages ...text.Message) { printLabelled("note:", messages) }
func warn(messages ...text.Message) { printLabelled("warning:", messages) }

func printLabelled(label string, messages []text.Message) {
	for _, m := range messages {
		fmt.Fprintln(os.Stderr, label, sentence(m))
	}
}

func printError(err error) { fmt.Fprintln(os.Stderr, "ringside:", describeError(err)) }

func describeError(err error) string {
	if fault, ok := errors.AsType[*text.Fault](err); ok {
		return sentence(fault.Message())
	}
	return show.Escape(err.Error())
}
