// Command canoncheck is the conformance suite for Wuzzy's canonicalization protocol.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// Exit codes. They are the same in every release.
const (
	exitNo      = 1 // not conformant, drift, mismatch, refused overwrite
	exitUnknown = 2 // could not tell; any error that carries no other code
	exitThin    = 3
)

// exitError ends a command with a code. A nil err means that the command has said why already.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string {
	if e.err == nil {
		return ""
	}
	return e.err.Error()
}

// commands holds a constructor for each command, which its own file adds.
var commands []func() *cobra.Command

func main() { os.Exit(execute(context.Background(), os.Args[1:])) }

func execute(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use:           "canoncheck",
		Short:         "Check that a verifier computes Wuzzy's hashes",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.SetArgs(args)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if message := err.Error(); message != "" {
		fmt.Fprintln(os.Stderr, "canoncheck:", message)
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	return exitUnknown
}
