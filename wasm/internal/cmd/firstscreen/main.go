//go:build !js

// Command firstscreen prints the first screens of a page as JSON for the build, which cannot import them.
package main

import (
	"encoding/json"
	"log"
	"os"

	"ringside/wasm/internal/firstscreen"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: firstscreen INDEX.html")
	}
	markup, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false) // the site escapes the little that it must
	if err := out.Encode(firstscreen.Draw(string(markup))); err != nil {
		log.Fatal(err)
	}
}
