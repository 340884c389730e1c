package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNotFound is wrapped by the error for a snapshot that a store does not hold.
var ErrNotFound = errors.New("no such snapshot")

// Store keeps snapshots by source. Both of this package's are safe for concurrent use.
type Store interface {
	// Put stores a snapshot. It replaces one with the same source, time and hash.
	Put(s Snapshot) error
	// List returns the sound snapshots of a source, newest first, also when it
	// returns an error, which names each record that does not load.
	List(sourceID string) ([]Snapshot, error)
}

// Latest returns the newest snapshot of a source. It fails if any record of the
// source does not load, since that one may be the newest.
func Latest(store Store, sourceID string) (Snapshot, error) {
	snapshots, err := store.List(sourceID)
	if err != nil {
		return Snapshot{}, err
	}
	if len(snapshots) == 0 {
		return Snapshot{}, fmt.Errorf("%w: source %q", ErrNotFound, sourceID)
	}
	return snapshots[0], nil
}

// Get returns the newest sound snapshot of a source whose BodyHash starts with hashPrefix.
func Get(store Store, sourceID, hashPrefix string) (Snapshot, error) {
	snapshots, err := store.List(sourceID)
	for _, s := range snapshots {
		if strings.HasPrefix(s.BodyHash, strings.ToLower(hashPrefix)) {
			return s, nil
		}
	}
	return Snapshot{}, errors.Join(fmt.Errorf("%w: source %q, hash %q", ErrNotFound, sourceID, hashPrefix), err)
}

func sortNewestFirst(snapshots []Snapshot) {
	slices.SortFunc(snapshots, func(a, b Snapshot) int {
		return cmp.Or(cmp.Compare(b.FetchedAt, a.FetchedAt), cmp.Compare(b.BodyHash, a.BodyHash))
	})
}
