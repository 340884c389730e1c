// Command mutate measures how well the vectors pin reference/v1, by mutation
// testing and by statement coverage. tools/README.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// Paths in the checkout, whose root must be the current folder.
const (
	subject         = "reference/v1"
	workerPackage   = "./tools/mutate/worker"
	survivorsFolder = "tools/mutate/survivors"
	cacheFolder     = ".cache/mutate"
)

// errNotMet ends a run whose report has said what is wrong.
var errNotMet = errors.New("the vectors do not pin the reference")

type options struct {
	jobs, generated, batch   int
	seed                     uint64
	fresh, all, record, core bool
	pages, baseline, prefix  string
	only, cache              string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := newCommand().ExecuteContext(ctx)
	stop()
	if errors.Is(err, errNotMet) {
		os.Exit(1)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(2)
	}
}

func newCommand() *cobra.Command {
	o := options{cache: cacheFolder}
	root := &cobra.Command{
		Use:           "mutate [FILE|PACKAGE...]",
		Short:         "Run the mutants of " + subject + " against the vectors",
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			selected, err := selectFiles(args)
			if err != nil {
				return err
			}
			switch {
			case o.jobs < 1 || o.batch < 1:
				return errors.New("--jobs and --batch must be at least 1")
			case o.core && o.pages == "":
				return errors.New("--core needs the real pages: name their folder with --pages")
			case o.only != "" && (!o.core || o.record || o.only != logicFamily && o.only != sizeFamily):
				return errors.New("--only takes logic or size, with --core and without --record")
			case o.core && !cmd.Flags().Changed("batch"):
				o.batch = coreBatch
			}
			return mutate(cmd.Context(), cmd.OutOrStdout(), selected, o)
		},
	}
	flags := root.Flags()
	flags.IntVar(&o.jobs, "jobs", runtime.NumCPU(), "run this many mutants at once")
	flags.BoolVar(&o.fresh, "fresh", false, "do not resume from earlier results")
	flags.BoolVar(&o.all, "all", false, "list the explained survivors too")
	flags.StringVar(&o.pages, "pages", "", "try the survivors on the real pages in this `folder`")
	flags.BoolVar(&o.core, "core", false, "list the mutants, of logic and of size, that pass the core and change one of --pages")
	flags.StringVar(&o.only, "only", "", "with --core, run one `family` of mutants: logic or size")
	flags.IntVar(&o.batch, "batch", 16, "switch on this many survivors at once for pages and generated documents")
	flags.StringVar(&o.baseline, "baseline", "", "also count what the vectors of this bare `folder` kill")
	flags.StringVar(&o.prefix, "base-url", "", "the `URL` before each file name of --baseline")
	root.PersistentFlags().BoolVar(&o.record, "record", false, "keep the figures for the docs")
	root.PersistentPreRunE = func(_ *cobra.Command, args []string) error {
		if o.record && len(args) > 0 {
			return errors.New("--record measures the whole reference, so name no file or package")
		}
		return nil
	}
	root.PersistentFlags().IntVar(&o.generated, "generated", 0, "use this many generated documents")
	root.PersistentFlags().Uint64Var(&o.seed, "seed", 1, "the seed of the generated documents")
	root.AddCommand(&cobra.Command{
		Use:   "cover [FILE|PACKAGE...]",
		Short: "Measure statement coverage by the vectors alone, and list what named files miss",
		RunE: func(cmd *cobra.Command, args []string) error {
			selected, err := selectFiles(args)
			if err != nil {
				return err
			}
			return measureCoverage(cmd.Context(), cmd.OutOrStdout(), selected, o)
		},
	})
	root.AddCommand(&cobra.Command{
		Use:   "footprints",
		Short: "Record which vectors fail when each clause is broken, for the causes that run names",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := selectFiles(nil)
			if err != nil {
				return err
			}
			return recordFootprints(cmd.Context(), all, o)
		},
	})
	root.CompletionOptions.DisableDefaultCmd = true
	return root
}

// coreBatch is larger than the usual batch, since thousands of mutants pass the core and few change a page.
const coreBatch = 64

// selection is the source files of the subject, by absolute path.
type selection struct {
	all, chosen []string
}

func (s selection) has(path string) bool { return slices.Contains(s.chosen, path) }

// selectFiles finds the files that each argument names: by the end of their
// path, or of their folder's. No argument names them all.
func selectFiles(args []string) (selection, error) {
	var s selection
	root, err := filepath.Abs(subject)
	if err != nil {
		return s, err
	}
	err = filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return filepath.SkipDir
		}
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			s.all = append(s.all, path)
		}
		return err
	})
	if err != nil {
		return s, fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	if len(args) == 0 {
		s.chosen = s.all
	}
	for _, arg := range args {
		end, before := string(filepath.Separator)+filepath.Clean(arg), len(s.chosen)
		for _, path := range s.all {
			if strings.HasSuffix(path, end) || strings.HasSuffix(filepath.Dir(path), end) {
				s.chosen = append(s.chosen, path)
			}
		}
		if len(s.chosen) == before {
			return s, fmt.Errorf("%s is no file or package of %s", arg, subject)
		}
	}
	return s, nil
}

// packageOf names a file's package, which is also the name of its file of explanations.
func packageOf(path string) string { return filepath.Base(filepath.Dir(path)) }

// shortPath is the package and the file name.
func shortPath(path string) string { return packageOf(path) + "/" + filepath.Base(path) }
