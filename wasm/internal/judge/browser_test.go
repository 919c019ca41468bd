//go:build browser

package judge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/clang"
	"ringside/wasm/internal/judge/sandbox"
)

// The tests with this tag run the built site's compiler, sandbox and interpreter in Chromium.
// testdata/relay.js passes the calls on to them.

const root = "../../.."

var chromium = &relay{calls: make(chan []byte), replies: make(chan []byte)}

type relay struct {
	mutex          sync.Mutex
	calls, replies chan []byte
}

func TestMain(m *testing.M) {
	if err := runWithChromium(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithChromium(m *testing.M) error {
	server := httptest.NewServer(chromium.handler())
	profile, err := os.MkdirTemp("", "ringside-chromium-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(profile)
	// Chromium stays until its debugging pipe closes, so it ends with the tests however they end.
	fromTests, held, _ := os.Pipe()
	unread, toTests, _ := os.Pipe()
	browser := exec.Command(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "--headless", "--disable-gpu",
		"--disable-features=WebAssemblyTrapHandler",  // the headless shell lacks it
		"--js-flags=--wasm-tiering-budget=300000000", // only the hottest functions repay their optimising
		"--disable-background-networking", "--remote-debugging-pipe", "--user-data-dir="+profile, server.URL)
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // Chromium does not start as root with it
	}
	browser.ExtraFiles = []*os.File{fromTests, toTests}
	if err := browser.Start(); err != nil {
		return err
	}
	m.Run()
	return errors.Join(held.Close(), browser.Wait(), unread.Close())
}

func (r *relay) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!doctype html><script type="module" src="relay.js"></script>`)
	})
	mux.Handle("GET /relay.js", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, request *http.Request) {
		folder := cmp.Or(os.Getenv("RINGSIDE_ASSETS"), root+"/dist/site/assets")
		found, _ := filepath.Glob(filepath.Join(folder, request.PathValue("name")+"-*"))
		packed, err := os.ReadFile(append(found, "")[0])
		if err != nil {
			http.NotFound(w, request)
			return
		}
		if bytes.HasPrefix(packed, []byte("\x1f\x8b")) {
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.Write(packed)
	})
	mux.HandleFunc("GET /call", func(w http.ResponseWriter, _ *http.Request) { w.Write(<-r.calls) })
	mux.HandleFunc("POST /reply", func(_ http.ResponseWriter, request *http.Request) {
		reply, _ := io.ReadAll(request.Body)
		r.replies <- reply
	})
	return mux
}

func (*relay) Load(wasm []byte) (codec.Opaque, error) { return codec.Opaque{Value: wasm}, nil }

func (r *relay) RunTool(_ context.Context, c clang.Command) (sandbox.Outcome, error) {
	return r.call("compiler", c, c.Time)
}

func (r *relay) Run(_ context.Context, request sandbox.Request) (sandbox.Outcome, error) {
	if request.Artifact.Module.IsZero() {
		return r.call("interpreter", request, request.Time)
	}
	return r.call("sandbox", request, request.Time)
}

func (r *relay) call(worker string, request any, limit time.Duration) (outcome sandbox.Outcome, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	call, err := json.Marshal(map[string]any{"worker": worker, "request": convert(codec.Encode(request)), "limit": limit.Milliseconds()})
	if err != nil {
		return outcome, err
	}
	r.calls <- call
	var reply struct {
		Error string
		Value any
	}
	if err := json.Unmarshal(<-r.replies, &reply); err != nil || reply.Error != "" {
		return outcome, errors.Join(err, errors.New(reply.Error))
	}
	return outcome, codec.Decode(convert(reply.Value), &outcome)
}

// convert turns the codec's plain data into what JSON can hold, and back.
func convert(data any) any {
	switch data := data.(type) {
	case []byte:
		return map[string]any{"$bytes": data}
	case codec.Opaque:
		return map[string]any{"$module": data.Value}
	case []any:
		for i := range data {
			data[i] = convert(data[i])
		}
	case map[string]any:
		if encoded, isBytes := data["$bytes"].(string); isBytes {
			decoded, _ := base64.StdEncoding.DecodeString(encoded)
			return decoded
		}
		for key := range data {
			data[key] = convert(data[key])
		}
	}
	return data
}
