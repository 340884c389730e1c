package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/generator"
)

func init() { commands = append(commands, freezeCommand) }

func freezeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "freeze [ID...] [-- CMD...]",
		Short: "Record draft vectors in the lock, if the JavaScript stack agrees",
		Long: `Record the named draft vectors, or all of them, in vectors/frozen.lock.

The JavaScript verifier must give the same result as the Go reference for every
page, or nothing is frozen. It is CMD, by default reference/javascript/run,
which "make javascript" installs.`,
		RunE: inCheckout(func(cmd *cobra.Command, checkout *generator.Checkout, ids []string) (err error) {
			normative := &adapter.Process{Command: []string{filepath.Join(checkout.Root(), "reference", "javascript", "run")}}
			if dash := cmd.ArgsLenAtDash(); dash == len(ids) {
				return errors.New(`a verifier's command must follow "--"`)
			} else if dash >= 0 {
				ids, normative.Command = ids[:dash], ids[dash:]
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			defer func() { err = errors.Join(err, normative.Close()) }()

			frozen, err := checkout.Freeze(ctx, normative, ids...)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), cmp.Or(verbLines("froze", frozen), "No draft to freeze.\n"))
			return err
		}),
	}
}
