package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"ringside/web/internal/api"
)

// A folder as the first release wrote it. Never change these: add to them.
const (
	pinnedID      = "7887757c05bb06ff4032450f5feb9fb1"
	pinnedPath    = "links/7887757c05bb06ff4032450f5feb9fb1"
	pinnedPayload = "RSL\x01from the first release"
)

func open(t *testing.T, folder string, quota int64) *Folder {
	t.Helper()
	store, err := Open(folder, quota)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func put(store *Folder, payload string) (created bool, err error) {
	_, created, err = store.Put(strings.NewReader(payload))
	return created, err
}

func get(store *Folder, id string) (string, error) {
	entry, err := store.Open(id)
	if err != nil {
		return "", err
	}
	defer entry.Close()
	content, err := io.ReadAll(entry)
	return string(content), err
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
	if got, err := get(store, pinnedID); got != pinnedPayload || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := get(store, "other"); err != api.ErrNotFound {
		t.Errorf("a missing entry gives %v", err)
	}
}

func TestWritesThePinnedFormat(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "there", "yet")
	store := open(t, folder, blockSize)
	for _, want := range []bool{true, false} {
		if created, err := put(store, pinnedPayload); created != want || err != nil {
			t.Errorf("got %v, %v, want %v", created, err, want)
		}
	}
	expectFiles(t, folder, map[string]string{pinnedPath: pinnedPayload})
}

func TestRepairsAnEntryEvenWhenFull(t *testing.T) {
	payload := strings.Repeat(pinnedPayload, 1000)
	id, _, _ := api.Identify(strings.NewReader(payload))
	for _, damaged := range []string{"", "rotten", payload[:blockSize], strings.ToUpper(payload), payload + payload} {
		folder := folderWith(t, map[string]string{"links/" + id: damaged})
		store := open(t, folder, 0)
		if created, err := put(store, payload); !created || err != nil || store.used != quotaCost(int64(len(payload))) {
			t.Errorf("over %d bytes: got %v, %v, with %d bytes used", len(damaged), created, err, store.used)
		}
		expectFiles(t, folder, map[string]string{"links/" + id: payload})
	}
}

func TestAStalledUploadIsOnDiskAndHoldsUpNoOther(t *testing.T) {
	folder := t.TempDir()
	store := open(t, folder, blockSize)
	store.spoolBudget.Store(100)
	body, client := io.Pipe()
	ended := make(chan error)
	go func() {
		_, _, err := store.Put(body)
		ended <- err
	}()
	_, _ = client.Write(make([]byte, 60))
	_, _ = client.Write(nil) // returns once the store asks for more
	var spooled int64
	err := eachFile(store.temporary, func(file fs.FileInfo) { spooled += file.Size() })
	if err != nil || spooled != 60 {
		t.Errorf("%d bytes are on disk (%v), want 60", spooled, err)
	}
	if _, err := put(store, strings.Repeat("x", 41)); err != api.ErrBusy {
		t.Errorf("an upload past the limit on those under way gives %v", err)
	}
	if _, err := put(store, pinnedPayload); err != nil {
		t.Error(err)
	}
	client.CloseWithError(iotest.ErrTimeout)
	if err := <-ended; err != iotest.ErrTimeout || store.spoolBudget.Load() != 100 {
		t.Errorf("it ends with %v, and leaves room for %d bytes", err, store.spoolBudget.Load())
	}
	expectFiles(t, folder, map[string]string{pinnedPath: pinnedPayload})
}

func TestConcurrentTinyEntriesKeepToTheQuota(t *testing.T) {
	store := open(t, folderWith(t, map[string]string{pinnedPath: pinnedPayload}), 6*blockSize)
	var stored atomic.Int32
	var uploads sync.WaitGroup
	for i := range 20 {
		uploads.Go(func() {
			if _, err := put(store, fmt.Sprint(i)); err == nil {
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
	if err := os.Remove(store.links); err != nil {
		t.Fatal(err)
	}
	if _, err := put(store, "x"); err == nil {
		t.Error("the write was acknowledged")
	}
	expectFiles(t, folder, nil)
	if err := makeFolder(store.links); err != nil {
		t.Fatal(err)
	}
	if _, err := put(store, pinnedPayload); err != nil {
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
