package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name())) // a folder reads as empty
		files[entry.Name()] = string(data)
	}
	return files
}

func TestWriteAllIsAllOrNothing(t *testing.T) {
	dir := t.TempDir()
	a, b := filepath.Join(dir, "a"), filepath.Join(dir, strings.Repeat("b", 200))
	if err := errors.Join(Write(a, []byte("old")), os.Mkdir(filepath.Join(dir, "folder"), 0o777)); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"a": "old", "folder": ""}
	for _, bad := range []string{filepath.Join(dir, "folder"), filepath.Join(dir, "missing", "c")} {
		err := WriteAll(File{Path: a, Data: []byte("new")}, File{Path: b}, File{Path: bad})
		if err == nil || !strings.Contains(err.Error(), bad) || strings.Contains(err.Error(), tempSuffix) {
			t.Errorf("want an error that names %s alone, got %v", bad, err)
		}
		if diff := cmp.Diff(want, contents(t, dir)); diff != "" {
			t.Error(diff)
		}
	}

	if err := WriteAll(File{Path: a, Data: []byte("new")}, File{Path: b, Data: []byte("too")}); err != nil {
		t.Fatal(err)
	}
	want["a"], want[filepath.Base(b)] = "new", "too"
	if diff := cmp.Diff(want, contents(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	t.Chdir(t.TempDir())
	mode := func(file string) fs.FileMode {
		info, err := os.Stat(file)
		if err != nil {
			t.Fatal(err)
		}
		return info.Mode()
	}
	err := errors.Join(os.WriteFile("usual", nil, 0o666), os.WriteFile("private", nil, 0o600), Write("new", nil), Write("private", nil))
	if err != nil {
		t.Fatal(err)
	}
	if mode("new") != mode("usual") || mode("private") != 0o600 {
		t.Errorf("a new file has %v, want %v; a private one has %v", mode("new"), mode("usual"), mode("private"))
	}
}
