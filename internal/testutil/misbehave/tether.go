package misbehave

import (
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"
)

// tetherVariable holds the address of a test's own listener. A spawned child
// connects to it, so that the test sees the connection end when the child does.
const tetherVariable = "MISBEHAVE_TETHER"

// patience is how long a test waits for what should be immediate.
const patience = 20 * time.Second

// Tether prepares a test for the "spawn" acts. awaitChild returns once a child
// is running, with a function that fails the test unless that child ends.
func Tether(t *testing.T) (awaitChild func() (wantGone func())) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(err)
	t.Cleanup(func() { check(listener.Close()) })
	t.Setenv(tetherVariable, listener.Addr().String())
	return func() func() {
		check(listener.SetDeadline(time.Now().Add(patience)))
		connection, err := listener.Accept()
		check(err)
		t.Cleanup(func() { check(connection.Close()) })
		return func() {
			t.Helper()
			check(connection.SetDeadline(time.Now().Add(patience)))
			if _, err := io.ReadAll(connection); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the verifier's child is still running")
			}
		}
	}
}

func tether() {
	connection, err := net.Dial("tcp", os.Getenv(tetherVariable))
	check(err)
	check(os.Stderr.Close())
	_, _ = io.ReadAll(connection) // until the test hangs up
	os.Exit(0)
}
