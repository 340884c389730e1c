package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/audit"
	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/compare"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

func init() { commands = append(commands, auditCommand) }

type auditFlags struct {
	files, warcs       []string
	chain              chainFlags
	fromBlock, toBlock uint64
	store, shard       string
	fetch              bool
	rate               float64
	fetching           fetchFlags
	verifier           runVerifier
	strict, verbose    bool
	reports            outputs.Flags[*report.Report]
}

// auditRun is one audit under way.
type auditRun struct {
	*auditFlags
	command *cobra.Command
	options audit.Options
	outcome report.Audit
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
Otherwise exit 2 if the audit was cut short or verified nothing, and else 0.`,
		Example: `  canoncheck audit --attestations records.jsonl --warc crawl.warc.gz
  canoncheck audit --chain base --attester "$address" --store snapshots --fetch -o audit.html
  canoncheck audit --rpc "$node" --warc crawl.wacz --shard 2/4 -o audit.json -- ./their-verifier`,
		RunE: func(command *cobra.Command, argv []string) error {
			return (&auditRun{auditFlags: &f, command: command}).run(argv)
		},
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
	f.fetching.add(command)
	flags.StringVar(&f.shard, "shard", "1/1", "audit only part `I/N`, with I from 1 to N")
	flags.BoolVar(&f.strict, "strict", false, "exit 1 for any finding but verified")
	f.reports.Add(command, report.Formats)
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every record that is not verified")
	flags.IntVarP(&f.verifier.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), 4), "run at most `N` copies of CMD")
	flags.DurationVar(&f.verifier.timeout, "verifier-timeout", time.Minute, "how long CMD may take for one page")
	return command
}

func (a *auditRun) check(argv []string) error {
	dash, stdinAt := a.command.ArgsLenAtDash(), slices.Index(a.files, pagefile.Stdin)
	hasRange := a.command.Flag("from-block").Changed || a.command.Flag("to-block").Changed
	switch {
	case dash != 0 && len(argv) > 0:
		return fmt.Errorf("unexpected argument %.100q: each file follows its own --attestations or --warc, and a verifier's command follows --", argv[0])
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
	case a.verifier.timeout <= 0:
		return errors.New("--verifier-timeout must be above zero")
	}
	_, err := a.fetching.asCrawler()
	return cmp.Or(err, a.verifier.check(argv))
}

// minRate is one request in a thousand seconds.
const minRate = 0.001

func (a *auditRun) run(argv []string) error {
	shard, chosen, err := a.prepare(argv)
	if err != nil {
		a.reports.Retract(report.New(report.Audit{Problems: []error{err}}))
		return err
	}
	ctx, stop := interruptible(a.command.Context())
	defer stop()
	if err := a.execute(ctx, shard, chosen, argv); ctx.Err() == nil {
		a.cutShort(err)
	} else {
		a.cutShort(errors.New("interrupted"))
		if a.outcome.Results == nil {
			a.outcome.Results = make([]audit.Result, len(chosen)) // none was reached
		}
	}

	result := report.New(a.outcome)
	unwritten := a.reports.Write(a.command.OutOrStdout(), result, func(err error) *report.Report {
		failed := a.outcome
		failed.Problems, failed.Unwritten = append(failed.Problems, err), true
		return report.New(failed)
	})
	if err = errors.Join(append(a.outcome.Problems, unwritten)...); unwritten != nil || result.ExitCode == 0 {
		return err
	}
	return exitError{result.ExitCode, err}
}

// prepare does all that needs no tidying up, so that an interrupt still ends a wait for standard input.
func (a *auditRun) prepare(argv []string) (shard compare.Shard, chosen []records.Record, err error) {
	planErr := a.reports.Plan(slices.Concat(a.files, a.warcs, []string{a.store}, filesAmong(argv))...)
	shard, shardErr := compare.ParseShard(a.shard)
	a.options.Rules, err = a.chain.rules(a.command)
	if err = cmp.Or(planErr, err, a.check(argv), shardErr); err != nil {
		return shard, nil, err
	}
	a.outcome = report.Audit{Attesters: a.options.Rules.Attesters, Strict: a.strict, Verbose: a.verbose}
	if shard.Count > 1 {
		a.outcome.Shard = a.shard
	}
	for _, file := range a.files {
		list, err := records.ReadFile(file, a.command.InOrStdin())
		if err != nil {
			return shard, nil, err
		}
		chosen = append(chosen, list.Records...)
		a.warn(list.Warnings...)
	}
	return shard, chosen, nil
}

// execute goes on past whatever leaves something to audit. Its error is for the rest.
func (a *auditRun) execute(ctx context.Context, shard compare.Shard, chosen []records.Record, argv []string) error {
	node, err := a.dial(ctx)
	if err != nil {
		return err
	}
	closeSources, err := a.openSources(ctx)
	if err != nil {
		return err
	}
	defer closeSources()
	defer a.startVerifier(ctx, argv)()
	if node != nil {
		chosen = a.askChain(ctx, node, chosen)
	}
	chosen = audit.Shard(chosen, shard.Index, shard.Count)
	if ctx.Err() != nil { // a record that was not looked up has no finding yet
		a.outcome.Results = make([]audit.Result, len(chosen))
		return ctx.Err()
	}

	bar := progressBar(len(chosen), "records")
	defer func() { _ = bar.Finish() }()
	a.options.Done = func(n int) { _ = bar.Add(n) }
	var damage []error
	a.outcome.Results, damage, err = audit.Run(ctx, chosen, a.options)
	a.cutShort(damage...)
	return err
}

// startVerifier gives up a verifier that does not start, since the findings do not need it.
func (a *auditRun) startVerifier(ctx context.Context, argv []string) (closeAll func() string) {
	if len(argv) == 0 {
		return func() string { return "" }
	}
	verifiers, closeAll := a.verifier.open(ctx, argv)
	hello, err := verifiers[0].Hello(ctx)
	if err == nil {
		a.options.Verifiers, a.outcome.Verifier = verifiers, cmp.Or(strings.TrimSpace(hello.Name+" "+hello.Version), argv[0])
	} else if ctx.Err() == nil {
		a.command.PrintErrln("canoncheck: the verifier did not start, so the audit goes on without it")
		a.cutShort(err)
	}
	return closeAll
}

func (a *auditRun) cutShort(problems ...error) {
	for _, problem := range problems {
		if problem != nil {
			a.outcome.Problems = append(a.outcome.Problems, problem)
		}
	}
}

// warn also says it at once, since the user may want to stop a long audit over it.
func (a *auditRun) warn(warnings ...string) {
	for _, warning := range warnings {
		a.command.PrintErrln("canoncheck:", safetext.Line(warning))
	}
	a.outcome.Notes = append(a.outcome.Notes, warnings...)
}
