//go:build unix

package supervisor

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Request asks for one run. On the socket it is a header, which carries the three
// streams, and then its strings with a NUL between each two.
type Request struct {
	Path, Folder    string
	Args, Env       []string
	Streams         [3]int // file descriptors
	Stack, FileSize int64  // limits in bytes; 0 leaves one as the shell had it
}

type header struct{ Stack, FileSize, Args, Length int64 }

// The two replies to a request. The second follows only if Failure is 0.
type (
	started struct{ Pid, Failure int64 }

	// Exit is how a program ended, and what it and its descendants used.
	Exit struct {
		Status syscall.WaitStatus
		CPU    time.Duration
		Memory int64 // the peak of the largest process, in bytes
	}
)

func (r Request) send(socket *os.File) error {
	body := strings.Join(slices.Concat([]string{r.Path, r.Folder}, r.Args, r.Env), "\x00")
	head, _ := binary.Append(nil, binary.NativeEndian, header{r.Stack, r.FileSize, int64(len(r.Args)), int64(len(body))})
	if err := syscall.Sendmsg(int(socket.Fd()), head, syscall.UnixRights(r.Streams[:]...), nil, 0); err != nil {
		return err
	}
	_, err := socket.WriteString(body)
	return err
}

func receiveRequest(socket *os.File) (Request, error) {
	var h header
	head, control := make([]byte, binary.Size(h)), make([]byte, syscall.CmsgSpace(3*4))
	size, controlSize, _, _, err := syscall.Recvmsg(int(socket.Fd()), head, control, syscall.MSG_WAITALL)
	if err != nil {
		return Request{}, err
	}
	messages, _ := syscall.ParseSocketControlMessage(control[:controlSize])
	if _, err := binary.Decode(head[:size], binary.NativeEndian, &h); err != nil || len(messages) != 1 {
		return Request{}, io.EOF
	}
	body := make([]byte, h.Length)
	streams, rightsErr := syscall.ParseUnixRights(&messages[0])
	if _, err := io.ReadFull(socket, body); err != nil || rightsErr != nil {
		return Request{}, errors.Join(err, rightsErr)
	}
	words := strings.Split(string(body), "\x00")
	return Request{words[0], words[1], words[2 : 2+h.Args], words[2+h.Args:], [3]int(streams), h.Stack, h.FileSize}, nil
}
