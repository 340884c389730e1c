package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/generator"
)

func init() { commands = append(commands, thawCommand) }

func thawCommand() *cobra.Command {
	var reason string
	command := &cobra.Command{
		Use:   "thaw ID... --reason TEXT",
		Short: "Make frozen vectors drafts again",
		Long: `Make frozen vectors drafts again, and raise their revisions.

The reason stays in the lock, and the gate shows it in its summary.
Nothing thaws once the protocol is frozen.`,
		Args: cobra.MinimumNArgs(1),
		RunE: inCheckout(func(cmd *cobra.Command, checkout *generator.Checkout, ids []string) error {
			if err := checkout.Thaw(reason, ids...); err != nil {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), verbLines("thawed", ids)+"Make the change, then run: make vectors && canoncheck freeze")
			return err
		}),
	}
	command.Flags().StringVar(&reason, "reason", "", "why the vectors must change (required)")
	cobra.CheckErr(command.MarkFlagRequired("reason"))
	return command
}
