// Command prebuilt prints clang.Shipped as JSON for the build, which cannot import it.
package main

import (
	"encoding/json"
	"log"
	"os"

	"ringside/wasm/internal/judge/clang"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(clang.Shipped()); err != nil {
		log.Fatal(err)
	}
}
