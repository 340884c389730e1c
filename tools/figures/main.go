// Command figures writes the measured figures into the README and the docs, from
// the records. docs/records.md is its manual. Run it from the root of a checkout.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/record"
)

func main() {
	var check bool
	root := &cobra.Command{
		Use: "figures", Short: "Write the figures of the records into the README and the docs",
		Args: cobra.NoArgs, SilenceUsage: true, SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd.OutOrStdout(), check) },
	}
	root.Flags().BoolVar(&check, "check", false, "write nothing, and fail if a page or a quick record is out of date")
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(&cobra.Command{
		Use: "basis PATH...", Short: `Print "measuredOn" for these sources and the vectors, for a tool that is not in Go`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, sources []string) error { return printBasis(cmd.OutOrStdout(), sources) },
	})
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "figures:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, check bool) error {
	suite, err := record.Suite()
	if err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	records, err := readRecords()
	if err != nil {
		return err
	}
	notes, problems, err := outdated(records, suite)
	if err != nil {
		return err
	}
	figures, err := gather(records, suite)
	if err != nil {
		return err
	}
	changed, err := renderPages(records, figures)
	if err != nil {
		return err
	}
	for _, page := range changed {
		if check {
			problems = append(problems, fmt.Errorf("%s does not show the recorded figures: run `make records`", page.Path))
		} else {
			notes += "wrote " + page.Path + "\n"
		}
	}
	if !check {
		if err := atomicfile.WriteAll(changed...); err != nil {
			return err
		}
	}
	_, err = io.WriteString(out, notes)
	return errors.Join(append(problems, err)...)
}

func printBasis(out io.Writer, sources []string) error {
	suite, err := record.Suite()
	if err != nil {
		return err
	}
	basis, err := record.BasisOf(suite, sources...)
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(basis)
}
