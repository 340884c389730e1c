package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/generator"
	"github.com/canoncheck/canoncheck/internal/registry"
)

func freezeCommand() *cobra.Command {
	var w workplace
	command := &cobra.Command{
		Use:   "freeze [ID...] [--vectors DIR] [-- CMD...]",
		Short: "Record draft vectors in the lock",
		Long: `Record the named draft vectors, or all of them, in vectors/frozen.lock.

The JavaScript verifier must give the same result as the Go reference for every
page, or nothing is frozen. It is CMD, by default reference/javascript/run,
which "make javascript" installs.` + workplaceHelp + `
No other verifier is asked.`,
		Example: `  canoncheck freeze --vectors fixtures --base-url https://example.org/fixtures/ -- bun verifier.ts`,
		RunE: w.run(func(cmd *cobra.Command, checkout *generator.Checkout, ids []string) error {
			var normative adapter.Verifier
			if !w.isFolder() {
				stack := cmp.Or(w.verifier, &adapter.Process{Command: []string{filepath.Join(checkout.Root(), registry.StackFolder, "run")}, Timeout: w.timeout})
				defer func() { _ = stack.CloseContext(cmd.Context()) }() // always nil
				normative = stack
			}
			frozen, err := checkout.Freeze(cmd.Context(), normative, ids...)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), cmp.Or(verbLines("froze", frozen), "No draft to freeze.\n"))
			return err
		}),
	}
	w.addFlags(command)
	return command
}
