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
	data, err := os.ReadFile(j.path)
	if errors.Is(err, fs.ErrNotExist) {
		return j, os.MkdirAll(folder, 0o777)
	}
	if err == nil {
		err = json.Unmarshal(data, &j.results)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is only a cache, and may be deleted: %w", j.path, err)
	}
	return j, nil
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

func (j *journal) note(m *mutant, killer string) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.results[m.cacheKey()] = result{j.state, killer}
	if killer != "" {
		j.latest = killer
	}
	if time.Since(j.saved) < saveEvery {
		return nil
	}
	return j.save()
}

// save needs the lock, unless all work has ended.
func (j *journal) save() error {
	data, err := json.Marshal(j.results)
	if err != nil {
		return err
	}
	j.saved = time.Now()
	return atomicfile.Write(j.path, data)
}
