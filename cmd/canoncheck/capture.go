package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

type captureOptions struct {
	store    snapshot.FileStore
	sourceID string
	fetching fetchFlags
}

func captureCommand() *cobra.Command {
	var options captureOptions
	command := &cobra.Command{
		Use:   "capture URL --store DIR",
		Short: "Store a response, byte for byte, as a snapshot",
		Long: `Fetch URL, store the response in DIR in Traverse's format, and print the record's path.
The record has the URL after redirects, and the body after Content-Encoding.

A non-public address is refused, unless URL itself names it (or localhost) or --allow-private is given.
Exit 2 if there is no whole, successful response. Nothing is stored then.`,
		Example: `  record=$(canoncheck capture https://example.org/docs/page --store snapshots)
  canoncheck verify --attestation record.json --snapshot "$record"`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 || options.store.Root == "" {
				return errors.New("name one URL, and the folder to store it in: capture URL --store DIR")
			}
			return options.run(command, args[0])
		},
	}
	command.Flags().StringVar(&options.store.Root, "store", "", "the `DIR` of the store; it is created if need be")
	command.Flags().StringVar(&options.sourceID, "source-id", "", "the `ID` to file the record under (default: URL)")
	options.fetching.add(command)
	return command
}

func (o captureOptions) run(command *cobra.Command, url string) error {
	options, err := o.fetching.options(fetch.PublicOrNamedIn(url))
	if err != nil {
		return err
	}
	options.Trusted = []fetch.Site{fetch.OriginOf(url)}
	s, err := withRemedy(fetch.Get(command.Context(), url, options))
	if err != nil {
		return err
	}
	s.SourceID = cmp.Or(o.sourceID, s.SourceID)
	path, err := o.store.Path(s)
	if err != nil {
		return err
	}
	if err := o.store.Put(s); err != nil {
		return fmt.Errorf("storing the snapshot: %w", err)
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), path)
	return err
}
