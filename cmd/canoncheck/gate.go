package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/generator"
)

func gateCommand() *cobra.Command {
	var w workplace
	var base string
	command := &cobra.Command{
		Use:   "gate --base REF [--vectors DIR -- CMD...]",
		Short: "Refuse a change that moves anything frozen",
		Long: `Compare the working tree with a git revision, and print a summary in Markdown.

What is frozen is read from that revision, so that editing the lock hides nothing.
New vectors and recorded thaws pass. The gate also checks this program's reference
against the vectors: "make gate" rebuilds it first.

With --vectors it works on a bare folder in any repository, whose lock is DIR/frozen.lock.
There it tests CMD, your implementation. For the built-in reference, give "-- canoncheck serve".`,
		Example: `  canoncheck gate --base origin/main --vectors fixtures -- bun verifier.ts`,
		Args:    w.onlyAnImplementation,
		RunE: w.run(func(cmd *cobra.Command, checkout *generator.Checkout, _ []string) error {
			summary, verdict := checkout.Gate(cmd.Context(), base)
			_, err := fmt.Fprint(cmd.OutOrStdout(), summary)
			return errors.Join(verdict, err)
		}),
	}
	w.addFlags(command)
	command.Flags().StringVar(&base, "base", "", "the git revision to compare with (required)")
	cobra.CheckErr(command.MarkFlagRequired("base"))
	return command
}
