package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/canoncheck/canoncheck/reference"
)

// maxRecord leaves room for the largest page that can be hashed, however JSON spells it.
const maxRecord = 8 * reference.MaxBody

// File is a record in a store, or a folder of it that cannot be listed.
type File struct {
	Name string // from the store's root, with forward slashes
	Path string
	Err  error // why it must not be opened
}

// Files lists the records of the store at root, folder by folder.
func Files(root string) ([]File, error) {
	folders, err := os.ReadDir(root)
	if err != nil {
		return nil, fmt.Errorf("reading the store: %w", err)
	}
	var files []File
	for _, folder := range folders {
		folderPath := filepath.Join(root, folder.Name())
		records, err := os.ReadDir(folderPath)
		if err != nil && folder.IsDir() {
			files = append(files, File{folder.Name(), folderPath, err})
		}
		for _, record := range records {
			if path := filepath.Join(folderPath, record.Name()); filepath.Ext(path) == ".json" {
				files = append(files, File{folder.Name() + "/" + record.Name(), path, unfit(path)})
			}
		}
	}
	return files, nil
}

func unfit(path string) error {
	switch info, err := os.Stat(path); {
	case err != nil:
		return err
	case !info.Mode().IsRegular(): // a named pipe could block a read for ever
		return errors.New("not a regular file")
	case info.Size() > maxRecord:
		return fmt.Errorf("%w: the record is larger than %d MiB", reference.ErrLimit, maxRecord>>20)
	}
	return nil
}
