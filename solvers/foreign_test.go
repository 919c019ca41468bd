package solvers_test

import (
	"strings"
	"testing"

	"ringside/solvers"
)

func TestForeignFilesAreNamed(t *testing.T) {
	inUTF32 := func(before, after string) string {
		return mapping(func(c rune) string { return before + string(c) + after })(joiSample)
	}
	padded := func(s string, size int) string { return s + strings.Repeat("\x00", size-len(s)) }
	files := map[string][]string{
		"zip":     {"PK\x03\x04\x14\x00\x00\x00\n" + joiSample, padded("PK\x05\x06", 22)},
		"gzip":    {"\x1f\x8b\x08\x00"},
		"archive": {padded(padded("1.in", 257)+"ustar", 512) + joiSample, "7z\xbc\xaf\x27\x1c", "Rar!\x1a\x07\x00", "\xfd7zXZ\x00", "BZh91AY&SY\x01"},
		"office":  {"PK\x03\x04\x14\x00[Content_Types].xml", "PK\x03\x04\x00mimetypeapplication/vnd.oasis.opendocument.text", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00", `{\rtf1\ansi`},
		"pdf":     {"%PDF-1.7\n%\xe2\xe3\n1 0 obj\n"},
		"page":    {"<!DOCTYPE html>\n<html>"},
		"picture": {"\x89PNG\r\n\x1a\n\x00", "\xff\xd8\xff\xe0\x00\x10JFIF", "GIF89a\x01\x00", "RIFF\x24\x00\x00\x00WEBP", "\x00\x00\x00\x18ftypheic", `<svg xmlns=`},
		"program": {"\x7fELF\x02\x01\x01\x00", "MZ\x90\x00", "\xcf\xfa\xed\xfe\x0c\x00"},
		"work":    {"RSL\x01\xcb"},
		"utf32":   {inUTF32("", "\x00\x00\x00"), inUTF32("\x00\x00\x00", ""), "\xff\xfe\x00\x00" + inUTF32("", "\x00\x00\x00"), "\x00\x00\xfe\xff" + inUTF32("\x00\x00\x00", "")},
		"binary":  {padded("", 100), padded("SQLite format 3", 30)},
		"source":  {"// 2013 ONI\n  #include <cstdio>\n", "n = int(input())\n", "var n: longint;\nbegin readln(n);", "fn main() {}"},
	}
	for _, p := range solvers.Problems() {
		files["source"] = append(files["source"], p.Starter(".c"), p.Starter(".cpp"), p.Starter(".py"))
	}
	for kind, contents := range files {
		for _, content := range contents {
			_, fault := solvers.Read([]byte(content), nil)
			if named := solvers.WrongFileType([]byte(content)); named == nil || fault == nil || named.Error() != "foreign."+kind || fault.Error() != named.Error() {
				t.Fatalf("%q is named %v and read as %v, want %s", content, named, fault, kind)
			}
			checkSaid(t, fault.Message())
		}
	}
}

func TestInputsAreNotForeign(t *testing.T) {
	inputs := []string{"", "MZ\n" + joiSample, "RSL\n", "PK\n" + phfSample, "6\x00\n\x00j\x00"}
	for _, u := range untidyings {
		inputs = append(inputs, u.apply(phfSample), u.apply(joiSample))
	}
	for _, input := range inputs {
		if fault := solvers.WrongFileType([]byte(input)); fault != nil {
			t.Errorf("%q is named %v", input, fault)
		}
	}
}
