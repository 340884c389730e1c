// Command core tags the vectors that real pages depend on as @core in the
// feature. tools/README.md is its manual. Run it from the root of a checkout.
package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/command"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	mostVectors = 700
	featurePath = "features/" + vectors.Canonicalize + ".feature"
)

// coreGroups were authored to look like real pages. The other groups may not join,
// since their odd markup fails verifiers that are right on every real page.
var coreGroups = []string{"address", "entries", "everyday", "gaps", "pages", "ports", "scale", "web"}

// sparePages are the pages of web that give up their places to small vectors. Each known
// wrong verifier that fails one of them also fails another vector of the core.
var sparePages = strings.Fields(`
	blog-accented-1-0047 blog-accented-1-0438 blog-accented-1-0752 blog-cjk-1-0164 blog-cjk-1-0709 blog-latin-1-0216
	docs-accented-1-0279 docs-accented-1-0515 docs-cjk-1-0190 docs-latin-1-0082 docs-latin-1-0200 forum-arabic-1-0676
	landing-accented-1-0093 landing-accented-1-0316 landing-accented-1-0381 landing-cyrillic-1-0078 landing-cyrillic-1-0176
	landing-cyrillic-1-0549 landing-latin-1-0251 landing-latin-1-0546 landing-latin-1-0596 legacy-accented-1-0325
	news-cyrillic-1-0024 news-cyrillic-1-0560 news-latin-1-0101 news-latin-1-0167 news-latin-1-0225 news-latin-1-0291
	news-latin-1-0469 reference-latin-1-0572`)

func main() {
	root := &cobra.Command{Use: "core", Short: "Tag the vectors that real pages depend on as @core", Args: cobra.NoArgs}
	python := root.Flags().String("python", "python3", "a Python `program` that has html5lib")
	root.RunE = func(cmd *cobra.Command, _ []string) error { return retag(cmd.Context(), *python) }
	command.Main(root)
}

func retag(ctx context.Context, python string) error {
	suite, errSuite := measurement.Suite()
	hints, errHints := measurement.Hints()
	if err := errors.Join(errSuite, errHints); err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	candidates := slices.DeleteFunc(slices.Clone(suite.Vectors), func(v vectors.Vector) bool {
		return !slices.Contains(coreGroups, selection.Group(v)) || slices.Contains(sparePages, strings.TrimPrefix(v.ID, "web/"))
	})
	objections, err := objectionsTo(ctx, candidates, hints, python)
	if err != nil {
		return err
	}
	var core []string
	for _, v := range candidates {
		if objection := objections[v.ID]; objection != "" {
			fmt.Printf("%s is left out: %s\n", v.ID, objection)
		} else {
			core = append(core, v.ID)
		}
	}
	if err := check(core, hints); err != nil {
		return err
	}
	fmt.Printf("The core has %d vectors.\n", len(core))
	return atomicfile.Write(featurePath, []byte(tagged(string(suite.Feature), suite, core)))
}

// check refuses a core that is too large, or that passes a named mistake which changes a real page.
func check(core []string, hints hint.Record) (err error) {
	if len(core) > mostVectors {
		return fmt.Errorf("the core would have %d vectors, and may have %d", len(core), mostVectors)
	}
	failures := hints.Failures()
	for _, mistake := range slices.Sorted(maps.Keys(hints.Messages)) {
		caught := slices.ContainsFunc(failures[mistake], func(id string) bool { return slices.Contains(core, id) })
		if pages, counted := hints.RealPages.Changed[mistake]; !counted {
			err = errors.Join(err, fmt.Errorf("%s has not been tried on the real pages: run `make measure WHAT=mistakes`", mistake))
		} else if pages > 0 && !caught {
			err = errors.Join(err, fmt.Errorf("%s changes a real page, and passes the core: author a vector for it in the group gaps", mistake))
		}
	}
	return err
}
