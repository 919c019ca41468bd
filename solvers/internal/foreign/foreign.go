// Package foreign recognises files that are neither an input nor an output, by their first 4 KiB.
package foreign

import (
	"slices"
	"strings"

	"ringside/solvers/internal/scan"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// A FileType is the key of the message that names a type of file. It is empty for plain text.
type FileType string

// The types that callers test for.
const (
	Binary FileType = "foreign.binary"
	Zip    FileType = "foreign.zip"
	Gzip   FileType = "foreign.gzip"
)

// Fault returns the message for a type of file, or nil for plain text.
func (k FileType) Fault() *text.Fault {
	if k == "" {
		return nil
	}
	return text.Fail(string(k))
}

// Of identifies a file by its signature, or else by its content.
func Of(raw []byte) FileType {
	if kind := BySignature(raw); kind != "" {
		return kind
	}
	return ByContent(raw)
}

func headOf(raw []byte) []byte { return raw[:min(len(raw), 4096)] }

// A format lists the possible first bytes of a type of file, separated by "|". A "?" matches any
// byte.
type format struct {
	kind   FileType
	starts string
}

var binaryFormats = []format{
	{Binary, "\x00\x00\x00\x00"},
	{"foreign.utf32", "\xff\xfe\x00\x00|\x00\x00\xfe\xff|?\x00\x00\x00?\x00\x00\x00|\x00\x00\x00?\x00\x00\x00?"},
	{Zip, "PK\x03\x04|PK\x05\x06|PK\x07\x08"},
	{Gzip, "\x1f\x8b"},
	{"foreign.archive", "7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh?1AY|\x28\xb5\x2f\xfd"},
	{"foreign.office", "\xd0\xcf\x11\xe0"},
	{"foreign.picture", "\x89PNG|\xff\xd8\xff|GIF8|BM????\x00\x00|RIFF????WEBP|II*\x00|MM\x00*|????ftyphei|????ftypavi|????ftypmif"},
	{"foreign.program", "\x7fELF|MZ|\xcf\xfa\xed\xfe|\xce\xfa\xed\xfe|\xca\xfe\xba\xbe|\x00asm"},
	{"foreign.work", "RSL"},
}

var textFormats = []format{
	{"foreign.pdf", "%PDF-"},
	{"foreign.office", `{\rtf`},
	{"foreign.picture", "<svg"},
	{"foreign.page", "<!DOCTYPE html|<!doctype html|<!DOCTYPE HTML|<html"},
}

// BySignature identifies the formats that have fixed first bytes.
func BySignature(raw []byte) FileType {
	head, formats := string(headOf(raw)), textFormats
	if strings.ContainsFunc(head, isControl) { // in plain text, "MZ" could be a title
		const tarMark = 257
		switch {
		case strings.HasPrefix(head[min(len(head), tarMark):], "ustar"):
			return "foreign.archive"
		case strings.HasPrefix(head, "PK") && containsAny(head, "[Content_Types].xml|_rels/.rels|.xml.rels|application/vnd.oasis"):
			return "foreign.office"
		}
		formats = slices.Concat(binaryFormats, textFormats)
	}
	for _, f := range formats {
		if startsWithAny(head, f.starts) {
			return f.kind
		}
	}
	return ""
}

// ByContent recognises binary data and source code. It can be wrong, so the reader calls it only
// for a text without a valid header.
func ByContent(raw []byte) FileType {
	head, controls := string(scan.Decode(headOf(raw))), 0
	for _, c := range head {
		if isControl(c) {
			controls++
		}
	}
	if controls >= 4+len(head)/64 {
		return Binary
	}
	if source.IsCode(head) {
		return "foreign.source"
	}
	return ""
}

// isControl reports whether c is a control character other than white space, Escape and Ctrl-Z,
// which occur in text.
func isControl(c rune) bool { return c < ' ' && (c < '\t' || c > '\r') && c != 0x1a && c != 0x1b }

func containsAny(s, choices string) bool {
	return slices.ContainsFunc(strings.Split(choices, "|"), func(choice string) bool { return strings.Contains(s, choice) })
}

func startsWithAny(s, choices string) bool {
	return slices.ContainsFunc(strings.Split(choices, "|"), func(choice string) bool {
		for i := range len(choice) {
			if i == len(s) || (choice[i] != '?' && choice[i] != s[i]) {
				return false
			}
		}
		return true
	})
}
