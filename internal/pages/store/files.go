package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/reference"
)

// maxRecord leaves room for the largest page that can be hashed, however JSON spells it.
const maxRecord = 8 * reference.MaxBody

// The names that a store gives to the folder of a source, and to a record.
var (
	folderName = regexp.MustCompile(`-[0-9a-f]{8}$`)
	recordName = regexp.MustCompile(`^[0-9].*-[0-9a-f]{12}\.json$`)
)

// list returns the records of the store at root, folder by folder, and each folder that cannot be listed.
// The root may also be the folder of one source. Other files in it, such as reports, are no records.
func list(root string) (records []*record, err error) {
	entries, err := os.ReadDir(root)
	if err != nil {
		return nil, fmt.Errorf("reading the store: %w", err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if recordName.MatchString(name) && !entry.IsDir() {
			records = append(records, &record{name: name})
			continue
		}
		if strings.HasPrefix(name, ".") && !folderName.MatchString(name) || entry.Type().IsRegular() && !folderName.MatchString(name) {
			continue
		}
		files, err := os.ReadDir(filepath.Join(root, name))
		if err != nil && (entry.IsDir() || folderName.MatchString(name) || errors.Is(err, fs.ErrPermission)) {
			records = append(records, &record{name: name, err: err})
		}
		for _, file := range files {
			if filepath.Ext(file.Name()) == ".json" && !strings.HasPrefix(file.Name(), "._") { // macOS keeps attributes in those
				records = append(records, &record{name: name + "/" + file.Name()})
			}
		}
	}
	return records, nil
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

// Holds reports whether the file at path is a record of the store at root, sound or not, or a snapshot that one may link to.
func Holds(root, path string) bool {
	store, err := os.Stat(root)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return false
	}
	_, err = readLabel(path)
	above, _ := os.Stat(filepath.Join(path, "..", "..")) // nil is the same as no file
	return err == nil || recordName.MatchString(filepath.Base(path)) ||
		os.SameFile(store, above) && filepath.Ext(path) == ".json" && !errors.Is(err, errReport)
}
