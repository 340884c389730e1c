package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

type verifyOptions struct {
	attestation, body, format, snapshot, warc, store string
	fetch, json                                      bool
	chain                                            chainFlags
	fetching                                         fetchFlags
}

func verifyCommand() *cobra.Command {
	var options verifyOptions
	command := &cobra.Command{
		Use:   "verify (UID | EXPLORER-URL | --attestation FILE) (--body FILE | --snapshot FILE | --warc FILE | --store DIR | --fetch)",
		Short: "Check a page against an attestation",
		Long: `Check a page against one attestation, from a chain or from a file.
No chain is contacted unless --chain, --rpc or an explorer's URL names one.

Exit 0 if the contentHash matches, whether or not the bytes do.
Exit 1 if it differs, the record is revoked or expired, or it is not from the required attester.
Exit 2 if there is no telling, as for a malformed record, an unknown procedure, or no page.`,
		Example: `  canoncheck verify --attestation record.json --body page.html
  canoncheck verify "$uid" --chain base --attester "$address" --fetch
  canoncheck verify "https://base.easscan.org/attestation/view/$uid" --warc crawl.warc.gz --json`,
		RunE: func(command *cobra.Command, args []string) error { return options.run(command, args) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&options.attestation, "attestation", "", "the `FILE` with the attestation, or - for standard input")
	options.chain.add(command)
	flags.StringVar(&options.body, "body", "", "the `FILE` with the page's bytes, or - for standard input")
	flags.StringVar(&options.format, "format", "", "of --body: html or markdown (default: by the file's extension)")
	flags.StringVar(&options.snapshot, "snapshot", "", "the `FILE` with a snapshot of the page, as capture or Traverse wrote it")
	flags.StringVar(&options.warc, "warc", "", "find the page in `FILE`, a WARC or a WACZ")
	flags.StringVar(&options.store, "store", "", "find the page in the snapshot store `DIR`")
	flags.BoolVar(&options.fetch, "fetch", false, "fetch the page from the attested URL")
	flags.BoolVar(&options.json, "json", false, "print the findings as JSON")
	options.fetching.addForRecords(command)
	completeFlag(command, "format", "html", "markdown")
	command.MarkFlagsMutuallyExclusive("body", "snapshot", "warc", "store", "fetch")
	return command
}

func (o verifyOptions) check(args []string) error {
	switch {
	case o.attestation == "" && len(args) == 0:
		return errors.New("name the attestation: its UID, its URL on an explorer, or --attestation FILE")
	case len(args) > 1 || len(args) == 1 && o.attestation != "":
		return errors.New("verify checks one attestation. For several, use audit")
	case cmp.Or(o.body, o.snapshot, o.warc, o.store) == "" && !o.fetch:
		return errors.New("name the page: --body FILE, --snapshot FILE, --warc FILE, --store DIR or --fetch")
	case o.format != "" && o.body == "":
		return errors.New("--format goes with --body: a page from anywhere else has a Content-Type")
	case o.attestation == pagefile.Stdin && o.body == pagefile.Stdin:
		return errors.New("standard input can be read only once")
	}
	return nil
}

func (o verifyOptions) run(command *cobra.Command, args []string) error {
	rules, err := o.chain.rules(command)
	fetching, fetchErr := o.fetching.asCrawler()
	if err := cmp.Or(o.check(args), err, fetchErr); err != nil {
		return err
	}
	record, chainName, err := o.record(command, args)
	if err != nil {
		return err
	}
	if outcome, _ := rules.Judge(record); outcome.Finding == verify.Undecided {
		if o.attestation != "" {
			outcome.Reason = o.attestation + ": " + outcome.Reason
		}
		return verify.CannotTell(record, outcome)
	}
	check, err := o.examine(command, record.Record, fetching)
	if err != nil {
		return err
	}
	report, err := verify.NewReport(record, rules, check, chainName)
	if err != nil {
		return err
	}
	if o.json {
		err = printJSON(command.OutOrStdout(), report)
	} else {
		_, err = io.WriteString(command.OutOrStdout(), report.Text())
	}
	if err != nil || report.Verified {
		return err
	}
	return exitError{code: exitNo}
}

// record returns the one record that the user chose, as the chain holds it if one is named.
func (o verifyOptions) record(command *cobra.Command, args []string) (record records.Record, chainName string, err error) {
	if len(args) == 1 {
		record.Problem = records.ErrOnlyUID
		if record.UID, chainName, err = chain.ParseReference(args[0]); err != nil {
			return record, "", err
		}
		if o.chain.chain = cmp.Or(o.chain.chain, chainName); chainName != "" && !strings.EqualFold(o.chain.chain, chainName) {
			return record, "", fmt.Errorf("the explorer's URL is for %s, and --chain is %s", chainName, chain.Quote(o.chain.chain))
		}
	} else if record, err = readOneRecord(command, o.attestation); err != nil {
		return record, "", err
	}
	if !o.chain.named() {
		return record, "", nil
	}
	node, err := chain.Dial(command.Context(), *o.chain.node(o.fetching.Timeout))
	if err != nil {
		return record, "", err
	}
	err = node.Resolve(command.Context(), []*records.Record{&record}, func(_, _ int) {})
	return record, node.Chain.Name, err
}

func readOneRecord(command *cobra.Command, path string) (records.Record, error) {
	list, err := records.ReadFiles([]string{path}, command.InOrStdin())
	switch {
	case err != nil:
		return records.Record{}, err
	case len(list.Records) != 1:
		return records.Record{}, fmt.Errorf("%s holds a list of %d entries, and verify checks one. For a list, use audit --attestations", path, len(list.Records))
	}
	for _, warning := range list.Warnings {
		command.PrintErrln("canoncheck:", safetext.Line(warning))
	}
	return list.Records[0], nil
}

// examine checks the record against its page. The error is for a source that is unreadable or damaged.
func (o verifyOptions) examine(command *cobra.Command, record attestation.Record, fetching fetch.Options) (verify.Check, error) {
	var captures []pages.Capture
	var damage []error
	if o.warc != "" || o.store != "" {
		var archives []string
		if o.warc != "" {
			archives = []string{o.warc}
		}
		source, err := stored.Open(command.Context(), archives, o.store, o.fetching.limits())
		if err != nil {
			return verify.Check{}, err
		}
		defer source.Close()
		captures, damage = source.Captures(record.URL), source.Damage()
	} else {
		capture, err := o.onlyCapture(command, record, fetching)
		if err != nil {
			return verify.Check{}, err
		}
		captures = []pages.Capture{capture}
	}
	checks, corrupt := verify.Examine(command.Context(), []*attestation.Record{&record}, captures)
	err := errors.Join(append(damage, corrupt...)...)
	// The files of a store stand alone, so one that is damaged takes nothing from another that settles the matter.
	if err != nil && o.store != "" && (checks[0].Raw == attestation.Match || checks[0].Finding == verify.Verified) {
		command.PrintErrln("canoncheck: passed over", safetext.Block(err.Error()))
		err = nil
	}
	return checks[0], err
}

func (o verifyOptions) onlyCapture(command *cobra.Command, record attestation.Record, fetching fetch.Options) (pages.Capture, error) {
	switch {
	case o.snapshot != "":
		s, err := snapshot.Load(o.snapshot)
		return pages.Held("", s), err
	case o.fetch:
		return pages.Fetched(withRemedy(fetch.Get(command.Context(), record.URL, fetching))), nil
	}
	body, err := pagefile.Read(o.body, command.InOrStdin())
	if err != nil {
		return pages.Capture{}, fmt.Errorf("reading the page: %w", err)
	}
	format, err := pagefile.Format(o.format, o.body, record.URL)
	page := attestation.Page{Body: body}.As(format)
	if err != nil && o.format == "" && page.RawHash() == record.RawHash {
		err = nil // the attested bytes are tried in each format
	}
	return pages.Capture{Load: func() (attestation.Page, error) { return page, nil }}, err
}
