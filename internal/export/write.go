package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/vectors"
)

// The manifest lists what an export wrote, as sha256sum does. It is how the next
// export tells our files from those that a user added or edited.
const (
	manifestFile   = "canoncheck.sha256"
	manifestHeader = "# The files that canoncheck export wrote.\n"
)

// ErrRefused is wrapped by the error for files that an export would overwrite, and did not write.
var ErrRefused = errors.New("refusing to overwrite")

// Write exports the suites of one procedure to folder, which it creates if need be.
// It replaces or removes only files of an earlier export that are still as they were written.
func Write(folder string, suites []*vectors.Suite) error {
	if _, err := readIndex(os.DirFS(folder)); errors.Is(err, errVersion) {
		return fmt.Errorf("%s: %w", folder, err)
	}
	files, err := contents(suites)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	manifest := []byte(manifestHeader)
	for _, name := range names {
		manifest = fmt.Appendf(manifest, "%s  %s\n", sum(files[name]), name)
	}
	// The manifest goes last, so that an export which is cut short can be repeated.
	names, files[manifestFile] = append(names, manifestFile), manifest

	earlier := readManifest(folder)
	var changed []atomicfile.File
	var foreign []string
	for _, name := range names {
		path := filepath.Join(folder, name)
		switch old, err := readRegular(path); {
		case err == nil && bytes.Equal(old, files[name]):
		case errors.Is(err, fs.ErrNotExist), err == nil && earlier[name] == sum(old):
			changed = append(changed, atomicfile.File{Path: path, Data: files[name]})
		case err == nil, errors.Is(err, errIrregular):
			foreign = append(foreign, path)
		default:
			return err
		}
	}
	if len(foreign) > 0 {
		return refusal(foreign)
	}

	if err := writeAll(changed); err != nil {
		return err
	}
	return removeRetired(folder, earlier, files)
}

// writeAll writes the last file once the others are in place. Those go many at
// a time, since each of thousands waits for the disk.
func writeAll(files []atomicfile.File) error {
	var writing errgroup.Group
	writing.SetLimit(16)
	for i, file := range files {
		if i == len(files)-1 {
			if err := writing.Wait(); err != nil {
				return err
			}
		}
		writing.Go(func() error {
			if err := os.MkdirAll(filepath.Dir(file.Path), 0o777); err != nil {
				return err
			}
			return atomicfile.Write(file.Path, file.Data)
		})
	}
	return writing.Wait()
}

// readManifest returns the digests of an earlier export by path, if there was one.
func readManifest(folder string) map[string]string {
	data, err := readRegular(filepath.Join(folder, manifestFile))
	list, ours := strings.CutPrefix(strings.ReplaceAll(string(data), "\r\n", "\n"), manifestHeader)
	if err != nil || !ours {
		return nil
	}
	digests := map[string]string{manifestFile: sum(data)}
	for line := range strings.Lines(list) {
		if digest, name, ok := strings.Cut(strings.TrimSpace(line), "  "); ok && filepath.IsLocal(name) {
			digests[name] = digest
		}
	}
	return digests
}

func removeRetired(folder string, earlier map[string]string, current map[string][]byte) error {
	for name, digest := range earlier {
		if _, kept := current[name]; kept {
			continue
		}
		path := filepath.Join(folder, name)
		if old, err := readRegular(path); err == nil && sum(old) == digest {
			if err := os.Remove(path); err != nil {
				return err
			}
			// A folder goes with its last file. One that holds more refuses.
			for parent := filepath.Dir(name); parent != "." && syscall.Rmdir(filepath.Join(folder, parent)) == nil; {
				parent = filepath.Dir(parent)
			}
		}
	}
	return nil
}

var errIrregular = errors.New("not a regular file")

func readRegular(path string) ([]byte, error) {
	if info, err := os.Lstat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	return os.ReadFile(path)
}

func refusal(paths []string) error {
	const shown = 10
	list := strings.Join(paths[:min(len(paths), shown)], "\n  ")
	if len(paths) > shown {
		list += fmt.Sprintf("\n  and %d more", len(paths)-shown)
	}
	return fmt.Errorf("%w what export did not write, or what was edited since:\n  %s\nNothing was written. Move these away, or export to another folder", ErrRefused, list)
}
