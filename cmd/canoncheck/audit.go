package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/audit"
	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/compare"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

type auditFlags struct {
	files, warcs       []string
	chain              chainFlags
	fromBlock, toBlock uint64
	store, shard       string
	fetch              bool
	rate               float64
	allowedFailures    int
	fetching           fetchFlags
	verifier           verifierFlags
	strict, verbose    bool
	reports            outputs.Flags[*report.Report]
}

func auditCommand() *cobra.Command {
	var f auditFlags
	command := &cobra.Command{
		Use:   "audit [--attestations FILE]... [--chain NAME] [--rpc URL] (--warc FILE | --store DIR | --fetch)... [-- CMD...]",
		Short: "Check many attestations against their pages",
		Long: `Give each attestation a finding, and sum them up by finding, attester and host.

The records come from files, or from a chain, or are chosen by files and looked up on a chain.
No chain is contacted unless --chain or --rpc names one. The pages come from archives, then from a
snapshot store, then from the web. The verifier CMD is asked about each contradicted record.

Exit 1 if a record is contradicted: its bytes match, and its contentHash does not.
Otherwise exit 2 if something could not be looked at, or nothing was verified, and else 0.`,
		Example: `  canoncheck audit --attestations records.jsonl --warc crawl.warc.gz
  canoncheck audit --chain base --attester "$address" --store snapshots --fetch -o audit.html
  canoncheck audit --rpc "$node" --warc crawl.wacz --shard 2/4 -o audit.json -- ./their-verifier`,
		RunE: f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.files, "attestations", nil, "take records or UIDs from `FILE`, or - for standard input; may be repeated")
	f.chain.add(command)
	flags.Uint64Var(&f.fromBlock, "from-block", 0, "list the chain's records from block `N` on (default: the schema's registration)")
	flags.Uint64Var(&f.toBlock, "to-block", 0, "list them up to and with block `N` (default: the latest)")
	flags.StringArrayVar(&f.warcs, "warc", nil, "take pages from `FILE`, a WARC or a WACZ; may be repeated")
	flags.StringVar(&f.store, "store", "", "take pages from the snapshot store `DIR`, and keep there what is fetched")
	flags.BoolVar(&f.fetch, "fetch", false, "fetch each page that no archive or store has")
	flags.Float64Var(&f.rate, "rate", 5, "send one host at most `N` requests a second")
	flags.IntVar(&f.allowedFailures, "allow-failed-fetches", 0, "count the audit complete although `N` fetches failed in a way that may pass")
	f.fetching.addForRecords(command)
	flags.StringVar(&f.shard, "shard", "1/1", "audit only part `I/N`, with I from 1 to N")
	flags.BoolVar(&f.strict, "strict", false, "exit 1 for any finding but verified")
	f.reports.Add(command, report.Formats)
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every record that is not verified")
	flags.IntVarP(&f.verifier.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), 4), "run at most `N` copies of CMD")
	flags.DurationVar(&f.verifier.timeout, "verifier-timeout", time.Minute, "how long CMD may take for one page")
	return command
}

func (a *auditFlags) check(command *cobra.Command, argv []string) error {
	dash, stdinAt := command.ArgsLenAtDash(), slices.Index(a.files, pagefile.Stdin)
	hasRange := command.Flag("from-block").Changed || command.Flag("to-block").Changed
	switch {
	case dash != 0 && len(argv) > 0:
		return fmt.Errorf("unexpected argument, %s: each file follows its own --attestations or --warc, and a verifier's command follows --", chain.Quote(argv[0]))
	case dash == 0 && len(argv) == 0:
		return errors.New("no command follows --")
	case len(a.files) == 0 && !a.chain.named():
		return errors.New("name the records: --attestations FILE, --chain NAME or --rpc URL")
	case len(a.warcs) == 0 && a.store == "" && !a.fetch:
		return errors.New("name the pages: --warc FILE, --store DIR or --fetch")
	case hasRange && len(a.files) > 0:
		return errors.New("--from-block and --to-block bound a listing of the chain, and with --attestations the files choose the records")
	case stdinAt >= 0 && slices.Contains(a.files[stdinAt+1:], pagefile.Stdin):
		return errors.New("standard input can be read only once")
	case !(a.rate >= minRate):
		return fmt.Errorf("--rate must be at least %v", minRate)
	case a.allowedFailures < 0:
		return errors.New("--allow-failed-fetches must be at least zero")
	case a.verifier.timeout <= 0:
		return errors.New("--verifier-timeout must be above zero")
	}
	return a.verifier.check(argv)
}

// minRate is one request in a thousand seconds.
const minRate = 0.001

func (a *auditFlags) run(command *cobra.Command, argv []string) error {
	// This part needs no tidying up, so that an interrupt still ends a wait for standard input.
	planErr := a.reports.Plan(slices.Concat(a.files, a.warcs, stored.InStore(a.store, a.reports.Paths()), filesAmong(argv))...)
	options, err := a.options(command)
	var files records.List
	if err = cmp.Or(planErr, err, a.check(command, argv)); err == nil {
		files, err = records.ReadFiles(a.files, command.InOrStdin())
	}
	if err != nil {
		a.reports.Retract(report.New(report.Audit{Outcome: audit.Outcome{Problems: []error{err}}}))
		return err
	}
	for _, warning := range files.Warnings { // at once, since the user may want to stop a long audit over one
		command.PrintErrln("canoncheck:", safetext.Line(warning))
	}

	ctx, stop := interruptible(command.Context())
	defer stop()
	all := report.Audit{Attesters: options.Rules.Attesters, Strict: a.strict, Verbose: a.verbose}
	if options.Shards > 1 {
		all.Shard = a.shard
	}
	all.Outcome = a.audit(ctx, files, options, argv)

	result := report.New(all)
	unwritten := a.reports.Write(command.OutOrStdout(), result, func(err error) *report.Report {
		failed := all
		failed.Problems, failed.Unwritten = append(failed.Problems, err), true
		return report.New(failed)
	})
	if err = errors.Join(append(all.Problems, unwritten)...); unwritten != nil || result.ExitCode == 0 {
		return err
	}
	return exitError{result.ExitCode, err}
}

func (a *auditFlags) options(command *cobra.Command) (audit.Options, error) {
	rules, rulesErr := a.chain.rules(command)
	shard, shardErr := compare.ParseShard(a.shard)
	fetching, fetchErr := a.fetching.asCrawler()
	options := audit.Options{
		Node: a.chain.node(a.fetching.Timeout), List: len(a.files) == 0, Shard: shard.Index, Shards: shard.Count, Rules: rules,
		Archives: a.warcs, Store: a.store, Limits: a.fetching.limits(), AllowedFailures: a.allowedFailures,
	}
	if command.Flag("from-block").Changed {
		options.FromBlock = &a.fromBlock
	}
	if command.Flag("to-block").Changed {
		options.ToBlock = &a.toBlock
	}
	if a.fetch {
		polite := &fetch.Polite{Options: fetching, Interval: time.Duration(float64(time.Second) / a.rate)}
		options.Fetch = func(ctx context.Context, url string) (snapshot.Snapshot, error) {
			return withRemedy(polite.Get(ctx, url))
		}
	}
	return options, cmp.Or(rulesErr, shardErr, fetchErr)
}

// audit gives the audit its verifiers, and a progress bar for each stage.
func (a *auditFlags) audit(ctx context.Context, files records.List, options audit.Options, argv []string) audit.Outcome {
	spareMemory(len(files.Records))
	if len(argv) > 0 {
		verifiers, closeAll := a.verifier.open(ctx, argv)
		defer closeAll()
		options.Verifiers, options.Command = verifiers, argv[0]
	}
	var shown string
	bar := progressBar(0, "")
	defer func() { _ = bar.Finish() }() // only a display
	options.Progress = func(stage string, done, total int) {
		if stage != shown {
			_ = bar.Finish()
			shown, bar = stage, progressBar(total, stage)
			if stage == audit.Lookups {
				spareMemory(total)
			}
		}
		_ = bar.Set(done)
	}
	return audit.Run(ctx, files, options)
}

// spareMemory is for so many records that they fill the heap. They stay to the end, so the collector's room to double would be wasted.
func spareMemory(records int) {
	const many, growthPercent = 30_000, 50
	if records >= many && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growthPercent)
	}
}
