// Package protocol is the page's view of the judge: jobs go in and reports come out, as
// plain data. Package judge does the work, in the tools module.
package protocol

import (
	"embed"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Texts holds the judge's own messages, for text.Load. Reports also use those of solvers/trial/words.
//
//go:embed text
var Texts embed.FS

// Judge runs one job at a time.
type Judge interface {
	// Availability says whether programs in a language can be run, and at what cost.
	Availability(source.Language) Availability
	// Start stops the job under way and begins another. It returns at once, and
	// calls deliver later, with the whole report each time that it changes.
	Start(job Job, deliver func(Report))
	// Stop ends the job under way, if any. Nothing more is delivered for it.
	// The part of a download that has arrived is kept for the next job.
	Stop()
}

// Availability is what this copy of the site has for a language.
type Availability struct {
	// Reason says why the editor and the compilers are not here. It has no key if they are.
	Reason text.Message
	// DownloadBytes is what the next job would download. What is stored does not count.
	DownloadBytes int
}

// Task is what a job does with its program.
type Task int

const (
	// Test runs the suite, searches on, and shrinks and explains the first failure.
	// The job's input, if there is one, is the last that failed, and is tried first.
	Test Task = iota
	// Run runs the program on the job's input alone.
	Run
	// RunAll runs the program on each of the job's inputs.
	RunAll
	// RunSuiteTest runs the program on one test of the suite.
	RunSuiteTest
	// Grade runs every test of the suite, for a row of a class's table.
	Grade
)

// Job is a program and what to do with it.
type Job struct {
	Task     Task
	Problem  string // its ID
	Language source.Language
	Source   string
	Input    []byte // in any form that solvers.Read takes

	Inputs    [][]byte // for RunAll
	TestIndex int      // for RunSuiteTest: an index into a Test's Report.Tests
	// Tests take the place of the problem's own suite, unless they are nil.
	Tests *Tests
}

// Tests are someone else's, with the limits that hold for them. They never change.
type Tests struct {
	Suite  trial.Suite
	Limits trial.Limits
}
