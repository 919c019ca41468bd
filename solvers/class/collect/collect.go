// Package collect finds a class's submissions in files, folders and zips, and names their students.
// Nothing is unpacked to a disk, so no name in an archive ever becomes a path.
package collect

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/class"
	"ringside/solvers/link"
	"ringside/solvers/pairing"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// The limits hold for a whole class, with all its zips inside zips. So does archive.MaxEntries.
const (
	MaxBytes = 512 << 20 // read or unpacked
	// MaxCode bounds the sources, which stay in memory.
	MaxCode = 64 << 20
	// MaxDepth is how many zips a file may lie in.
	MaxDepth = 3
)

// A Class is what was handed in.
type Class struct {
	// Rows are in the order of the given files, and within a zip in that of the names. A program that is
	// still to be judged has no verdict.
	Rows []class.Row
	// Notes list the files that have no row, but for hidden ones, and say if the class seems to be for another problem.
	Notes []text.Message
}

// Find reads the given files. The deflater opens .ringside files and links.
func Find(p *problem.Problem, files []archive.Entry, deflater link.Deflater) Class {
	c := collector{problem: p, deflater: deflater, bytesLeft: MaxBytes, codeLeft: MaxCode, entriesLeft: archive.MaxEntries - len(files)}
	for _, file := range files {
		c.add(file, 0)
	}
	nameStudents(c.rows)
	setAsideOtherProblems(p, c.rows)
	found := withoutByProducts(c.rows)
	found.Notes = append(noteOnOtherProblem(p, found.Rows), found.Notes...)
	return found
}

// Inside returns the files of a folder or a zip by their whole paths, in order, without the hidden ones.
func Inside(folder string, files []archive.Entry) (inside []archive.Entry) {
	prefix := strings.TrimSuffix(folder, "/") + "/"
	if folder == "" || folder == "." {
		prefix = ""
	}
	for _, file := range files {
		if !IsHidden(file.Name) {
			file.Name = prefix + file.Name
			inside = append(inside, file)
		}
	}
	slices.SortStableFunc(inside, func(a, b archive.Entry) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return inside
}

// IsHidden reports whether a path is one that a system adds unasked.
func IsHidden(name string) bool {
	return pairing.IsHidden(name) || slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(path.Base(name)))
}

type collector struct {
	problem                          *problem.Problem
	deflater                         link.Deflater
	bytesLeft, codeLeft, entriesLeft int
	rows                             []class.Row
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// These may hold a program or a link, whatever they are called. Moodle saves an online text as .html.
var textExtensions = []string{"", ".txt", ".html", ".htm", ".url", ".md"}

func (c *collector) add(file archive.Entry, depth int) {
	extension := extensionOf(file.Name)
	isPacked := extension == ".zip" || extension == ".ringside"
	isSource := source.HasSourceName(file.Name)
	var fault *text.Fault
	switch {
	case slices.Contains([]string{".rar", ".7z", ".tar", ".gz", ".tgz"}, extension):
		fault = text.Fail("class.otherArchive")
	case isSource && file.Size > link.MaxSource:
		fault = sourceTooLarge()
	case !isPacked && !isSource && (file.Size > link.MaxSource || !slices.Contains(textExtensions, extension)):
		fault = text.Fail("class.notSource")
	case extension == ".zip" && file.Size > solvers.MaxArchive:
		fault = zipTooLarge()
	case extension == ".zip" && depth == MaxDepth:
		fault = text.Fail("class.tooDeep", "limit", MaxDepth)
	case file.Size > c.bytesLeft:
		fault = tooLarge(MaxBytes)
	default:
		fault = c.open(file, depth)
	}
	if fault != nil {
		c.refuse(file.Name, fault)
	}
}

func tooLarge(limit int) *text.Fault { return text.Fail("class.tooLarge", "limit", limit>>20) }

func zipTooLarge() *text.Fault { return text.Fail("archive.tooLarge", "limit", solvers.MaxArchive>>20) }

func sourceTooLarge() *text.Fault {
	return text.Fail("class.sourceTooLarge", "limit", link.MaxSource>>20)
}

func (c *collector) refuse(name string, fault *text.Fault) {
	c.rows = append(c.rows, class.Row{Path: name, Result: class.Unjudged(fault.Message())})
}

func (c *collector) open(file archive.Entry, depth int) *text.Fault {
	content, fault := file.Read()
	c.bytesLeft -= max(file.Size, len(content)) // a read that fails has cost as much
	extension := extensionOf(file.Name)
	switch {
	case fault != nil:
		return fault
	case len(bytes.TrimSpace(content)) == 0:
		return text.Fail("class.empty")
	case extension == ".zip":
		return c.addZip(file.Name, content, depth)
	case extension == ".ringside" || link.IsPayload(content):
		return link.AsFile(c.addPayload(file.Name, content))
	case source.HasSourceName(file.Name):
		return c.addSource(file.Name, file.Name, content)
	}
	decoded := string(solvers.Decode(content))
	if (extension == "" || extension == ".txt") && source.IsWholeProgram(decoded) {
		return c.addSource(file.Name, "", content)
	}
	return c.addLinks(file.Name, decoded)
}

func (c *collector) addZip(name string, content []byte, depth int) *text.Fault {
	if len(content) > solvers.MaxArchive {
		return zipTooLarge()
	}
	entries, fault := archive.OpenZip(bytes.NewReader(content), int64(len(content)))
	inside := Inside(name, entries)
	switch {
	case fault != nil:
		return fault
	case len(entries) > c.entriesLeft:
		return text.Fail("class.tooMany", "limit", archive.MaxEntries)
	case len(inside) == 0:
		return text.Fail("class.emptyZip")
	}
	c.entriesLeft -= len(entries)
	for _, file := range inside {
		c.add(file, depth+1)
	}
	return nil
}

// addSource takes the language from fileName, or else from the code.
func (c *collector) addSource(name, fileName string, content []byte) *text.Fault {
	switch {
	case len(content) > link.MaxSource:
		return sourceTooLarge()
	case len(content) > c.codeLeft:
		return tooLarge(MaxCode)
	}
	program, fault := source.Read(c.problem.ID, fileName, content, "")
	switch {
	case fault != nil:
		return fault
	case program.Language == "":
		return text.Fail("class.notSource")
	}
	c.codeLeft -= len(content)
	c.rows = append(c.rows, class.Row{Path: name, Program: program})
	return nil
}
