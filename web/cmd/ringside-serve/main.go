// Command ringside-serve serves the playground, and keeps short links in a folder.
package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"ringside/web/internal/disk"
	"ringside/web/internal/server"
)

var version = "dev"

// The file is empty in the repository. build.sh overlays it with the site, so
// the package compiles before any build and no build writes to the sources.
//
//go:embed site.zip
var site []byte

const exitFailure = 2

func main() {
	var o options
	parser := kong.Must(&o,
		kong.Name("ringside-serve"),
		kong.Description("Serve the Ringside playground, with short links kept in a folder."),
		kong.Vars{"version": "ringside-serve " + version, "data": defaultDataFolder()})
	_, err := parser.Parse(os.Args[1:])
	if err != nil {
		err = fmt.Errorf("%w (see --help)", err)
	} else {
		err = run(o)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "ringside-serve:", err)
		os.Exit(exitFailure)
	}
}

func run(o options) error {
	if len(site) == 0 {
		return errors.New("this program was built without the site; build it with ./build.sh")
	}
	listener, err := net.Listen("tcp", o.Addr)
	if err != nil {
		if failure, ok := errors.AsType[*net.OpError](err); ok {
			err = failure.Err
		}
		return fmt.Errorf("cannot listen on %s: %w; choose another address with --addr", o.Addr, err)
	}
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr)
	store, err := disk.Open(o.Data, int64(o.Quota)<<20)
	if err != nil {
		return fmt.Errorf("cannot keep links in %s: %w; choose another folder with --data", o.Data, err)
	}
	handler, err := server.New(server.Config{
		Site: site, Store: store, UploadsPerMinute: o.Rate,
		Private: address.IP.IsLoopback(), Hosts: o.Host,
	})
	if err != nil {
		return err
	}
	stop, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(stop, release) // a second signal ends the program at once
	printAddress(*address, o.Data, store.Writable())
	return server.Serve(stop, listener, handler)
}

func printAddress(address net.TCPAddr, data string, writable bool) {
	if address.IP.IsUnspecified() {
		fmt.Fprintf(os.Stderr, "Port %d is open on every network interface.\n", address.Port)
		address.IP = net.IPv4(127, 0, 0, 1) // browsers do not open 0.0.0.0
	}
	fmt.Printf("Ringside is at http://%s/\n", &address)
	fmt.Fprintf(os.Stderr, "Short links are kept in %s. Ctrl-C stops the server.\n", data)
	if !writable {
		fmt.Fprintln(os.Stderr, "That folder is read-only: its links open, but no new ones are taken.")
	}
}
