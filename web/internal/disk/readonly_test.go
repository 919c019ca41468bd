//go:build unix

package disk

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"ringside/web/internal/api"
)

// obeyFileModes runs the rest of a test as an ordinary user, because root ignores file modes.
func obeyFileModes(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	t.Setenv("TMPDIR", "/tmp") // root's own may be closed to others
	if err := syscall.Seteuid(nobody); err != nil {
		t.Skip("cannot stop being root:", err)
	}
	t.Cleanup(func() { _ = syscall.Seteuid(0) })
}

func protect(t *testing.T, path string) {
	t.Helper()
	if err := os.Chmod(path, 0o500); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(path, 0o700) })
}

func TestAReadOnlyFolderServesItsLinks(t *testing.T) {
	obeyFileModes(t)
	for _, protected := range []string{".", "links"} {
		folder := folderWith(t, map[string]string{pinnedPath: pinnedPayload})
		protect(t, filepath.Join(folder, protected))
		store := open(t, folder, 9*blockSize)
		if got, err := get(store, pinnedID); got != pinnedPayload || store.Writable() {
			t.Errorf("%s: got %q, %v, writable: %v", protected, got, err, store.Writable())
		}
		if created, err := put(store, pinnedPayload); created || err != nil {
			t.Errorf("%s: a link that is there gives %v, %v", protected, created, err)
		}
		if _, err := put(store, "new"); !errors.Is(err, api.ErrReadOnly) {
			t.Errorf("%s: a new link gives %v", protected, err)
		}
		expectFiles(t, folder, map[string]string{pinnedPath: pinnedPayload})
	}
}

func TestNoticesThatItsFolderHasTurnedReadOnly(t *testing.T) {
	obeyFileModes(t)
	store := open(t, t.TempDir(), blockSize)
	protect(t, store.temporary)
	before := store.Writable()
	if _, err := put(store, "new"); err == nil || !before || store.Writable() {
		t.Errorf("writable: %v, and after %v: %v", before, err, store.Writable())
	}
}
