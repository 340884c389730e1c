package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/run/knownfail"
	"github.com/canoncheck/canoncheck/internal/run/report"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

type runFlags struct {
	choice                    vectorChoice
	verifier                  verifierFlags
	reports                   outputs.Flags[*report.Report]
	failFast, verbose         bool
	causeRequests             int
	knownFile, writeKnownFile string
	writeKnownTarget          string // where writeKnownFile leads
}

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run [flags] [-- CMD...]",
		Short: "Run the suite against a verifier",
		Long: `Run sends each vector to CMD, a program that speaks the adapter protocol, and
judges its replies. Without CMD it runs the built-in reference.

It groups the failures by cause, and shrinks an example of the first three on the
live verifier. So "run --run ID -- CMD" shrinks that vector.

It exits 0 if all that was selected passed, or failed as --known-failures lists;
1 for any other failure, or a version or format that is not offered; 2 if it could not tell.`,
		Example: `  canoncheck run -- ./my-verifier
  canoncheck run --tags @markdown --oneshot -- ./normalize
  canoncheck run --output report.html --output junit.xml -- python3 verifier.py`,
		RunE: f.run,
	}
	f.choice.addFlags(command)
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.failFast, "fail-fast", false, "stop at the first failure that is not a known one")
	flags.StringVar(&f.knownFile, "known-failures", "", "exit 0 if the failures are exactly those listed in `FILE`")
	flags.StringVar(&f.writeKnownFile, "write-known-failures", "", "write this run's failures to `FILE`, or update it")
	f.reports.Add(command, report.Formats)
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every failure in full")
	flags.IntVar(&f.causeRequests, "cause-requests", cause.DefaultRequests, "send at most `N` more requests, to check the causes of failures and shrink their examples; 0 for none")
	flags.BoolVar(&f.verifier.oneshot, "oneshot", false, "run CMD once per vector: the body on stdin, CANONCHECK_URL, CANONCHECK_FORMAT and\nCANONCHECK_PROTOCOL_VERSION set, Markdown on stdout, exit 3 for thin")
	flags.IntVarP(&f.verifier.jobs, "jobs", "j", 1, "run `N` verifiers at once")
	flags.DurationVar(&f.verifier.timeout, "timeout", adapter.DefaultTimeout, "the time allowed for one request")
	flags.DurationVar(&f.verifier.startTimeout, "start-timeout", 0, fmt.Sprintf("the time allowed to start and answer hello (default %v, or --timeout if longer)", adapter.DefaultStartTimeout))
	return command
}

func checkDash(command *cobra.Command, args []string) error {
	switch dash := command.ArgsLenAtDash(); {
	case dash != 0 && len(args) > 0:
		return fmt.Errorf("unexpected argument %q: a verifier's command follows --, and vectors are chosen with --run", args[0])
	case dash == 0 && len(args) == 0:
		return errors.New("no command follows --") // an unset variable must not test the reference instead
	}
	return nil
}

// plan refuses an output that would replace an input or another output.
func (f *runFlags) plan(argv []string) error {
	inputs := append(export.Files(f.choice.folder), filesAmong(argv)...)
	err := f.reports.Plan(append(inputs, f.knownFile, f.writeKnownFile)...)
	if err == nil && f.writeKnownFile != "" {
		f.writeKnownTarget, err = outputs.Target(f.writeKnownFile, inputs...)
	}
	return err
}

func (f *runFlags) run(command *cobra.Command, argv []string) error {
	retract := func(err error) error {
		f.reports.Retract(report.New(report.Run{Command: argv, Err: err}))
		return err
	}
	if err := cmp.Or(f.plan(argv), checkDash(command, argv), f.verifier.check(argv)); err != nil {
		return retract(err)
	}
	suites, chosen, err := f.choice.load()
	if err != nil {
		return retract(err)
	}
	run := report.Run{
		Oneshot: f.verifier.oneshot, Verbose: f.verbose, Command: argv, Rerun: f.rerun(command),
		Selection: givenFlags(command, "run", "tags", "group", "clause"),
	}
	if f.choice.folder != "" {
		run.Altered = export.Altered(suites)
	}
	var toUpdate knownfail.List
	if run.Known, toUpdate, err = f.readKnown(suites); err != nil {
		return retract(err)
	}

	options := steps.Options{Suites: suites, Select: chosen}
	if !command.Flag("cause-requests").Changed {
		f.causeRequests = cause.RequestsFor(countSelected(options))
	}

	ctx, stop := interruptible(command.Context())
	f.execute(ctx, &run, options)
	stop()

	failed := func(err error) *report.Report {
		run.Err = errors.Join(run.Err, err)
		return report.New(run)
	}
	result := report.New(run)
	if f.writeKnownFile != "" && result.Verdict != report.None {
		if err := atomicfile.Write(f.writeKnownTarget, toUpdate.Updated(run.Results)); err != nil {
			result = failed(err)
		}
	}
	if err = errors.Join(result.Err(), f.reports.Write(command.OutOrStdout(), result, failed)); err != nil || result.ExitCode == 0 {
		return err
	}
	return exitError{code: result.ExitCode}
}

// execute runs the suite, and returns when no verifier is left running.
func (f *runFlags) execute(ctx context.Context, run *report.Run, options steps.Options) {
	progress := progressBar(countSelected(options), "vectors")
	options.Observe = func(result steps.Result) bool {
		_ = progress.Add(1) // only a display
		return !f.failFast || result.Status != steps.Failed || run.Known.Allows(result.Vector.ID)
	}
	options.MayFault = func(vector vectors.Vector) bool { return f.writeKnownFile != "" || run.Known.Allows(vector.ID) }
	verifiers, closeAll := f.verifier.open(ctx, run.Command)
	options.Others = verifiers[1:]
	run.Results, run.Err = steps.Run(ctx, verifiers[0], options)
	run.Stderr = closeAll()
	_ = progress.Finish()

	inquiry := cause.Inquiry{Results: run.Results, Known: run.Known.Allows, Requests: f.causeRequests, Start: func() (adapter.Verifier, func()) {
		one := f.verifier
		one.jobs = 1
		verifiers, closeAll := one.open(ctx, run.Command)
		return verifiers[0], func() { closeAll() }
	}}
	if run.Err != nil || f.writeKnownFile != "" { // there is no verdict to explain, or the failures are about to be known
		inquiry.Requests = 0
	}
	run.Causes = cause.Find(ctx, inquiry)
}

func countSelected(options steps.Options) (selected int) {
	for _, suite := range options.Suites {
		for _, vector := range suite.Vectors {
			if options.Select(vector) {
				selected++
			}
		}
	}
	return selected
}

// readKnown returns the list to judge by, and the list that is to be updated.
func (f *runFlags) readKnown(suites []*vectors.Suite) (known, toUpdate knownfail.List, err error) {
	if f.knownFile != "" {
		if known, err = knownfail.Read(f.knownFile, suites); err != nil {
			return known, toUpdate, err
		}
	}
	if f.writeKnownFile != "" {
		if toUpdate, err = knownfail.Read(f.writeKnownFile, suites); errors.Is(err, fs.ErrNotExist) {
			err = nil
		} else if toUpdate.IsForeign() {
			err = fmt.Errorf("%s names no vector, so it may be no known-failures file: remove it, or choose another name", f.writeKnownFile)
		}
	}
	return known, toUpdate, err
}

// rerun returns this command, with the flags that bear on a single vector's result.
func (f *runFlags) rerun(command *cobra.Command) []string {
	argv := []string{os.Args[0], "run"}
	if strings.Contains(os.Args[0], "go-build") { // "go run" keeps its binary in a cache
		argv[0] = "canoncheck"
	}
	argv = append(argv, givenFlags(command, "protocol-version", "vectors", "base-url", "timeout", "start-timeout")...)
	if f.verifier.oneshot {
		argv = append(argv, "--oneshot")
	}
	return argv
}

func givenFlags(command *cobra.Command, names ...string) (argv []string) {
	for _, name := range names {
		if flag := command.Flag(name); flag.Changed {
			argv = append(argv, "--"+name, flag.Value.String())
		}
	}
	return argv
}
