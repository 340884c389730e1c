package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare"
	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/vectors"
)

type compareFlags struct {
	procedure                     procedureFlag
	reports                       outputs.Flags[compare.Report]
	pages, baseURL, manifest, url string
	store                         string
	warcs                         []string
	failFast                      bool
	random                        int
	seed, index                   uint64
	shard, out                    string
	verifier                      verifierFlags
	shrinkEach, shrinkTotal       time.Duration
}

func compareCommand() *cobra.Command {
	var f compareFlags
	command := &cobra.Command{
		Use:   "compare (--pages DIR | --store DIR | --warc FILE | --random N) -- CMD...",
		Short: "Test a verifier against the reference on real or generated pages",
		Long: `Send pages to the verifier CMD and to the reference, and compare the outcome and both hashes.
Each difference is shrunk to a small input, saved, and grouped with those like it.
The report opens with the number of pages whose hashes would move if CMD took over.

Exit 0 if all agree, 1 if any does not, 2 if nothing was compared.`,
		Example: `  canoncheck compare --random 10000 --seed 7 -- ./my-verifier
  canoncheck compare --pages crawl --base-url https://example.org/ -- ./my-verifier
  canoncheck compare --pages crawl --manifest urls.tsv --shard 2/4 -- ./my-verifier
  canoncheck compare --store snapshots --output summary.md -- ./upgraded-verifier`,
		RunE: func(command *cobra.Command, verifier []string) error {
			options, err := f.plan(command, verifier)
			if err != nil {
				options.Source.Close()
				f.reports.Retract(compare.Unstarted(f.procedure.Version, verifier).Report().Failed(err))
				return err
			}
			defer options.Source.Close()
			return f.run(command, options)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.pages, "pages", "", "compare each HTML and Markdown file under `DIR`, or one file")
	flags.StringVar(&f.baseURL, "base-url", vectors.DefaultBaseURL, "a page's URL is this `URL` plus its path under DIR")
	flags.StringVar(&f.manifest, "manifest", "", "take the pages from `FILE`: on each line a path under DIR, a tab and a URL")
	flags.StringVar(&f.url, "url", "", "give every page this `URL`")
	flags.StringVar(&f.store, "store", "", "compare each HTML and Markdown page in the snapshot store `DIR`")
	flags.StringArrayVar(&f.warcs, "warc", nil, "compare each HTML and Markdown page in `FILE`, a WARC or a WACZ; may be repeated")
	flags.IntVar(&f.random, "random", 0, "compare `N` generated documents")
	flags.Uint64Var(&f.seed, "seed", 1, "the `number` that decides the documents")
	flags.Uint64Var(&f.index, "index", 0, "start at the seed's document `I`; with --random 1, replay it alone")
	flags.StringVar(&f.shard, "shard", "1/1", "compare only part `I/N`, with I from 1 to N")
	flags.BoolVar(&f.failFast, "fail-fast", false, "stop after the first difference")
	// A verifier can need gigabytes, so a large machine does not get one for each core unasked.
	flags.IntVarP(&f.verifier.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), 4), "run `N` copies of the verifier")
	flags.DurationVar(&f.verifier.timeout, "timeout", time.Minute, "how long either side may take for one page")
	flags.DurationVar(&f.shrinkEach, "shrink-time", 30*time.Second, "how long to shrink one difference; 0 not to shrink")
	flags.DurationVar(&f.shrinkTotal, "shrink-total", 10*time.Minute, "how long to shrink in all, summed over the jobs")
	flags.StringVar(&f.out, "out", "canoncheck-findings", "save findings under `DIR`; \"\" to save none")
	f.reports.Add(command, compare.Formats)
	f.procedure.add(command)
	command.MarkFlagsMutuallyExclusive("random", "pages", "store", "warc")
	command.MarkFlagsMutuallyExclusive("random", "store", "warc", "base-url", "manifest", "url")
	command.MarkFlagsMutuallyExclusive("pages", "store", "warc", "seed")
	command.MarkFlagsMutuallyExclusive("pages", "store", "warc", "index")
	return command
}

func (f *compareFlags) check(command *cobra.Command, verifier []string) error {
	switch {
	case command.ArgsLenAtDash() != 0 || len(verifier) == 0:
		return errors.New(`the verifier's command, and nothing else, follows "--": canoncheck compare --random 100 -- ./my-verifier`)
	case f.pages == "" && f.store == "" && f.warcs == nil && f.random < 1:
		return errors.New("nothing to compare: give --pages DIR, --store DIR, --warc FILE, or --random N with N at least 1")
	case f.index > math.MaxUint64-uint64(f.random):
		return errors.New("--index is too large")
	case f.verifier.timeout <= 0:
		return errors.New("--timeout must be more than 0")
	case f.shrinkEach < 0 || f.shrinkTotal < 0:
		return errors.New("--shrink-time and --shrink-total cannot be negative")
	}
	return cmp.Or(f.verifier.check(verifier), compare.CheckURL(cmp.Or(f.url, f.baseURL)))
}

func (f *compareFlags) source(command *cobra.Command) (compare.Source, error) {
	if archive.IsFile(f.pages) {
		if cmp.Or(f.url, f.manifest) != "" || command.Flag("base-url").Changed {
			return compare.Source{}, errors.New("the pages in an archive have their own URLs: leave out --url, --base-url and --manifest")
		}
		f.warcs = []string{f.pages}
	}
	if f.warcs != nil || f.store != "" {
		return compare.Stored(command.Context(), f.warcs, f.store)
	}
	if f.pages == "" {
		suite, err := vectors.Embedded(f.procedure.Suite)
		if err != nil {
			return compare.Source{}, err
		}
		return compare.Generated(docgen.New(suite.Vectors), f.seed, f.index, f.random), nil
	}
	files, err := compare.Files(f.pages, func(name string) string { return cmp.Or(f.url, pageurl.Join(f.baseURL, name)) }, f.out)
	if err != nil || f.manifest == "" {
		return files, err
	}
	listed, err := compare.Manifest(f.pages, f.manifest)
	if err != nil {
		return listed, err
	}
	if shared := files.SharedWith(listed); shared < files.Size {
		command.PrintErrf("canoncheck: the manifest lists %d of the %d pages under %s; only those are compared\n", shared, files.Size, safetext.Line(f.pages))
	}
	return listed, nil
}

// plan refuses all that it can before any verifier starts.
func (f *compareFlags) plan(command *cobra.Command, verifier []string) (options compare.Options, err error) {
	reports := f.reports.Paths()
	inputs := slices.Concat(filesAmong(verifier), f.warcs, []string{f.manifest}, compare.InPages(f.pages, f.manifest, reports), stored.InStore(f.store, reports))
	if err := cmp.Or(f.reports.Plan(inputs...), f.check(command, verifier), f.procedure.find()); err != nil {
		return options, err
	}
	options = compare.Options{
		Procedure: f.procedure.Procedure, Reference: adapter.Reference(), Timeout: f.verifier.timeout,
		Store:      compare.Store{Folder: f.out, Program: os.Args[0], Command: verifier},
		ShrinkEach: f.shrinkEach, ShrinkTotal: f.shrinkTotal, FailFast: f.failFast,
	}
	if options.Shard, err = compare.ParseShard(f.shard); err != nil {
		return options, err
	}
	if options.Source, err = f.source(command); err != nil {
		return options, err
	}
	switch size := options.Source.Size; {
	case size == 0 && f.warcs != nil:
		err = errors.New("nothing to compare: the archives have no HTML or Markdown page")
	case size == 0 && f.store != "":
		err = fmt.Errorf("nothing to compare: the store %s has no snapshot of an HTML or Markdown page", f.store)
	case size == 0:
		err = fmt.Errorf("nothing to compare: %s has no HTML or Markdown file. A snapshot store goes after --store", cmp.Or(f.manifest, f.pages))
	case options.Shard.Size(size) == 0:
		err = fmt.Errorf("nothing to compare: shard %s of %d inputs is empty", f.shard, size)
	}
	if err != nil {
		err = errors.New(strings.Join(append([]string{err.Error()}, options.Source.Notes()...), ". "))
	}
	return options, err
}

func (f *compareFlags) run(command *cobra.Command, options compare.Options) error {
	total := options.Shard.Size(options.Source.Size)
	bar := progressBar(total, "")
	options.Done = func() { _ = bar.Add(1) }
	ctx, stop := interruptible(command.Context())
	defer stop()
	f.verifier.jobs = min(f.verifier.jobs, total)
	verifiers, closeAll := f.verifier.open(ctx, options.Store.Command)
	options.Verifiers = verifiers
	summary, stopped := compare.Run(ctx, options)
	closeAll()
	_ = bar.Finish()

	// What was found is reported, also when an error cut the run short.
	report := summary.Report()
	if err := f.reports.Write(command.OutOrStdout(), report, report.Failed); err != nil {
		return errors.Join(stopped, err)
	}
	if report.ExitCode != 0 {
		return exitError{report.ExitCode, stopped}
	}
	return nil
}
