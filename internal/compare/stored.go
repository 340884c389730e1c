package compare

import (
	"context"
	"errors"

	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/reference"
)

// Stored returns the pages in archives, or else in a snapshot store, each with its own URL and format. One that does not
// load stays in, to be listed as unreadable. It refuses a damaged archive, of which nobody can say how many pages it lacks.
func Stored(ctx context.Context, archives []string, store string) (Source, error) {
	held, err := stored.Open(ctx, archives, store, stored.Limits{MaxBytes: reference.MaxBody})
	if err != nil {
		return Source{}, err
	}
	paths := archives
	if len(archives) == 0 {
		paths = []string{store}
	} else if err := errors.Join(held.Damage()...); err != nil {
		held.Close()
		return Source{}, err
	}
	var inputs []input
	listing := stored.Listing{Distinct: true}
	for _, path := range paths {
		for entry := range listing.Pages(held, path) {
			url, format, load := entry.URL, entry.Format, entry.Load
			inputs = append(inputs, input{name: entry.Name, load: func() (Page, error) {
				page, err := load()
				return Page{page.Body, url, format}, err
			}})
		}
	}
	source := Source{Size: len(inputs), close: held.Close, inputs: func(yield func(input, error) bool) {
		for i := 0; i < len(inputs) && yield(inputs[i], nil); i++ {
		}
	}}
	for _, phrase := range listing.PassedOver() {
		source.notes = append(source.notes, "Passed over "+phrase)
	}
	return source, nil
}
