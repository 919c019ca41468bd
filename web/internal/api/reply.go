package api

import (
	"encoding/json"
	"log"
	"net/http"
	"strconv"
)

// clientError is an error whose message is meant for the client.
type clientError struct {
	status  int
	message string
}

func (r clientError) Error() string { return r.message }

// Refuse replies with an error in the API's format.
func Refuse(w http.ResponseWriter, status int, message string) {
	replyJSON(w, status, map[string]string{"error": message})
}

// replyInternalError logs the cause and does not send it, because it can name paths.
func replyInternalError(w http.ResponseWriter, r *http.Request, cause error) {
	log.Printf("%s %q: %v", r.Method, r.URL.Path, cause)
	Refuse(w, http.StatusInternalServerError, "the server failed; its log has the cause")
}

// replyJSON forbids caching: a link that is missing now can exist a moment later.
func replyJSON(w http.ResponseWriter, status int, value any) {
	body, _ := json.Marshal(value) // strings and booleans always encode
	writeHead(w, status, "application/json", "no-store", int64(len(body)))
	_, _ = w.Write(body) // a client that has left needs no answer
}

// writeHead makes every body inert: a browser neither guesses its type nor runs it.
func writeHead(w http.ResponseWriter, status int, contentType, caching string, size int64) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.FormatInt(size, 10))
	header.Set("Cache-Control", caching)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox")
	w.WriteHeader(status)
}
