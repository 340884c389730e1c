package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

const saveEvery = 5 * time.Second

// journal keeps results between runs. A result stands while the source and the
// vectors are the same. After that, its killer is still the best vector to try first.
type journal struct {
	path, state string

	mu      sync.Mutex
	results map[string]result // by package and key
	latest  string
	saved   time.Time
}

type result struct{ State, Killer string }

func openJournal(folder string, sources []string, cases []trial.Case) (*journal, error) {
	digest := sha256.New()
	for _, path := range append([]string{"go.mod"}, sources...) {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		digest.Write(content)
	}
	for _, c := range cases {
		digest.Write([]byte(c.Name + c.URL + c.Want))
	}
	j := &journal{
		path:    filepath.Join(folder, "results.json"),
		state:   fmt.Sprintf("%.8x", digest.Sum(nil)),
		results: map[string]result{},
		saved:   time.Now(),
	}
	return j, readCache(j.path, &j.results)
}

// readCache leaves value as it is if there is no such file yet.
func readCache(path string, value any) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err == nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil {
		return fmt.Errorf("%s is only a cache, and may be deleted: %w", path, err)
	}
	return nil
}

func writeCache(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

// lookUp returns the mutant's last killer, and whether that result still stands.
func (j *journal) lookUp(m *mutant) (killer string, current bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	r := j.results[m.cacheKey()]
	return r.Killer, r.State == j.state
}

// latestKiller is a good guess for the next mutant, which is a neighbour in the source.
func (j *journal) latestKiller() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.latest
}

func (j *journal) note(m *mutant) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.results[m.cacheKey()] = result{j.state, m.killedBy}
	if m.killedBy != "" {
		j.latest = m.killedBy
	}
	if time.Since(j.saved) < saveEvery {
		return nil
	}
	return j.save()
}

// save needs the lock, unless all work has ended.
func (j *journal) save() error {
	j.saved = time.Now()
	return writeCache(j.path, j.results)
}
