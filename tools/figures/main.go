// Command figures writes the measured figures into the README and the docs, from
// the measurements. tools/README.md is its manual. Run it from the root of a checkout.
package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/command"
)

func main() {
	var check bool
	root := &cobra.Command{
		Use: "figures", Short: "Write the figures of the measurements into the README and the docs",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return run(check) },
	}
	root.Flags().BoolVar(&check, "check", false, "write nothing, and fail if a page is out of date")
	command.Main(root)
}

func run(check bool) error {
	figures, err := gather()
	if err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	changed, err := renderPages(figures)
	if err != nil {
		return err
	}
	if check && len(changed) > 0 {
		return fmt.Errorf("%s does not show the measured figures: run `make measurements`", changed[0].Path)
	}
	return atomicfile.WriteAll(changed...)
}
