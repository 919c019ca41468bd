package files

import (
	"os"
	"syscall"
)

// CheckSpace returns an error if the disk of a folder, or the user's quota on it, is full or nearly so.
func CheckSpace(folder string) error {
	const margin = 256 << 10 // a large write can fail and leave a little
	if free, err := freeBytes(folder); err == nil && free < margin {
		return syscall.ENOSPC
	}
	// A quota, and the limit on the count of files, show only in a write.
	probe, err := os.CreateTemp(folder, ".probe-*")
	if err != nil {
		return Cause(err)
	}
	defer os.Remove(probe.Name())
	return Cause(writeAndClose(probe, []byte{0}))
}
