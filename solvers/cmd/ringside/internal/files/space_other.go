//go:build !linux && !darwin && !freebsd

package files

import "errors"

// freeBytes leaves it to CheckSpace's write to find a full disk.
func freeBytes(string) (uint64, error) { return 0, errors.ErrUnsupported }
