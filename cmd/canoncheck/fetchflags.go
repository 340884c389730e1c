package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// fetchFlags are the flags that capture and verify --fetch share.
type fetchFlags struct {
	fetch.Options
	allowPrivate bool
}

func (f *fetchFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.DurationVar(&f.Timeout, "timeout", 30*time.Second, "the time that a fetch may take, redirects included")
	flags.Int64Var(&f.MaxBytes, "max-bytes", reference.MaxBody, "the size of the largest body to fetch, as sent and as decoded")
	flags.IntVar(&f.MaxRedirects, "max-redirects", 10, "the most redirects to follow")
	flags.BoolVar(&f.allowPrivate, "allow-private", false, "also fetch from loopback, private and other non-public addresses")
}

// get fetches url from the addresses that rule allows, unless the user has lifted it.
func (f fetchFlags) get(ctx context.Context, url string, rule fetch.Rule) (snapshot.Snapshot, error) {
	if f.Timeout <= 0 || f.MaxBytes <= 0 || f.MaxRedirects < 0 {
		return snapshot.Snapshot{}, errors.New("--timeout and --max-bytes must be above zero, and --max-redirects at least zero")
	}
	f.Allow = rule
	if f.allowPrivate {
		f.Allow = fetch.Any
	}
	s, err := fetch.Get(ctx, url, f.Options)
	if errors.Is(err, fetch.ErrNotPublic) {
		err = fmt.Errorf("%w\nIf you trust the URL, pass --allow-private", err)
	}
	return s, err
}
