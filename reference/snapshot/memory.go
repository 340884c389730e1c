package snapshot

import "sync"

// MemoryStore is a Store that copies on Put and on List, so that no caller can
// change what it holds. The zero value is an empty store.
type MemoryStore struct {
	mutex   sync.Mutex
	sources map[string]map[revision]Snapshot
}

// revision tells apart the snapshots of one source.
type revision struct{ fetchedAt, bodyHash string }

// Put implements Store.
func (m *MemoryStore) Put(s Snapshot) error {
	if err := s.check(); err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.sources == nil {
		m.sources = map[string]map[revision]Snapshot{}
	}
	if m.sources[s.SourceID] == nil {
		m.sources[s.SourceID] = map[revision]Snapshot{}
	}
	m.sources[s.SourceID][revision{s.FetchedAt, s.BodyHash}] = s.clone()
	return nil
}

// List implements Store.
func (m *MemoryStore) List(sourceID string) ([]Snapshot, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var snapshots []Snapshot
	for _, s := range m.sources[sourceID] {
		snapshots = append(snapshots, s.clone())
	}
	sortNewestFirst(snapshots)
	return snapshots, nil
}
