//go:build linux || darwin

// Command measure runs a program from one file into another, and prints the
// milliseconds and the peak megabytes that it took. The benchmarks use it because
// a start from Node would add its own time and memory to both.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 4 {
		log.Fatal("usage: measure INPUT OUTPUT PROGRAM [ARGUMENT...]")
	}
	input, err := os.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	output, err := os.Create(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	program := exec.Command(os.Args[3], os.Args[4:]...)
	program.Stdin, program.Stdout = input, output
	start := time.Now()
	if err := program.Run(); err != nil {
		log.Fatalf("%s: %v", os.Args[3], err)
	}
	elapsed := time.Since(start)

	peak := float64(program.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "linux" { // it counts KiB where macOS counts bytes
		peak *= 1024
	}
	fmt.Println(elapsed.Seconds()*1e3, peak/1e6)
}
