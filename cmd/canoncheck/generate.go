package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/generator"
)

func init() { commands = append(commands, generateCommand) }

func generateCommand() *cobra.Command {
	var check bool
	command := &cobra.Command{
		Use:   "generate",
		Short: "Write the outputs of the draft vectors in this checkout",
		Long: `Write the outputs of the draft vectors in this checkout, from their inputs.

It writes all or nothing, and never changes or removes a frozen output.
The outputs come from this program's reference: "make vectors" rebuilds it first.`,
		Args: cobra.NoArgs,
		RunE: inCheckout(func(cmd *cobra.Command, checkout *generator.Checkout, _ []string) error {
			generate := checkout.Generate
			if check {
				generate = checkout.Check
			}
			generated, err := generate(cmd.Context())
			if err != nil {
				return err
			}
			report := verbLines("wrote", generated.Written) + verbLines("removed", generated.Removed) +
				fmt.Sprintf("Up to date: %d frozen, %d in draft.\n", generated.Vectors-len(generated.Drafts), len(generated.Drafts))
			if len(generated.Drafts) > 0 {
				report += "Read the outputs of the drafts, then run: canoncheck freeze\n"
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), report)
			return err
		}),
	}
	command.Flags().BoolVar(&check, "check", false, "write nothing, and exit 1 if anything is out of date")
	return command
}

// inCheckout runs a maintainer's command on the checkout that the current folder is in.
func inCheckout(run func(*cobra.Command, *generator.Checkout, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		checkout, err := generator.Open(".")
		if err != nil {
			return err
		}
		if err = run(cmd, checkout, args); errors.Is(err, generator.ErrRefused) {
			return exitError{exitNo, err}
		}
		return err
	}
}

// verbLines returns a line for each name, which starts with the verb.
func verbLines(verb string, names []string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString(verb + " " + name + "\n")
	}
	return text.String()
}
