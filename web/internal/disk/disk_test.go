package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"ringside/web/internal/api"
)

// A folder as the first release wrote it. Never change these: add to them.
const (
	pinnedID      = "7887757c05bb06ff4032450f5feb9fb1"
	pinnedPath    = "links/7887757c05bb06ff4032450f5feb9fb1"
	pinnedPayload = "RSL\x01from the first release"
)

func open(t *testing.T, folder string, quota int64) *Store {
	t.Helper()
	store, err := Open(folder, quota)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder, tree := t.TempDir(), fstest.MapFS{}
	for path, content := range files {
		tree[path] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func expectFiles(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	got, tree := map[string]string{}, os.DirFS(folder)
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		got[path] = string(content)
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the folder holds %q (%v), want %q", got, err, want)
	}
}

func TestReadsThePinnedFormat(t *testing.T) {
	store := open(t, folderWith(t, map[string]string{pinnedPath: pinnedPayload}), 0)
	if got, err := store.Get(pinnedID); string(got) != pinnedPayload || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := store.Get("other"); err != api.ErrNotFound {
		t.Errorf("a missing entry gives %v", err)
	}
}

func TestWritesThePinnedFormat(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "there", "yet")
	store := open(t, folder, blockSize)
	for _, want := range []bool{true, false} {
		if created, err := store.Put(pinnedID, []byte(pinnedPayload)); created != want || err != nil {
			t.Errorf("got %v, %v, want %v", created, err, want)
		}
	}
	expectFiles(t, folder, map[string]string{pinnedPath: pinnedPayload})
}

func TestRepairsAnEntryEvenWhenFull(t *testing.T) {
	folder := folderWith(t, map[string]string{pinnedPath: "rotten"})
	if _, err := open(t, folder, 0).Put(pinnedID, []byte(pinnedPayload)); err != nil {
		t.Error(err)
	}
	expectFiles(t, folder, map[string]string{pinnedPath: pinnedPayload})
}

func TestConcurrentTinyEntriesKeepToTheQuota(t *testing.T) {
	store := open(t, folderWith(t, map[string]string{pinnedPath: pinnedPayload}), 6*blockSize)
	var stored atomic.Int32
	var uploads sync.WaitGroup
	for i := range 20 {
		uploads.Go(func() {
			if _, err := store.Put(fmt.Sprint(i), []byte("x")); err == nil {
				stored.Add(1)
			} else if !errors.Is(err, api.ErrFull) {
				t.Error(err)
			}
		})
	}
	uploads.Wait()
	if stored.Load() != 5 {
		t.Errorf("%d entries were stored in 5 free blocks", stored.Load())
	}
}

func TestAFailedWriteCostsNothing(t *testing.T) {
	folder := t.TempDir()
	store := open(t, folder, blockSize)
	if _, err := store.Put("no-such-folder/id", []byte("x")); err == nil {
		t.Error("the write was acknowledged")
	}
	expectFiles(t, folder, nil)
	if _, err := store.Put(pinnedID, []byte(pinnedPayload)); err != nil {
		t.Error(err)
	}
}

func TestRemovesOnlyItsOwnAbandonedFiles(t *testing.T) {
	const abandoned, underWay, foreign = "tmp/ringside-upload-1", "tmp/ringside-upload-2", "tmp/thesis.txt"
	folder := folderWith(t, map[string]string{abandoned: "", underWay: "", foreign: ""})
	past := time.Now().Add(-2 * abandonedAfter)
	for _, path := range []string{abandoned, foreign} {
		if err := os.Chtimes(filepath.Join(folder, path), past, past); err != nil {
			t.Fatal(err)
		}
	}
	open(t, folder, 0)
	expectFiles(t, folder, map[string]string{underWay: "", foreign: ""})
}
