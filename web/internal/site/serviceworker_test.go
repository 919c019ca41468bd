package site

import (
	"strings"
	"testing"
)

func workerOf(t *testing.T, files map[string][]byte) string {
	t.Helper()
	return capture(t, files["index.html"], `data-service-worker="(service-worker-\w+\.js)"`)
}

func TestTheWorkerHoldsWhatStartsThePageAndNothingMore(t *testing.T) {
	files := load(t, static(), "module").Hosted([]byte("work();"))
	worker := string(files[workerOf(t, files)])
	for path, content := range files {
		entry := `{"url":"` + path + `","integrity":"` + strings.Trim(hashOf(t, content, "(.*)"), "'") + `"}`
		if want := strings.HasPrefix(path, "assets/") && !strings.HasSuffix(path, ".bin"); strings.Contains(worker, entry) != want {
			t.Errorf("%s is wrongly in or out of %s", entry, worker)
		}
	}
	if !strings.HasSuffix(worker, "work();") || strings.Contains(string(files["embed.html"]), "service-worker") {
		t.Errorf("the worker is %s, and the embedded page %s", worker, files["embed.html"])
	}
}

func TestAnyChangeRenamesTheWorker(t *testing.T) {
	retitled := static()
	retitled["index.html"].Data = []byte(page + "<p>")
	otherTools := load(t, static(), "module")
	otherTools.assets = []Asset{{Name: "tools", Packed: []byte("newer")}, assets[1]}
	names := map[string]bool{workerOf(t, load(t, static(), "module").Hosted([]byte("other();"))): true}
	for _, sources := range []Sources{load(t, static(), "module"), load(t, static(), "new"), load(t, retitled, "module"), otherTools} {
		names[workerOf(t, sources.Hosted([]byte("work();")))] = true
	}
	if len(names) != 5 {
		t.Errorf("five releases have the workers %v", names)
	}
}
