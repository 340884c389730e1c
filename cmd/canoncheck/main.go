// Command canoncheck is the conformance suite for Wuzzy's canonicalization protocol.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/version"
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

var commands = []func() *cobra.Command{
	runCommand, matrixCommand, listCommand, exportCommand, explainCommand, serveCommand,
	hashCommand, compareCommand, captureCommand, verifyCommand, auditCommand,
	generateCommand, freezeCommand, thawCommand, gateCommand,
}

func main() {
	// This is never touched, but counts as live heap, so the collector runs less often.
	// A higher GOGC would do that too, and multiply what the largest pages take.
	heapFloor := make([]byte, 32<<20)
	watchInterrupts()
	code := execute(context.Background(), os.Args[1:])
	runtime.KeepAlive(heapFloor)
	os.Exit(code)
}

func execute(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use:           "canoncheck",
		Short:         "Check that a verifier computes Wuzzy's hashes",
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	refuseRepeatedInputs(root)
	root.SetArgs(args)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		// The rest of a word such as -rpc=URL may hold a key.
		message := err.Error()
		if strings.HasPrefix(message, "unknown shorthand flag") || strings.HasPrefix(message, "bad flag syntax") {
			message, _, _ = strings.Cut(message, "=")
		}
		return fmt.Errorf("%s\nSee: %s --help", message, command.CommandPath())
	})

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if message := err.Error(); message != "" {
		fmt.Fprintln(os.Stderr, "canoncheck:", safetext.Block(message))
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	return exitUnknown
}

// filesAmong returns the words of a verifier's command that name files, such as its script.
// A folder there, as in "go run .", says too little about what is read.
func filesAmong(argv []string) (files []string) {
	for _, word := range argv {
		if info, err := os.Stat(word); err == nil && !info.IsDir() {
			files = append(files, word)
		}
	}
	return files
}

// completeFlag tells shell completion the values of a flag.
func completeFlag(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func printJSON(out io.Writer, value any) error {
	data, err := safetext.ReadableJSON(value)
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}
