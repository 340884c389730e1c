// Command agreement measures how often the reference gives the JavaScript stack's
// hashes. tools/README.md is its manual. Run it from the root of a checkout.
package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/command"
)

func main() {
	var keep, withStack bool
	var documents int
	var seed uint64
	root := &cobra.Command{Use: "agreement", Short: "Measure agreement with the JavaScript stack"}
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	cobra.CheckErr(err)
	root.PersistentFlags().BoolVar(&keep, "record", false, "keep the figures for the docs")

	pages := &cobra.Command{
		Use: "pages DIR", Short: "Count the real pages in DIR that the reference and the stock libraries get right", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return measurePages(cmd.Context(), cmd.OutOrStdout(), procedure, args[0], withStack, keep)
		},
	}
	pages.Flags().BoolVar(&withStack, "stack", false, "also ask the JavaScript stack, to confirm the manifest's hashes")
	generated := &cobra.Command{
		Use: "generated", Short: "Compare the reference with the stack on generated documents", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return measureGenerated(cmd.Context(), cmd.OutOrStdout(), procedure, max(documents, 1), seed, keep)
		},
	}
	generated.Flags().IntVar(&documents, "documents", 20000, "how many documents")
	generated.Flags().Uint64Var(&seed, "seed", 1, "their seed")
	root.AddCommand(pages, generated)
	command.Main(root)
}

// newStack is patient, so that a loaded machine changes no result.
func newStack() *adapter.Process {
	return &adapter.Process{Command: []string{"reference/javascript/run"}, Timeout: 5 * time.Minute}
}
