// Package atomicfile writes files so that a reader, or a run after a crash, sees
// the old content or the new, and never a part of either.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

const tempSuffix = ".canoncheck-tmp"

// File is a file to write.
type File struct {
	Path string
	Data []byte
}

// Write creates or replaces the file at path, in a folder that exists. A file
// keeps its permissions, and a new one gets those of os.Create.
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// WriteAll is Write for several files. It replaces none until all are on disk
// under temporary names, so a full disk or a read-only folder changes nothing.
func WriteAll(files ...File) error {
	var temps []string
	defer func() {
		for _, temp := range temps {
			_ = os.Remove(temp) // the error that led here is the one to report
		}
	}()
	for _, file := range files {
		temp := filepath.Join(filepath.Dir(file.Path), "."+rand.Text()+tempSuffix)
		temps = append(temps, temp)
		if err := stage(temp, file); err != nil {
			return failure(file.Path, err)
		}
	}
	for _, file := range files {
		if err := atomic.ReplaceFile(temps[0], file.Path); err != nil {
			return failure(file.Path, err)
		}
		temps = temps[1:]
	}
	return nil
}

// IsTemp reports whether path is a temporary file, such as a killed write leaves behind.
func IsTemp(path string) bool { return strings.HasSuffix(path, tempSuffix) }

func stage(temp string, file File) (err error) {
	out, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	if old, err := os.Stat(file.Path); err == nil {
		// A rename would replace a device or a pipe, where the caller meant to write to it.
		if !old.Mode().IsRegular() {
			return errors.New("not a regular file")
		}
		if err := out.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	if _, err := out.Write(file.Data); err != nil {
		return err
	}
	return out.Sync()
}

// failure names the file that the caller knows, and not the temporary one.
func failure(path string, err error) error {
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("writing %s: %w", path, err)
}
