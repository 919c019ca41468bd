// Package api serves short links under /api/, natively and on Cloudflare.
// It stores payloads as opaque bytes. docs/hosting.md defines the routes.
package api

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/web/internal/policy"
)

// Limiter counts one upload. It returns how long the client must wait, or zero
// to let the upload through.
type Limiter func(r *http.Request) (time.Duration, error)

// Handler answers every path under /api/.
type Handler struct {
	Store LinkStore
	Limit Limiter
}

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// On Cloudflare nothing else recovers a panic, and the client would get an empty 200.
	defer func() {
		if cause := recover(); cause != nil {
			replyInternalError(w, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	var err error
	switch id, isLink := strings.CutPrefix(r.URL.Path, "/api/links/"); {
	case r.URL.Path == "/api/health":
		if allow(w, r, http.MethodGet, http.MethodHead) {
			replyJSON(w, http.StatusOK, struct {
				Service string `json:"service"`
				Links   bool   `json:"links"`
			}{"ringside", h.Store.Writable()})
		}
	case r.URL.Path == "/api/links":
		if allow(w, r, http.MethodPost) {
			err = h.upload(w, r)
		}
	case isLink:
		if allow(w, r, http.MethodGet, http.MethodHead) {
			err = h.download(w, id)
		}
	default:
		Refuse(w, http.StatusNotFound, "no such route")
	}
	var refused clientError
	if errors.As(err, &refused) {
		Refuse(w, refused.status, refused.message)
	} else if err != nil {
		replyInternalError(w, r, err)
	}
}

func allow(w http.ResponseWriter, r *http.Request, methods ...string) bool {
	if slices.Contains(methods, r.Method) {
		return true
	}
	w.Header().Set("Allow", strings.Join(methods, ", "))
	Refuse(w, http.StatusMethodNotAllowed, "this route takes "+strings.Join(methods, " or "))
	return false
}

func (h Handler) upload(w http.ResponseWriter, r *http.Request) error {
	// Any page can make a browser POST, even to loopback. Such requests are
	// refused before they count against the visitor's rate.
	if http.NewCrossOriginProtection().Check(r) != nil {
		return clientError{http.StatusForbidden, "pages of other sites may not store links here"}
	}
	if wait, err := h.Limit(r); err != nil {
		return err
	} else if wait > 0 {
		seconds := strconv.Itoa(int((wait + time.Second - 1) / time.Second))
		w.Header().Set("Retry-After", seconds)
		return clientError{http.StatusTooManyRequests, "too many uploads from this address; try again in " + seconds + " s"}
	}
	payload, err := openPayload(w, r)
	if err != nil {
		return err
	}
	id, created, err := h.Store.Put(payload)
	switch {
	case errors.Is(err, ErrFull):
		return clientError{http.StatusInsufficientStorage, "this server has no room for more links"}
	case errors.Is(err, ErrReadOnly):
		return clientError{http.StatusInsufficientStorage, "this server's store is read-only, and takes no new links"}
	case errors.Is(err, ErrBusy):
		w.Header().Set("Retry-After", "60")
		return clientError{http.StatusTooManyRequests, "too many uploads are under way; try again in 60 s"}
	case err != nil:
		return err
	}
	status := http.StatusOK
	if created {
		status = http.StatusCreated
	}
	replyJSON(w, status, map[string]string{"id": id})
	return nil
}

// download reads the entry twice: no byte is sent before all have been checked.
func (h Handler) download(w http.ResponseWriter, id string) error {
	if !isID(id) {
		return clientError{http.StatusBadRequest, "a link's id is 32 lower-case hexadecimal digits"}
	}
	entry, err := h.Store.Open(id)
	if errors.Is(err, ErrNotFound) {
		return clientError{http.StatusNotFound, "no link has this id"}
	} else if err != nil {
		return err
	}
	defer entry.Close()
	actual, size, err := Identify(entry)
	if err != nil {
		return err
	}
	if actual != id {
		log.Printf("link %s is damaged: its content does not match its id", id)
		return clientError{http.StatusInternalServerError, "the stored link is damaged; sharing the same thing again repairs it"}
	}
	if _, err := entry.Seek(0, io.SeekStart); err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", "attachment")
	writeHead(w, http.StatusOK, "application/octet-stream", policy.CacheImmutable, size)
	_, _ = io.CopyN(w, entry, size) // a client that has left needs no answer
	return nil
}
