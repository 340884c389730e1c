package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/internal/prose"
)

func exportCommand() *cobra.Command {
	var choice vectorChoice
	command := &cobra.Command{
		Use:   "export DIR [flags]",
		Short: "Write the vectors, the features and index.json to a folder",
		Long: `Export writes the suite, or the chosen part of it, for other test frameworks.
"run --vectors DIR" reads it back.

It updates an earlier export in DIR. If it would overwrite a file that it did not
write, or that was edited since, it writes nothing and exits 1.`,
		Example: "  canoncheck export --tags @core tests/canoncheck",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export takes one argument, the folder to write to")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			suites, chosen, err := choice.load()
			if err == nil {
				suites, err = export.Narrow(suites, chosen)
			}
			if err != nil {
				return err
			}
			if len(suites) == 0 {
				return errors.New("nothing selected: no vector matches. See: canoncheck list")
			}
			if err := export.Write(args[0], suites); errors.Is(err, export.ErrRefused) {
				return exitError{exitNo, err}
			} else if err != nil {
				return err
			}
			count := 0
			for _, suite := range suites {
				count += len(suite.Vectors)
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "Exported %s to %s\n", prose.Count(count, "vector"), args[0])
			return err
		},
	}
	choice.addSelection(command)
	return command
}
