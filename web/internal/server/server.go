// Package server is the native host: the site from memory, beside the API.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"ringside/web/internal/api"
)

const (
	headerTimeout   = 10 * time.Second
	transferTimeout = 2 * time.Minute // the largest payload at 300 kbit/s
	slowestByte     = 8 * time.Second / 300_000
	shutdownGrace   = 10 * time.Second
	// All bodies stream, so this bounds memory. Further clients wait for their turn.
	mostConnections = 1500
)

// Config describes a server.
type Config struct {
	Site             []byte // a zip of the static site
	Store            api.LinkStore
	UploadsPerMinute int // for each client
	// Private restricts uploads to requests for an IP address, localhost or one
	// of Hosts. Otherwise a site could point its own name at 127.0.0.1 and pass
	// as the same origin (DNS rebinding).
	Private bool
	Hosts   []string
}

// New returns the handler for every path.
func New(c Config) (http.Handler, error) {
	site, err := loadFiles(c.Site)
	if err != nil {
		return nil, fmt.Errorf("reading the embedded site: %w", err)
	}
	links := api.Handler{Store: c.Store, Limit: newLimiter(c.UploadsPerMinute).limit}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch host := (&url.URL{Host: r.Host}).Hostname(); {
		case !strings.HasPrefix(r.URL.Path, "/api/"):
			site.ServeHTTP(w, r)
		case r.Method == http.MethodPost && c.Private && !c.allowsHost(host):
			api.Refuse(w, http.StatusForbidden, fmt.Sprintf("this server takes no uploads under the name %q; its --host flag allows one", host))
		default:
			links.ServeHTTP(w, r)
		}
	}), nil
}

func (c Config) allowsHost(host string) bool {
	_, err := netip.ParseAddr(host)
	isHost := func(name string) bool { return strings.EqualFold(name, host) }
	return err == nil || isHost("localhost") || slices.ContainsFunc(c.Hosts, isHost)
}

// Serve answers requests until stop is done, then lets those under way finish.
func Serve(stop context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       transferTimeout,
		WriteTimeout:      transferTimeout + headerTimeout, // it starts with the read, and must outlast it
		IdleTimeout:       transferTimeout,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(listener, mostConnections)) }()
	select {
	case err := <-failed:
		return err
	case <-stop.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	err := server.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		return server.Close() // what is cut off was never acknowledged
	}
	return err
}
