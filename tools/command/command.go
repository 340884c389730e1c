// Package command runs the programs of the tools.
package command

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Main runs a program, and exits 1 if it fails. The first interrupt cancels its context, and a second ends it.
func Main(root *cobra.Command) {
	root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true
	root.SetErrPrefix(root.Name() + ":")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if root.ExecuteContext(ctx) != nil {
		os.Exit(1)
	}
}
