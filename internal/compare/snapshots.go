package compare

import (
	"fmt"
	"path"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/store"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// Snapshots returns the pages in a snapshot store, each with its recorded URL and
// format. A record that does not load stays in, to be listed as unreadable.
func Snapshots(root string) (Source, error) {
	files, err := store.Files(root)
	if err != nil {
		return Source{}, err
	}
	var inputs []input
	var neverAttested, repeated int
	seen := map[[4]string]bool{}
	for _, file := range files {
		page, bodyHash, err := loadRecord(file)
		// A folder holds one source, so the captures that repeat each other are in it.
		capture := [4]string{path.Dir(file.Name), page.URL, string(page.Format), bodyHash}
		switch {
		case err == nil && page.Format == "":
			neverAttested++
		case err == nil && seen[capture]:
			repeated++
		default:
			seen[capture] = true
			inputs = append(inputs, input{file.Name, func() (Page, error) {
				page, _, err := loadRecord(file)
				return page, err
			}})
		}
	}

	source, err := counted(func(yield func(input, error) bool) {
		for _, in := range inputs {
			if !yield(in, nil) {
				return
			}
		}
	})
	if neverAttested > 0 {
		source.notes = append(source.notes, fmt.Sprintf("Passed over %s of a kind that is never attested.", plural(neverAttested, "snapshot")))
	}
	if repeated > 0 {
		source.notes = append(source.notes, fmt.Sprintf("Passed over %s with the URL and bytes of another.", plural(repeated, "snapshot")))
	}
	return source, err
}

func loadRecord(file store.File) (page Page, bodyHash string, err error) {
	if file.Err != nil {
		return Page{}, "", file.Err
	}
	record, err := snapshot.Load(file.Path)
	if err != nil {
		return Page{}, "", err
	}
	held := attestation.PageOf(record)
	if held.Format != "" && len(held.Body) > reference.MaxBody {
		return Page{}, "", pagefile.ErrTooLarge
	}
	return Page{held.Body, record.URL, reference.Format(held.Format)}, record.BodyHash, nil
}
