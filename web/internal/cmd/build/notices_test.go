package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryModuleNeedsALicenceAndIsCreditedOnce(t *testing.T) {
	m := credit{"example.org/m v1.0.0", t.TempDir()}
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(m.folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("license.go", "package m")
	if _, err := notices([]credit{m}); err == nil || !strings.Contains(err.Error(), m.title+" has no licence") {
		t.Errorf("without a licence: got %v", err)
	}
	write("LICENSE.md", "some terms")
	if text, err := notices([]credit{m, m}); err != nil || strings.Count(string(text), "some terms") != 1 {
		t.Errorf("got %q, %v", text, err)
	}
}
