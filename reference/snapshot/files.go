package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

// ErrUnsafeName is wrapped by the error for a FetchedAt that cannot be part of a file name.
var ErrUnsafeName = errors.New("unsafe file name")

// The lengths of the parts of a record's path.
const (
	safeIDLength   = 80
	idHashLength   = 8
	bodyHashLength = 12
)

var (
	unsafeRun = regexp.MustCompile(`[^A-Za-z0-9._-]+`)
	safeTime  = regexp.MustCompile(`^[0-9][0-9A-Z:.+-]{0,63}$`)
)

// FileStore is a Store in Traverse's layout. A record appears whole or not at all.
type FileStore struct {
	Root string // created by the first Put
}

// Path returns the file that holds s. It is always under Root.
func (f FileStore) Path(s Snapshot) (string, error) {
	if err := s.check(); err != nil {
		return "", err
	}
	if !safeTime.MatchString(s.FetchedAt) {
		return "", fmt.Errorf("%w: fetchedAt %.80q is not an ISO 8601 time", ErrUnsafeName, s.FetchedAt)
	}
	name := strings.ReplaceAll(s.FetchedAt, ":", "-") + "-" + s.BodyHash[:bodyHashLength] + ".json"
	return filepath.Join(f.folder(s.SourceID), name), nil
}

// folder ends in a hash of the ID, so that "..", and IDs that look alike once safe, get their own.
func (f FileStore) folder(sourceID string) string {
	safe := strings.Trim(unsafeRun.ReplaceAllString(sourceID, "-"), "-")
	safe = cmp.Or(safe[:min(len(safe), safeIDLength)], "source")
	return filepath.Join(f.Root, safe+"-"+sha256Hex([]byte(sourceID))[:idHashLength])
}

// Put implements Store.
func (f FileStore) Put(s Snapshot) error {
	path, err := f.Path(s)
	if err != nil {
		return err
	}
	record, err := s.Record()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, record)
}

// List implements Store.
func (f FileStore) List(sourceID string) ([]Snapshot, error) {
	folder := f.folder(sourceID)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var snapshots []Snapshot
	var problems []error
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		switch s, err := Load(filepath.Join(folder, entry.Name())); {
		case err != nil:
			problems = append(problems, err)
		case s.SourceID == sourceID: // two IDs can share a folder: its hash is short
			snapshots = append(snapshots, s)
		}
	}
	sortNewestFirst(snapshots)
	return snapshots, errors.Join(problems...)
}
