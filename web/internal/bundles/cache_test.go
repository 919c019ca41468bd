package bundles

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestTheCacheMakesEachStampOnceAndKeepsOnlyTheLatest(t *testing.T) {
	c := cache(filepath.Join(t.TempDir(), "new"))
	for _, step := range []struct{ name, stamp, made, want string }{
		{"tools", "1", "first", "first"},
		{"toolset", "1", "other", "other"},
		{"tools", "1", "again", "first"},
		{"tools", "2", "", ""}, // it fails
		{"tools", "2", "second", "second"},
		{"toolset", "1", "again", "other"},
	} {
		got, err := c.get(step.name, step.stamp, func() ([]byte, error) {
			if step.made == "" {
				return []byte("half"), errors.New("failed")
			}
			return []byte(step.made), nil
		})
		if string(got) != step.want || (err != nil) != (step.made == "") {
			t.Errorf("%+v: got %q, %v", step, got, err)
		}
	}
	if entries, _ := os.ReadDir(string(c)); len(entries) != 2 {
		t.Errorf("the cache holds %v", entries)
	}
}

func TestAStampCoversSourcesButNotPackages(t *testing.T) {
	root := t.TempDir()
	stampAfter := func(name, content string) string {
		path := filepath.Join(root, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
		stamp, stampErr := stampOf(root)
		if err := errors.Join(err, stampErr); err != nil {
			t.Fatal(err)
		}
		return stamp
	}
	first := stampAfter("sysroot/a.h", "1")
	if stampAfter("node_modules/b.js", "1") != first || stampAfter("sysroot/a.h", "2") == first {
		t.Error("the stamp follows the wrong files")
	}
}
