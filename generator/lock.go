package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

func (c *Checkout) lockPath() string {
	if c.folder != nil {
		return lockfile.Name
	}
	return lockPath
}

// readLock returns an empty lock if nothing was ever frozen.
func (c *Checkout) readLock() (lockfile.Lock, error) {
	data, err := c.read(c.lockPath())
	if errors.Is(err, fs.ErrNotExist) {
		return lockfile.Lock{}, nil
	} else if err != nil {
		return nil, err
	}
	return lockfile.Parse(c.lockPath(), data)
}

// readLock returns fs.ErrNotExist if the revision has no lock.
func (rev *revision) readLock(ctx context.Context) (lockfile.Lock, error) {
	file := rev.checkout.lockPath()
	data, err := rev.read(ctx, file)
	if err != nil {
		return nil, err
	}
	return lockfile.Parse(file, data)
}

func (c *Checkout) writeLock(l lockfile.Lock) error {
	return atomicfile.Write(c.abs(c.lockPath()), l.Bytes())
}

// takeTurn waits until no other command is writing here, so that none plans from what
// another is about to replace. The system ends the turn of a command that is killed.
func (c *Checkout) takeTurn(ctx context.Context) (end func(), err error) {
	root, err := filepath.EvalSymlinks(c.root)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no folder %s: make it, and put the inputs in it", c.root)
	} else if err != nil {
		return nil, fmt.Errorf("opening the vectors: %w", err)
	}
	// Locking the folder itself leaves no file behind. Windows can lock only a file.
	turn := flock.New(root, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		turn = flock.New(filepath.Join(os.TempDir(), "canoncheck-"+lockfile.Sum([]byte(strings.ToLower(root)))))
	}
	if _, err := turn.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, fmt.Errorf("waiting for other commands in %s: %w", c.root, err)
	}
	end = func() { _ = turn.Close() } // the exit of the program releases it too
	if err := clearTemps(filepath.Join(root, path.Dir(c.lockPath()))); err != nil {
		end()
		return nil, err
	}
	return end, nil
}

// clearTemps removes what a killed command left. Only the one whose turn it is may do so.
func clearTemps(top string) error {
	return filepath.WalkDir(top, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // the plan reports it
		case entry.IsDir() && file != top && entry.Name()[0] == '.':
			return fs.SkipDir
		case atomicfile.IsTemp(file):
			return os.Remove(file)
		}
		return nil
	})
}
