package compare

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// maxRecord leaves room for the largest page that can be hashed, however JSON spells it.
const maxRecord = 8 * reference.MaxBody

// Snapshots returns the pages in a snapshot store, each with its recorded URL and
// format. A record that does not load stays in, to be listed as unreadable.
func Snapshots(root string) (Source, error) {
	folders, err := os.ReadDir(root)
	if err != nil {
		return Source{}, fmt.Errorf("reading the store: %w", err)
	}
	var inputs []input
	var neverAttested, repeated int
	for _, folder := range folders {
		records, err := os.ReadDir(filepath.Join(root, folder.Name()))
		if err != nil && folder.IsDir() {
			inputs = append(inputs, input{folder.Name(), func() (Page, error) { return Page{}, err }})
		}
		// A folder holds one source, so the captures that repeat each other are in it.
		seen := map[[3]string]bool{}
		for _, record := range records {
			if filepath.Ext(record.Name()) != ".json" {
				continue
			}
			path := filepath.Join(root, folder.Name(), record.Name())
			page, bodyHash, err := loadRecord(path)
			capture := [3]string{page.URL, string(page.Format), bodyHash}
			switch {
			case err == nil && page.Format == "":
				neverAttested++
			case err == nil && seen[capture]:
				repeated++
			default:
				seen[capture] = true
				inputs = append(inputs, input{folder.Name() + "/" + record.Name(), func() (Page, error) {
					page, _, err := loadRecord(path)
					return page, err
				}})
			}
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

func loadRecord(path string) (page Page, bodyHash string, err error) {
	var info fs.FileInfo
	if info, err = regularFile(path); err != nil {
		return Page{}, "", err
	} else if info.Size() > maxRecord {
		return Page{}, "", pagefile.ErrTooLarge
	}
	record, err := snapshot.Load(path)
	if err != nil {
		return Page{}, "", err
	}
	held := attestation.PageOf(record)
	if held.Format != "" && len(held.Body) > reference.MaxBody {
		return Page{}, "", pagefile.ErrTooLarge
	}
	return Page{held.Body, record.URL, reference.Format(held.Format)}, record.BodyHash, nil
}
