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
	"github.com/canoncheck/canoncheck/tools/realpages"
	"github.com/canoncheck/canoncheck/tools/record"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	mostVectors = 500
	featurePath = "features/" + vectors.Canonicalize + ".feature"
)

// ordinaryGroups were written to look like real pages. All of theirs that are eligible are in the core.
var ordinaryGroups = []string{"everyday", "pages", "web"}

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
	suite, errSuite := record.Suite()
	hints, errHints := record.Hints()
	if err := errors.Join(errSuite, errHints); err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	basis, err := record.BasisOf(suite, "reference/v1", realpages.Manifest)
	if err != nil {
		return err
	}
	c, err := start(ctx, out, suite, hints, o.python)
	if err != nil {
		return err
	}
	figures := map[string]any{"ordinary": len(c.Core)}
	// This step comes first, since it holds out pages that the others use.
	if figures["reference"], err = c.ask(ctx, "go", "run", "./tools/mutate", "core", o.pages, o.morePages); err != nil {
		return err
	}
	figures["mistakes"] = c.coverMistakes(hints)
	if figures["stack"], err = c.ask(ctx, bun, "tools/mutatestack/main.ts", "--core", "--pages", o.pages); err != nil {
		return err
	}
	switch {
	case len(c.missed) > 0:
		return fmt.Errorf("these change a real page, and no eligible vector catches them. Author one for each:\n%s", strings.Join(c.missed, "\n"))
	case len(c.Core) > mostVectors:
		return fmt.Errorf("the core would have %d vectors, and may have %d", len(c.Core), mostVectors)
	}
	figures["vectors"] = len(c.Core)
	if err := atomicfile.Write(featurePath, []byte(tagged(string(suite.Feature), suite, c.Core))); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "The core has %d vectors.\n", len(c.Core))
	return errors.Join(err, record.Record{Command: "make core", MeasuredOn: basis, Figures: figures}.Write("tools/core/core"+record.Suffix))
}

// start finds the eligible vectors, and takes the ordinary ones among them.
func start(ctx context.Context, out io.Writer, suite *vectors.Suite, hints hint.Record, python string) (*choice, error) {
	objections, err := objectionsTo(ctx, suite.Vectors, hints, python)
	if err != nil {
		return nil, err
	}
	c := &choice{}
	bySize := slices.SortedStableFunc(slices.Values(suite.Vectors), func(a, b vectors.Vector) int { return len(a.Input) - len(b.Input) })
	for _, v := range bySize {
		objection, isOrdinary := objections[v.ID], slices.Contains(ordinaryGroups, selection.Group(v))
		switch {
		case objection == "" && isOrdinary:
			c.Core = append(c.Core, v.ID)
		case objection == "":
			c.Eligible = append(c.Eligible, v.ID)
		case isOrdinary:
			if _, err := fmt.Fprintf(out, "%s is left out: %s\n", v.ID, objection); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}
