// Command webpages writes generated pages to a folder, for the mutants of the stack to be tried on.
// DIR/NAME.html is meant for the URL https://example.org/docs/NAME.html.
package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
	"github.com/canoncheck/canoncheck/tools/command"
)

func main() { command.Main(newCommand()) }

func newCommand() *cobra.Command {
	var seed, count uint64
	var out string
	root := &cobra.Command{
		Use:   "webpages --out DIR",
		Short: "Write generated pages as DIR/NAME.html, each for the URL https://example.org/docs/NAME.html",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return write(cmd.Context(), out, seed, count) },
	}
	root.Flags().Uint64Var(&seed, "seed", 1, "the seed of the pages")
	root.Flags().Uint64Var(&count, "count", 100, "write this many pages")
	root.Flags().StringVar(&out, "out", "", "the `folder` to write to")
	return root
}

func write(ctx context.Context, folder string, seed, count uint64) error {
	if folder == "" {
		return errors.New("name a folder for the pages with --out")
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for index := uint64(0); index < count && ctx.Err() == nil; index++ {
		page := webpage.New(seed, index)
		if err := atomicfile.Write(filepath.Join(folder, page.Name+".html"), page.Body); err != nil {
			return err
		}
	}
	return ctx.Err()
}
