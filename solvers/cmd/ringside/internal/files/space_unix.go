//go:build linux || darwin || freebsd

package files

import "golang.org/x/sys/unix"

func freeBytes(folder string) (uint64, error) {
	var disk unix.Statfs_t
	if err := unix.Statfs(folder, &disk); err != nil {
		return 0, err
	}
	if disk.Blocks == 0 { // a file system with no fixed size
		return 0, unix.ENOTSUP
	}
	return uint64(disk.Bavail) * uint64(disk.Bsize), nil
}
