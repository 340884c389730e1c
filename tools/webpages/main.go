// Command webpages writes generated pages to a folder, for the mutants of the stack to be tried on.
// DIR/NAME.html is meant for the URL https://example.org/docs/NAME.html.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

func main() {
	if err := newCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "webpages:", err)
		os.Exit(2)
	}
}

func newCommand() *cobra.Command {
	var seed, count uint64
	var out string
	command := &cobra.Command{
		Use:           "webpages --out DIR",
		Short:         "Write generated pages as DIR/NAME.html, each for the URL https://example.org/docs/NAME.html",
		Args:          cobra.NoArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          func(*cobra.Command, []string) error { return write(out, seed, count) },
	}
	command.Flags().Uint64Var(&seed, "seed", 1, "the seed of the pages")
	command.Flags().Uint64Var(&count, "count", 100, "write this many pages")
	command.Flags().StringVar(&out, "out", "", "the `folder` to write to")
	return command
}

func write(folder string, seed, count uint64) error {
	if folder == "" {
		return errors.New("name a folder for the pages with --out")
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for index := range count {
		page := webpage.New(seed, index)
		if err := atomicfile.Write(filepath.Join(folder, page.Name+".html"), page.Body); err != nil {
			return err
		}
	}
	return nil
}
