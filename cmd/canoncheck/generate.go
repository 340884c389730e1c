package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/generator"
	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

func generateCommand() *cobra.Command {
	var w workplace
	var check bool
	command := &cobra.Command{
		Use:   "generate [--vectors DIR [-- CMD...]]",
		Short: "Write the outputs of the draft vectors",
		Long: `Write the outputs of the draft vectors in this checkout, from their inputs.

It writes all or nothing, and never changes or removes a frozen output.
The outputs come from this program's reference: "make vectors" rebuilds it first.` + workplaceHelp + `
An output that is there already and differs is refused, unless its vector was thawed.`,
		Example: `  canoncheck generate --vectors fixtures --base-url https://example.org/fixtures/ -- bun verifier.ts`,
		Args:    w.onlyAnImplementation,
		RunE: w.run(func(cmd *cobra.Command, checkout *generator.Checkout, _ []string) error {
			generate := checkout.Generate
			if check {
				generate = checkout.Check
			}
			generated, err := generate(cmd.Context())
			if err != nil {
				return err
			}
			var report strings.Builder
			for _, file := range generated.Written {
				report.WriteString("wrote " + file + generated.Differences[file] + "\n")
			}
			report.WriteString(verbLines("removed", generated.Removed) + verbLines("passed over", generated.PassedOver))
			if w.isFolder() && w.folder.BaseURL == "" {
				fmt.Fprintf(&report, "No --base-url was given, so each URL is %s and then the file's name, unless the lock has it.\n", safetext.Line(pageurl.Join(generated.BaseURL, "")))
			}
			fmt.Fprintf(&report, "Up to date: %d frozen, %d in draft.\n", generated.Vectors-len(generated.Drafts), len(generated.Drafts))
			if len(generated.Drafts) > 0 && w.isFolder() {
				report.WriteString("Read the outputs of the drafts, then run freeze with the same folder, base URL and command.\n")
			} else if len(generated.Drafts) > 0 {
				report.WriteString("Read the outputs of the drafts, then run: canoncheck freeze\n")
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), report.String())
			return err
		}),
	}
	w.addFlags(command)
	command.Flags().BoolVar(&check, "check", false, "write nothing, and exit 1 if anything is out of date")
	command.Flags().BoolVar(&w.folder.Replace, "replace", false, "in a bare folder, replace differing outputs that were never frozen")
	return command
}
