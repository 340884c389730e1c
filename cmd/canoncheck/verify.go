package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func init() { commands = append(commands, verifyCommand) }

type verifyOptions struct {
	attestation, body, format, snapshot string
	fetch, json                         bool
	fetching                            fetchFlags
}

func verifyCommand() *cobra.Command {
	var options verifyOptions
	command := &cobra.Command{
		Use:   "verify --attestation FILE (--body FILE | --snapshot FILE | --fetch)",
		Short: "Check a page against an attestation",
		Long: `Check a page against an attestation, as an explorer or the EAS SDK saved it.
The record itself is not looked up on a chain.

Exit 0 if the contentHash matches, whether or not the bytes do.
Exit 1 if it differs, the page is thin or of a kind never attested, or the record is revoked or expired.
Exit 2 for an unknown procedure, a malformed record, a corrupt snapshot or a failed fetch.`,
		Example: `  canoncheck verify --attestation record.json --body page.html
  canoncheck verify --attestation record.json --fetch --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	flags := command.Flags()
	flags.StringVar(&options.attestation, "attestation", "", "the `FILE` with the attestation as JSON, or - for standard input")
	flags.StringVar(&options.body, "body", "", "the `FILE` with the page's bytes, or - for standard input")
	flags.StringVar(&options.format, "format", "", "of --body: html or markdown (default: by the file's extension)")
	flags.StringVar(&options.snapshot, "snapshot", "", "the `FILE` with a snapshot of the page, as capture or Traverse wrote it")
	flags.BoolVar(&options.fetch, "fetch", false, "fetch the page from the attested URL")
	flags.BoolVar(&options.json, "json", false, "print the findings as JSON")
	options.fetching.add(command)
	completeFlag(command, "format", "html", "markdown")
	command.MarkFlagsMutuallyExclusive("body", "snapshot", "fetch")
	return command
}

func (o verifyOptions) check() error {
	switch {
	case o.attestation == "":
		return errors.New("name the attestation: --attestation FILE")
	case o.body == "" && o.snapshot == "" && !o.fetch:
		return errors.New("name the page: --body FILE, --snapshot FILE or --fetch")
	case o.format != "" && o.body == "":
		return errors.New("--format goes with --body: a snapshot or a fetch has a Content-Type")
	case o.attestation == pagefile.Stdin && o.body == pagefile.Stdin:
		return errors.New("standard input can be read only once")
	}
	return nil
}

func (o verifyOptions) run(command *cobra.Command) error {
	if err := o.check(); err != nil {
		return err
	}
	file, err := pagefile.Read(o.attestation, command.InOrStdin())
	if err != nil {
		return fmt.Errorf("reading the attestation: %w", err)
	}
	record, err := attestation.Parse(file)
	if err != nil {
		return fmt.Errorf("%s: %w", o.attestation, err)
	}
	page, pageURL, err := o.page(command, record.URL)
	if err != nil {
		return err
	}
	report, err := verify.Check(record, page, pageURL, time.Now())
	if err != nil {
		return err
	}
	write := report.WriteText
	if o.json {
		write = report.WriteJSON
	}
	if err := write(command.OutOrStdout()); err != nil || report.Verified {
		return err
	}
	return exitError{code: exitNo}
}

// page returns the page to check and, if that is known, where it came from.
func (o verifyOptions) page(command *cobra.Command, attestedURL string) (page attestation.Page, pageURL string, err error) {
	if o.body != "" {
		if page.Body, err = pagefile.Read(o.body, command.InOrStdin()); err != nil {
			return page, "", fmt.Errorf("reading the page: %w", err)
		}
		format, err := pagefile.Format(o.format, o.body, attestedURL)
		page.Format = v1.Format(format) // the type that Page was released with
		return page, "", err
	}
	var s snapshot.Snapshot
	if o.fetch {
		s, err = o.fetching.get(command.Context(), attestedURL, fetch.Public)
	} else {
		s, err = snapshot.Load(o.snapshot)
	}
	return attestation.PageOf(s), s.URL, err
}
