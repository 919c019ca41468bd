package server

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"ringside/web/internal/policy"
)

// The system's table of types is not used: on Windows any program can alter it.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
	".bin":  "application/octet-stream",
}

type file struct {
	contentType, caching, hash string
	plain, gzipped             []byte // the latter is nil for a file that is packed already
	headers                    []policy.Header
}

// files serves the site from memory.
type files struct {
	byPath  map[string]file
	headers []policy.Header // for a path that has no file
}

// loadFiles reads a zip of the site. Files of other types, such as _headers,
// are for other hosts.
func loadFiles(archive []byte) (*files, error) {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	site := map[string]file{}
	for _, entry := range reader.File {
		f := file{contentType: contentTypes[path.Ext(entry.Name)], caching: policy.CacheRevalidate}
		if f.contentType == "" {
			continue
		}
		if strings.HasPrefix(entry.Name, policy.AssetFolder) {
			f.caching = policy.CacheImmutable
		}
		f.plain, f.gzipped, err = readEntry(archive, reader, entry)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
		f.hash = fmt.Sprintf("%.8x", sha256.Sum256(f.plain))
		site["/"+entry.Name] = f
	}
	index, found := site["/index.html"]
	if !found {
		return nil, errors.New("index.html is missing")
	}
	site["/"] = index
	for path, f := range site {
		f.headers = policy.Headers(index.plain, path)
		site[path] = f
	}
	return &files{byPath: site, headers: policy.Headers(index.plain, "")}, nil
}

// readEntry leaves a stored entry where it is, since those are tens of megabytes.
func readEntry(archive []byte, reader *zip.Reader, entry *zip.File) (plain, gzipped []byte, err error) {
	if entry.Method == zip.Store {
		start, err := entry.DataOffset()
		return archive[start:][:entry.UncompressedSize64], nil, err
	}
	plain, err = fs.ReadFile(reader, entry.Name)
	if err != nil {
		return nil, nil, err
	}
	gzipped, err = asGzip(entry)
	return plain, gzipped, err
}

// asGzip reframes a zip entry. Both formats hold a deflate stream with its
// CRC-32 and size (RFC 1952), so the server never compresses anything.
func asGzip(entry *zip.File) ([]byte, error) {
	if entry.Method != zip.Deflate {
		return nil, errors.New("not deflated")
	}
	stream, err := entry.OpenRaw()
	if err != nil {
		return nil, err
	}
	const header = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	framed, err := io.ReadAll(io.MultiReader(strings.NewReader(header), stream))
	framed = binary.LittleEndian.AppendUint32(framed, entry.CRC32)
	return binary.LittleEndian.AppendUint32(framed, uint32(entry.UncompressedSize64)), err
}

func (site *files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	f, found := site.byPath[r.URL.Path]
	if !found {
		f.headers = site.headers
	}
	for _, line := range f.headers {
		header.Set(line.Name, line.Value)
	}
	if !found {
		header.Set("Cache-Control", "no-store")
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this file takes GET or HEAD", http.StatusMethodNotAllowed)
		return
	}
	body, tag := f.plain, f.hash
	if f.gzipped != nil && acceptsGzip(r) && r.Header.Get("Range") == "" {
		body, tag = f.gzipped, f.hash+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", f.caching)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+tag+`"`)
	// The server's own limit is for links. A compiler can take longer to reach a classroom.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTimeout + time.Duration(len(body))*slowestByte))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	accepted := strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	for item := range strings.SplitSeq(strings.ReplaceAll(accepted, " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(item, ";q="); coding == "gzip" {
			q, _ := strconv.ParseFloat(weight, 64) // an unreadable weight counts as 0
			return !weighted || q > 0
		}
	}
	return false
}
