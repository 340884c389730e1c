package adapter

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// grace is how long one sign of a process's end waits for the others: its exit
// status, and the last bytes in its pipes.
const grace = time.Second

var errEmptyCommand = errors.New("the command is empty")

// child is a running command, with everything that it starts in turn.
//
// The pipes are our own and not exec's, because Wait closes those while a last
// reply may still be unread, and blocks on those that a grandchild holds open.
type child struct {
	pid                   int
	stdin, stdout, stderr *os.File
	kill                  func()
	exited                chan struct{}
	state                 *os.ProcessState // set once exited is closed
	drained               chan struct{}    // closed at the end of stderr
}

func startChild(argv, env []string, stderr io.Writer) (*child, error) {
	if len(argv) == 0 {
		return nil, errEmptyCommand
	}
	inRead, inWrite, inErr := os.Pipe()
	outRead, outWrite, outErr := os.Pipe()
	errRead, errWrite, errErr := os.Pipe()
	defer closeAll(inRead, outWrite, errWrite)

	command := exec.Command(argv[0], argv[1:]...)
	command.Env = append(os.Environ(), env...)
	command.Stdin, command.Stdout, command.Stderr = inRead, outWrite, errWrite
	var killGroup func()
	err := errors.Join(inErr, outErr, errErr)
	if err == nil {
		killGroup, err = startGroup(command)
	}
	if err != nil {
		closeAll(inWrite, outRead, errRead)
		return nil, err
	}

	c := &child{
		pid: command.Process.Pid, stdin: inWrite, stdout: outRead, stderr: errRead,
		// Only once: when the group is gone, its number may be given to another.
		kill:   sync.OnceFunc(killGroup),
		exited: make(chan struct{}), drained: make(chan struct{}),
	}
	go func() {
		_, _ = io.Copy(stderr, errRead)
		close(c.drained)
	}()
	go func() {
		_ = command.Wait() // the state says how it ended
		c.state = command.ProcessState
		c.kill()
		close(c.exited)
	}()
	return c, nil
}

// stop ends the whole group, and returns when its stderr has been read.
func (c *child) stop() {
	c.kill()
	<-c.exited
	within(grace, c.drained)
	closeAll(c.stdin, c.stdout, c.stderr)
}

// within reports whether done is closed before the time is up.
func within(limit time.Duration, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close() // it may be closed already, and holds nothing to flush
	}
}
