// Command core chooses the vectors that real pages depend on, and tags them @core in the
// feature. docs/core.md is its manual. Run it from the root of a checkout.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	mostVectors = 500
	featurePath = "features/" + vectors.Canonicalize + ".feature"
)

// ordinaryGroups were authored to look like real pages. The core starts from their eligible vectors.
var ordinaryGroups = []string{"everyday", "pages", "web"}

// gapGroup holds the vectors authored for wrong verifiers that pass those. The other groups
// may not join, since their odd markup fails verifiers that are right on every real page.
const gapGroup = "gaps"

type options struct{ pages, morePages, python string }

func main() {
	var o options
	root := &cobra.Command{
		Use: "core --pages DIR --more-pages DIR", Short: "Choose the core, and tag it in " + featurePath,
		Args: cobra.NoArgs, SilenceUsage: true, SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error { return rebuild(cmd.Context(), cmd.OutOrStdout(), o) },
	}
	flags := root.Flags()
	flags.StringVar(&o.pages, "pages", "", "the `folder` of the real pages")
	flags.StringVar(&o.morePages, "more-pages", "", "a `folder` of further pages, for the mutants in Go")
	flags.StringVar(&o.python, "python", "python3", "a Python `program` that has html5lib")
	cobra.CheckErr(errors.Join(root.MarkFlagRequired("pages"), root.MarkFlagRequired("more-pages")))

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := root.ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "core:", err)
		os.Exit(1)
	}
}

func rebuild(ctx context.Context, out io.Writer, o options) error {
	suite, errSuite := measurement.Suite()
	hints, errHints := measurement.Hints()
	if err := errors.Join(errSuite, errHints); err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	c, err := start(ctx, out, suite, hints, o.python)
	if err != nil {
		return err
	}
	figures := map[string]any{"gaps": len(c.Eligible)}
	// This step comes first, since it holds out pages that the others use.
	if figures["reference"], err = c.ask(ctx, "go", "run", "./tools/mutate", "core", o.pages, o.morePages); err != nil {
		return err
	}
	if figures["mistakes"], err = c.coverMistakes(hints); err != nil {
		return err
	}
	if figures["stack"], err = c.ask(ctx, bun, "tools/mutatestack/main.ts", "--core", "--pages", o.pages); err != nil {
		return err
	}
	// The rest of the gaps were held back only to keep the held-out pages out of the choice.
	c.Core = slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Core, c.Eligible))))
	switch {
	case len(c.missed) > 0:
		return fmt.Errorf("these change a real page, and pass the core. Author a vector in the group %s for each:\n%s", gapGroup, strings.Join(c.missed, "\n"))
	case len(c.Core) > mostVectors:
		return fmt.Errorf("the core would have %d vectors, and may have %d", len(c.Core), mostVectors)
	}
	figures["vectors"] = len(c.Core)
	if err := atomicfile.Write(featurePath, []byte(tagged(string(suite.Feature), suite, c.Core))); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "The core has %d vectors.\n", len(c.Core))
	return errors.Join(err, measurement.Save("core", figures))
}

// start takes the eligible ordinary vectors, and holds the gaps ready.
func start(ctx context.Context, out io.Writer, suite *vectors.Suite, hints hint.Record, python string) (*choice, error) {
	candidates := slices.DeleteFunc(slices.Clone(suite.Vectors), func(v vectors.Vector) bool {
		return selection.Group(v) != gapGroup && !slices.Contains(ordinaryGroups, selection.Group(v))
	})
	objections, err := objectionsTo(ctx, candidates, hints, python)
	if err != nil {
		return nil, err
	}
	c := &choice{}
	for _, v := range candidates {
		switch {
		case objections[v.ID] != "":
			if _, err := fmt.Fprintf(out, "%s is left out: %s\n", v.ID, objections[v.ID]); err != nil {
				return nil, err
			}
		case selection.Group(v) == gapGroup:
			c.Eligible = append(c.Eligible, v.ID)
		default:
			c.Core = append(c.Core, v.ID)
		}
	}
	return c, nil
}
