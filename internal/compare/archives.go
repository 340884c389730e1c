package compare

import (
	"context"
	"errors"

	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/reference"
)

// Archives returns the pages in WARC and WACZ files, each with its archived URL and format.
// It refuses a damaged archive, of which nobody can say how many pages it lacks.
func Archives(ctx context.Context, paths []string) (Source, error) {
	set, err := archive.Open(ctx, paths, archive.Limits{MaxBytes: reference.MaxBody})
	if err != nil {
		return Source{}, err
	}
	if err := errors.Join(set.Damage...); err != nil {
		set.Close()
		return Source{}, err
	}
	captures := set.Pages()
	return Source{Size: len(captures), close: set.Close, inputs: func(yield func(input, error) bool) {
		for _, capture := range captures {
			load := func() (Page, error) {
				page, err := capture.Load()
				return Page{page.Body, capture.URL, reference.Format(page.Format)}, err
			}
			if !yield(input{capture.URL, load}, nil) {
				return
			}
		}
	}}, nil
}
