package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/reference/stock"
)

func serveCommand() *cobra.Command {
	var engine string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Be a verifier: answer the adapter protocol on stdin and stdout",
		Long: `Serve answers adapter requests, one JSON object per line, until its input ends.

The stock engine is go-readability with html-to-markdown, as they come. It is
known to be wrong, and shows what a failing run looks like.`,
		Example: "  canoncheck run -- canoncheck serve --engine stock",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			verifier, ok := map[string]adapter.Verifier{
				"reference": adapter.Reference(),
				"stock":     adapter.Func("canoncheck-stock", version.Number, stock.Canonicalize),
			}[engine]
			if !ok {
				return fmt.Errorf("unknown engine %q: want reference or stock", engine)
			}
			return adapter.Serve(command.Context(), verifier, command.InOrStdin(), command.OutOrStdout())
		},
	}
	command.Flags().StringVar(&engine, "engine", "reference", "the `NAME` of the implementation: reference or stock")
	completeFlag(command, "engine", "reference", "stock")
	return command
}
