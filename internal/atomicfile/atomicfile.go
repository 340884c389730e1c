// Package atomicfile writes files so that a reader, or a run after a crash, sees
// the old content or the new, and never a part of either.
package atomicfile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"
)

const tempSuffix = ".canoncheck-tmp"

// stagers is how many files are written at once. Most of the time goes in waiting for the disk to sync.
const stagers = 16

// File is a file to write.
type File struct {
	Path  string
	Data  []byte
	Write func(io.Writer) error // if set, it gives the content in place of Data
	Mode  fs.FileMode           // if not 0, the permissions of a new file
}

var (
	temps    sync.Map     // the paths of this program's temporary files
	changing sync.RWMutex // held for reading while one is made or a batch is renamed, and for good by Abandon
)

// Write creates or replaces the file at path, in a folder that exists. A file
// keeps its permissions, and a new one gets those of os.Create.
func Write(path string, data []byte) error { return WriteAll(File{Path: path, Data: data}) }

// WriteAll is Write for several files. It replaces none until all are on disk
// under temporary names, so a full disk or a read-only folder changes nothing.
func WriteAll(files ...File) error { return WriteAllContext(context.Background(), files...) }

// WriteAllContext is WriteAll, but changes nothing if ctx ends before all are on disk.
func WriteAllContext(ctx context.Context, files ...File) error {
	staged := make([]string, len(files))
	defer func() {
		for _, temp := range staged {
			discard(temp)
		}
	}()
	group, staging := errgroup.WithContext(ctx)
	group.SetLimit(stagers)
	for i, file := range files {
		if staging.Err() != nil {
			break
		}
		staged[i] = filepath.Join(filepath.Dir(file.Path), "."+rand.Text()+tempSuffix)
		group.Go(func() error { return failure(file.Path, stage(staged[i], file)) })
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return err
	}
	changing.RLock()
	defer changing.RUnlock()
	for i, file := range files {
		if err := atomic.ReplaceFile(staged[i], file.Path); err != nil {
			return failure(file.Path, err)
		}
		temps.Delete(staged[i])
	}
	return nil
}

// Abandon is for a program that is about to exit. It lets a batch that is being renamed
// finish, removes every temporary file, and blocks all further writes.
func Abandon() {
	changing.Lock()
	for temp := range temps.Range {
		discard(temp.(string))
	}
}

func discard(temp string) {
	if _, there := temps.Load(temp); there {
		_ = os.Remove(temp) // the error that led here is the one to report
		temps.Delete(temp)
	}
}

// IsTemp reports whether path is a temporary file, such as a killed write leaves behind.
func IsTemp(path string) bool { return strings.HasSuffix(path, tempSuffix) }

func stage(temp string, file File) (err error) {
	changing.RLock()
	temps.Store(temp, nil)
	out, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	changing.RUnlock()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	if old, err := os.Stat(file.Path); err == nil {
		// A rename would replace a device or a pipe, where the caller meant to write to it.
		if !old.Mode().IsRegular() {
			return errors.New("not a regular file")
		}
		file.Mode = old.Mode()
	}
	if file.Mode != 0 {
		if err := out.Chmod(file.Mode); err != nil {
			return err
		}
	}
	if file.Write != nil {
		err = file.Write(out)
	} else {
		_, err = out.Write(file.Data)
	}
	if err != nil {
		return err
	}
	return out.Sync()
}

// failure names the file that the caller knows, and not the temporary one.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("writing %s: %w", path, err)
}
