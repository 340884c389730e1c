package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

type hashOptions struct {
	procedure            procedureFlag
	url, baseURL, format string
	markdown, json       bool
}

// hashRecord is the outcome for one page, and a line of --json.
type hashRecord struct {
	File        string         `json:"file"`
	URL         string         `json:"url"`
	Status      adapter.Status `json:"status"`
	RawHash     string         `json:"rawHash,omitempty"`
	ContentHash string         `json:"contentHash,omitempty"`
	Title       string         `json:"title"`
	Markdown    string         `json:"markdown"`
	Message     string         `json:"message,omitempty"`

	Unspecified reference.Unspecified `json:"unspecified,omitempty"`

	label string // for people
}

func hashCommand() *cobra.Command {
	var options hashOptions
	command := &cobra.Command{
		Use:   "hash FILE... --url URL",
		Short: "Print the hashes of saved pages",
		Long: `Print the contentHash and rawHash of each FILE, in the order given. "-" is standard input.
Several files are hashed on all cores, and a bad one does not stop the rest.
A WARC, a WACZ or the folder of a snapshot store stands for its pages, each with its own URL and format.
--url then chooses among them. A note on stderr counts the captures that are no page.
If a page depends on something that the protocol leaves unspecified, a note on stderr names the kind.

Exit 0 if every file was hashed, 2 if one could not be, else 3 if one is thin.`,
		Example: `  canoncheck hash page.html --url https://example.org/docs/page
  canoncheck hash - --format markdown --markdown < notes.txt
  canoncheck hash crawl/*.html --base-url https://example.org/docs/ --json`,
		RunE: func(command *cobra.Command, files []string) error {
			if err := cmp.Or(options.procedure.find(), options.check(files)); err != nil {
				return err
			}
			return options.run(command, files)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.url, "url", "", "the `URL` that the page came from, after redirects; HTML needs one")
	flags.StringVar(&options.baseURL, "base-url", "", "give each file this `URL` plus its file name")
	flags.StringVar(&options.format, "format", "", "html or markdown (default: by the file's extension)")
	flags.BoolVar(&options.markdown, "markdown", false, "print the canonical Markdown and nothing else")
	flags.BoolVar(&options.json, "json", false, "print a line of JSON for each file, with the hashes, title and Markdown")
	options.procedure.add(command)
	completeFlag(command, "format", string(reference.HTML), string(reference.Markdown))
	command.MarkFlagsMutuallyExclusive("url", "base-url")
	command.MarkFlagsMutuallyExclusive("markdown", "json")
	return command
}

func (o hashOptions) check(files []string) error {
	stdinAt := slices.Index(files, pagefile.Stdin)
	switch {
	case len(files) == 0:
		return errors.New(`name a file to hash, or "-" for standard input`)
	case o.markdown && len(files) > 1:
		return errors.New("--markdown prints one document: give one file, or use --json")
	case stdinAt >= 0 && slices.Contains(files[stdinAt+1:], pagefile.Stdin):
		return errors.New("standard input can be read only once")
	case stdinAt >= 0 && o.baseURL != "":
		return errors.New("standard input has no file name to add to --base-url: use --url")
	case o.format != "":
		_, err := pagefile.Format(o.format, "", "")
		return err
	}
	return nil
}

func (o hashOptions) run(command *cobra.Command, files []string) error {
	source := stored.New(stored.Limits{MaxBytes: reference.MaxBody, MaxRedirects: defaultMaxRedirects})
	defer source.Close()
	inputs := o.inputs(command, files, source)
	if o.markdown && len(inputs) > 1 && inputs[1].stored {
		return errors.New("--markdown prints one document, and there are more: choose one with --url, or use --json")
	}
	records := inOrder(slices.Values(inputs), func(input hashInput, turn turn) hashRecord { return o.record(command, input, turn) })
	var verdict error
	for record := range records {
		if err := o.print(command.OutOrStdout(), record); err != nil {
			return err
		}
		if record.Unspecified != "" {
			command.PrintErrf("canoncheck: %s: unspecified (%s): the JavaScript stack may throw on this page, or depend on its runtime\n",
				record.label, record.Unspecified)
		}
		if record.Status == adapter.StatusOK {
			continue
		}
		command.PrintErrf("canoncheck: %s: %s\n", record.label, safetext.Line(record.Message))
		if record.Status == adapter.StatusError {
			verdict = exitError{code: exitUnknown}
		} else if verdict == nil {
			verdict = exitError{code: exitThin}
		}
	}
	return verdict
}

func (o hashOptions) record(command *cobra.Command, input hashInput, turn turn) hashRecord {
	record := hashRecord{File: input.file, URL: input.url, Status: adapter.StatusOK, label: safetext.Line(input.file)}
	if input.stored {
		record.label += " " + safetext.Line(input.url)
	}
	result, err := o.canonicalize(command, input, turn)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // the record names the file already
	}
	switch {
	case err != nil:
		record.Status, record.Message = adapter.StatusError, err.Error()
	case result.Thin:
		record.Status = adapter.StatusThin
		record.Message = fmt.Sprintf("thin: the canonical Markdown has fewer than %d characters, so there is no contentHash", o.procedure.ThinBelow)
	}
	record.RawHash, record.ContentHash = result.RawHash, result.ContentHash
	record.Title, record.Markdown, record.Unspecified = result.Title, result.Markdown, result.Unspecified
	if !o.json && !o.markdown {
		record.Title, record.Markdown = "", "" // they would only wait in the queue
	}
	return record
}

func (o hashOptions) canonicalize(command *cobra.Command, input hashInput, turn turn) (reference.Result, error) {
	body, format, err := input.load()
	if err != nil {
		return reference.Result{}, err
	}
	return costlyInTurn(command.Context(), turn, func(ctx context.Context) (reference.Result, error) {
		return o.procedure.RunContext(ctx, body, input.url, format)
	})
}

func (o hashOptions) print(out io.Writer, record hashRecord) (err error) {
	switch {
	case o.json:
		err = json.NewEncoder(out).Encode(record)
	case o.markdown:
		_, err = io.WriteString(out, record.Markdown)
	case record.Status == adapter.StatusOK:
		_, err = fmt.Fprintf(out, "contentHash  %s  %s\nrawHash      %s  %[2]s\n", record.ContentHash, record.label, record.RawHash)
	case record.Status == adapter.StatusThin:
		_, err = fmt.Fprintf(out, "rawHash      %s  %s\n", record.RawHash, record.label)
	}
	return err
}
