package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/generator"
)

func thawCommand() *cobra.Command {
	var w workplace
	var reason string
	command := &cobra.Command{
		Use:   "thaw ID... --reason TEXT [--vectors DIR]",
		Short: "Make frozen vectors drafts again",
		Long: `Make frozen vectors drafts again, and raise their revisions.

The reason stays in the lock, and the gate shows it in its summary.
Nothing thaws once the protocol is frozen.

With --vectors it works on the lock of a bare folder. It asks no implementation, but
accepts the same arguments as generate, so that one script can pass them to both.`,
		Args: cobra.MinimumNArgs(1),
		RunE: w.run(func(cmd *cobra.Command, checkout *generator.Checkout, ids []string) error {
			next := "Make the change, then run generate and freeze."
			if !w.isFolder() {
				next = "Make the change, then run: make vectors && canoncheck freeze"
				ids = cmd.Flags().Args() // here "--" only ends the flags
			}
			if len(ids) == 0 {
				return errors.New("name the vectors to thaw, before --")
			}
			if err := checkout.Thaw(cmd.Context(), reason, ids...); err != nil {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), verbLines("thawed", ids)+next)
			return err
		}),
	}
	w.addFlags(command)
	command.Flags().StringVar(&reason, "reason", "", "why the vectors must change (required)")
	cobra.CheckErr(command.MarkFlagRequired("reason"))
	return command
}
