package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
)

var (
	errTooLarge   = clientError{http.StatusRequestEntityTooLarge, fmt.Sprintf("a payload may have at most %d MiB", MaxPayload>>20)}
	errCutShort   = clientError{http.StatusBadRequest, "the body did not arrive whole"}
	errNotPayload = clientError{http.StatusBadRequest, `the body is not a Ringside payload: it must start with "RSL" and a version byte from 1 to 8`}
)

// openPayload checks how a request's body starts, and leaves the rest to be read.
func openPayload(w http.ResponseWriter, r *http.Request) (io.Reader, error) {
	if r.ContentLength > MaxPayload {
		return nil, errTooLarge
	}
	body := requestBodyReader{http.MaxBytesReader(w, r.Body, MaxPayload)}
	head, err := io.ReadAll(io.LimitReader(body, headBytes))
	if err != nil {
		return nil, err
	}
	if isPayload(head) {
		return io.MultiReader(bytes.NewReader(head), body), nil
	}
	// A client that is still sending may miss the reply.
	if _, err := io.Copy(io.Discard, body); err != nil {
		return nil, err
	}
	return nil, errNotPayload
}

// requestBodyReader marks a body's errors as the client's, so that they stay apart from a store's own.
type requestBodyReader struct{ body io.Reader }

func (r requestBodyReader) Read(into []byte) (int, error) {
	n, err := r.body.Read(into)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return n, errTooLarge
	} else if err != nil && err != io.EOF {
		return n, errCutShort
	}
	return n, err
}
