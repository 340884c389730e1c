package snapshot

import (
	"cmp"
	"slices"
)

// Store keeps snapshots by source. Both of this package's are safe for concurrent use.
type Store interface {
	// Put stores a snapshot. It replaces one with the same source, time and hash.
	Put(s Snapshot) error
	// List returns the sound snapshots of a source, newest first, also when it
	// returns an error, which names each record that does not load.
	List(sourceID string) ([]Snapshot, error)
}

func sortNewestFirst(snapshots []Snapshot) {
	slices.SortFunc(snapshots, func(a, b Snapshot) int {
		return cmp.Or(cmp.Compare(b.FetchedAt, a.FetchedAt), cmp.Compare(b.BodyHash, a.BodyHash))
	})
}
