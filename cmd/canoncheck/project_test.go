//go:build slow

package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// project is a copy of this checkout, without its history and what was built or installed in it.
type project struct {
	t   *testing.T
	dir string
	env []string
}

// copyProject keeps one of version 1's vectors, so that its cost does not grow with theirs.
func copyProject(t *testing.T, needs ...string) *project {
	t.Helper()
	p := copyFiles(t, needs, func(file string) bool {
		return file != "vectors/frozen.lock" && !strings.HasPrefix(file, "vectors/canonicalize-v1/")
	})
	p.write("features/canonicalize-v1.feature", oneVector)
	p.write("vectors/canonicalize-v1/thin/thin-80.md", strings.Repeat("word", 20))
	p.exits(0, "canoncheck", "generate")
	p.exits(0, "canoncheck", "freeze", "--", "canoncheck", "serve")
	return p
}

const oneVector = `Feature: Canonicalization, version 1
  Rule: thin.length
    A page of under 80 characters is thin.

    Scenario: A page of 80 characters is hashed.
      When the verifier canonicalizes "thin/thin-80.md"
      Then it gives the expected Markdown and hashes
`

func copyWholeProject(t *testing.T, needs ...string) *project {
	t.Helper()
	return copyFiles(t, needs, func(string) bool { return true })
}

func copyFiles(t *testing.T, needs []string, wanted func(file string) bool) *project {
	t.Helper()
	for _, program := range needs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(program, "is not installed")
		}
	}
	p := &project{t, t.TempDir(), append(os.Environ(), "BASE=HEAD", "MAKEFLAGS=", "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")}
	source := os.DirFS("../..")
	p.must(fs.WalkDir(source, ".", func(file string, entry fs.DirEntry, err error) error {
		leftOut := !wanted(file) || slices.Contains([]string{".git", ".cache", "bin", "dist"}, file) || filepath.Base(file) == "node_modules"
		switch {
		case err != nil:
			return err
		case leftOut && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(p.path(file), 0o777)
		case leftOut || !entry.Type().IsRegular():
			return nil
		}
		data, err := fs.ReadFile(source, file)
		return errors.Join(err, os.WriteFile(p.path(file), data, 0o777))
	}))
	return p
}

func (p *project) path(file string) string { return filepath.Join(p.dir, file) }

func (p *project) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *project) read(file string) string {
	p.t.Helper()
	data, err := os.ReadFile(p.path(file))
	p.must(err)
	return string(data)
}

func (p *project) write(file, text string) {
	p.t.Helper()
	p.must(os.MkdirAll(filepath.Dir(p.path(file)), 0o777))
	p.must(os.WriteFile(p.path(file), []byte(text), 0o666))
}

// exits runs a program in the copy, wants that exit code, and returns all that it printed.
func (p *project) exits(code int, program string, args ...string) string {
	p.t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = p.dir, p.env
	out, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != code {
		p.t.Fatalf("%s %q: want exit code %d, got %v\n%s", program, args, code, err, out)
	}
	return string(out)
}

func (p *project) commit() {
	p.t.Helper()
	p.exits(0, "git", "add", "--all")
	p.exits(0, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "maintenance.auto=false", "commit", "--quiet", "--message", "step")
}

// edit replaces the first old in a file, which must have one.
func (p *project) edit(file, old, replacement string) {
	p.t.Helper()
	text := p.read(file)
	if !strings.Contains(text, old) {
		p.t.Fatalf("%s lacks %q", file, old)
	}
	p.write(file, strings.Replace(text, old, replacement, 1))
}

// linkStack gives the copy this checkout's JavaScript libraries, if they are installed.
func (p *project) linkStack() bool {
	installed, err := filepath.Abs("../../reference/javascript/node_modules")
	p.must(err)
	if _, err := os.Stat(filepath.Join(installed, ".bin/bun")); err != nil {
		return false
	}
	p.must(os.Symlink(installed, p.path("reference/javascript/node_modules")))
	return true
}

// codeBlocks returns the fenced blocks of a language in a page of the manual.
func codeBlocks(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?ms)^ *```"+language+"\n(.*?)^ *```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}
