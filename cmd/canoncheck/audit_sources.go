package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/store"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// dial returns nil if no chain is named.
func (a *auditRun) dial(ctx context.Context) (*chain.Node, error) {
	if !a.chain.named() {
		return nil, nil
	}
	node, err := a.chain.dial(ctx, a.fetching.Timeout)
	if err == nil {
		a.outcome.Chain = &report.Chain{Name: node.Chain.Name, ID: node.Chain.ID}
	}
	return node, err
}

// askChain returns what the chain holds of the records that files chose or, with no files, of all.
func (a *auditRun) askChain(ctx context.Context, node *chain.Node, chosen []records.Record) []records.Record {
	stage := func(name string, work func(progress func(done, total int)) error) {
		bar := progressBar(-1, name)
		err := work(func(done, total int) {
			bar.ChangeMax(total)
			_ = bar.Set(done) // only a display
		})
		if _ = bar.Finish(); ctx.Err() == nil {
			a.cutShort(err)
		}
	}
	block := func(flag string, number uint64) *uint64 {
		if a.command.Flag(flag).Changed {
			return &number
		}
		return nil
	}
	if len(a.files) == 0 {
		stage("blocks", func(progress func(done, total int)) error {
			listing, err := node.List(ctx, block("from-block", a.fromBlock), block("to-block", a.toBlock), progress)
			if chosen = listing.Records; listing.Next > listing.From {
				a.outcome.Chain.FromBlock, a.outcome.Chain.ToBlock = &listing.From, new(listing.Next-1)
			}
			a.outcome.Notes = append(a.outcome.Notes, listing.Notes...)
			return err
		})
	}
	stage("lookups", func(progress func(done, total int)) error { return node.Resolve(ctx, chosen, progress) })
	return chosen
}

// openSources sets where the pages come from, in the order in which they are tried.
func (a *auditRun) openSources(ctx context.Context) (closeAll func(), err error) {
	bar := progressBar(-1, "reading the pages")
	defer func() { _ = bar.Finish() }()
	archives, err := archive.Open(ctx, a.warcs, a.fetching.archiveLimits())
	if err != nil {
		return nil, err
	}
	a.options.Sources = append(a.options.Sources, archives)
	a.cutShort(archives.Damage...)
	if err = a.openStore(ctx); err == nil && a.fetch {
		err = a.openWeb()
	}
	if err != nil {
		archives.Close()
	}
	return archives.Close, err
}

func (a *auditRun) openStore(ctx context.Context) error {
	if a.store == "" {
		return nil
	}
	if a.fetch {
		a.options.Keep = snapshot.FileStore{Root: a.store}.Put
		if err := os.MkdirAll(a.store, 0o777); err != nil {
			return fmt.Errorf("creating the store: %w", err)
		}
	}
	index, err := store.Open(ctx, a.store)
	if err != nil {
		return err
	}
	a.options.Sources = append(a.options.Sources, index)
	for _, problem := range index.Unreadable {
		a.warn("passed over " + problem.Error())
	}
	return nil
}

func (a *auditRun) openWeb() error {
	options, err := a.fetching.asCrawler()
	polite := &fetch.Polite{Options: options, Interval: time.Duration(float64(time.Second) / a.rate)}
	a.options.Fetch = func(ctx context.Context, url string) (snapshot.Snapshot, error) {
		return withRemedy(polite.Get(ctx, url))
	}
	return err
}
