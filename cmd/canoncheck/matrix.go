package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/matrix"
	"github.com/canoncheck/canoncheck/internal/outputs"
)

func matrixCommand() *cobra.Command {
	var reports outputs.Flags[*matrix.Matrix]
	command := &cobra.Command{
		Use:   "matrix REPORT.json... [flags]",
		Short: "Set saved reports side by side",
		Long: `Matrix shows how each verifier does at each stage and clause, from the JSON
reports of their runs. It exits 0 whatever their verdicts are.`,
		Example: `  canoncheck run -o mine.json -- ./my-verifier
  canoncheck run -o stock.json -- canoncheck serve --engine stock
  canoncheck matrix mine.json stock.json -o matrix.html`,
		RunE: func(command *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("name one or more JSON reports, as `canoncheck run -o report.json` writes them")
			}
			var result *matrix.Matrix
			err := reports.Plan(files...)
			if err == nil {
				result, err = matrix.Read(files)
			}
			if err != nil {
				reports.Retract(matrix.Failed(err))
				return err
			}
			return reports.Write(command.OutOrStdout(), result, matrix.Failed)
		},
	}
	reports.Add(command, matrix.Formats)
	return command
}
