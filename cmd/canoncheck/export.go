package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/steps"
)

func init() { commands = append(commands, exportCommand) }

func exportCommand() *cobra.Command {
	var procedure procedureFlag
	command := &cobra.Command{
		Use:   "export DIR",
		Short: "Write the vectors, the features and index.json to a folder",
		Long: `Export writes the suite for other test frameworks. "run --vectors DIR" reads it back.

It updates an earlier export in DIR. If it would overwrite a file that it did not
write, or that was edited since, it writes nothing and exits 1.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export takes one argument, the folder to write to")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			suites, err := steps.SuitesFor(procedure.Version)
			if err != nil {
				return err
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
			_, err = fmt.Fprintf(command.OutOrStdout(), "Exported %d vectors to %s\n", count, args[0])
			return err
		},
	}
	procedure.add(command)
	return command
}
