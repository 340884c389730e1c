package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

const defaultMaxRedirects = 10

// fetchFlags are the flags that capture, verify and audit share.
type fetchFlags struct {
	fetch.Options
	allowPrivate bool
	userAgent    string
	headers      []string
	headerHosts  []string
}

func (f *fetchFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.DurationVar(&f.Timeout, "timeout", 30*time.Second, "the time that a fetch, or a request to a node, may take")
	flags.Int64Var(&f.MaxBytes, "max-bytes", reference.MaxBody, "the size of the largest body to fetch, as sent and as decoded")
	flags.IntVar(&f.MaxRedirects, "max-redirects", defaultMaxRedirects, "the most redirects to follow")
	flags.BoolVar(&f.allowPrivate, "allow-private", false, "also fetch from loopback, private and other non-public addresses")
	flags.StringVar(&f.userAgent, "user-agent", fetch.UserAgent, "the `NAME` to send as User-Agent")
	flags.StringArrayVar(&f.headers, "header", nil, "send the `HEADER`, given as 'Name: value'; may be repeated")
}

// addForRecords is add for a command that takes its URLs from strangers.
func (f *fetchFlags) addForRecords(command *cobra.Command) {
	f.add(command)
	command.Flags().StringArrayVar(&f.headerHosts, "header-host", nil, "send a --header that may be a secret only to `HOST`; may be repeated")
}

// options allows the addresses that rule allows, unless the user has lifted it.
func (f fetchFlags) options(rule fetch.Rule) (options fetch.Options, err error) {
	if f.Timeout <= 0 || f.MaxBytes <= 0 || f.MaxRedirects < 0 {
		return options, errors.New("--timeout and --max-bytes must be above zero, and --max-redirects at least zero")
	}
	options, options.Allow = f.Options, rule
	if f.allowPrivate {
		options.Allow = fetch.Any
	}
	headers := f.headers
	if f.userAgent != fetch.UserAgent {
		headers = append([]string{"User-Agent: " + f.userAgent}, headers...)
	}
	options.Header, err = fetch.ParseHeader(headers)
	return options, err
}

// asCrawler returns the options for the URL in a record, which is a stranger's.
func (f fetchFlags) asCrawler() (fetch.Options, error) {
	options, err := f.options(fetch.Public)
	if err != nil {
		return options, err
	}
	options.AsCrawler = true
	for _, host := range f.headerHosts {
		site, err := fetch.ParseSite(host)
		if err != nil {
			return options, fmt.Errorf("--header-host: %w", err)
		}
		options.Trusted = append(options.Trusted, site)
	}
	for _, name := range slices.Sorted(maps.Keys(options.Header)) {
		if fetch.MayBeSecret(name) && options.Trusted == nil {
			return options, fmt.Errorf("the header %s may be a secret, and anybody can attest a URL: name the hosts that may get it, with --header-host HOST", name)
		}
	}
	return options, nil
}

// limits holds an archived page to the limits of a fetched one, so that both get one finding.
func (f fetchFlags) limits() stored.Limits {
	return stored.Limits{MaxBytes: min(f.MaxBytes, reference.MaxBody), MaxRedirects: f.MaxRedirects}
}

// withRemedy adds the remedy to the refusal of an address.
func withRemedy(s snapshot.Snapshot, err error) (snapshot.Snapshot, error) {
	if errors.Is(err, fetch.ErrNotPublic) {
		err = fmt.Errorf("%w. If you trust the URL, pass --allow-private", err)
	}
	return s, err
}
