package server

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

const index = "<!doctype html>"

func newServer(t *testing.T, c Config) http.Handler {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := w.AddFS(fstest.MapFS{"index.html": {Data: []byte(index)}}); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	c.Site, c.UploadsPerMinute = archive.Bytes(), 1
	handler, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

func TestCompressesOnlyForClientsThatAccept(t *testing.T) {
	handler := newServer(t, Config{})
	for accepted, want := range map[string]string{
		"": "", "br": "", "gzip;q=0": "", "gzip; q=0.000, br": "",
		"gzip": "gzip", "br, GZIP": "gzip", "deflate, gzip;q=0.5": "gzip",
	} {
		request, reply := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		handler.ServeHTTP(reply, request)
		if got := reply.Header().Get("Content-Encoding"); got != want || reply.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%q: got %v, want the encoding %q", accepted, reply.Header(), want)
		}
		var body io.Reader = reply.Body
		if want == "gzip" {
			var err error
			body, err = gzip.NewReader(body)
			if err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); string(got) != index || err != nil {
			t.Errorf("%q: got %q, %v", accepted, got, err)
		}
	}
}

func TestOnlyAPrivateServerChecksItsName(t *testing.T) {
	// 400 shows that the request reached the API.
	for private, want := range map[bool]int{true: 403, false: 400} {
		reply := httptest.NewRecorder()
		request := httptest.NewRequest(http.MethodPost, "http://school.example/api/links", strings.NewReader("junk"))
		newServer(t, Config{Private: private}).ServeHTTP(reply, request)
		if reply.Code != want {
			t.Errorf("private %v: got %d, want %d", private, reply.Code, want)
		}
	}
}

func TestLimiterRefillsForEachClient(t *testing.T) {
	l, start := newLimiter(2), time.Unix(1e9, 0)
	for i, step := range []struct {
		client   string
		at, wait time.Duration // in seconds
	}{
		{"a", 0, 0}, {"a", 0, 0}, {"a", 0, 30}, {"b", 0, 0},
		{"a", 15, 15}, // being refused costs nothing
		{"a", 31, 0}, {"a", 31, 29},
		{"a", 61, 0}, {"a", 61, 29}, // a sweep does not refill a bucket
	} {
		if wait := l.take(step.client, start.Add(step.at*time.Second)); wait.Round(time.Second) != step.wait*time.Second {
			t.Errorf("step %d: wait %v, want %d s", i, wait, step.wait)
		}
	}
	if _, kept := l.buckets["b"]; kept {
		t.Error("an idle client still takes memory")
	}
}
