module ringside

go 1.26

require (
	github.com/alecthomas/kong v1.17.0 // indirect
	github.com/rogpeppe/go-internal v1.16.0 // indirect
	github.com/syumai/workers v0.32.0 // indirect
	golang.org/x/time v0.15.0 // indirect
)

ignore node_modules
