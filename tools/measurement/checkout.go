package measurement

import (
	"crypto/sha256"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/vectors"
)

// Suite returns the vectors that the tools measure, as the checkout has them.
func Suite() (*vectors.Suite, error) { return vectors.Load(os.DirFS("."), vectors.Canonicalize) }

// HintsPath holds the results of the named mistakes, which the binary embeds.
const HintsPath = "internal/run/hint/failures.json"

// Hints returns those results as the checkout has it, since the embedded ones may be older.
func Hints() (hint.Record, error) {
	data, err := os.ReadFile(HintsPath)
	if err != nil {
		return hint.Record{}, err
	}
	return hint.Parse(data)
}

// Digest returns a short digest of some texts. It tells a change, and is no defence against forgery.
func Digest(texts ...string) string {
	digest := sha256.New()
	for _, text := range texts {
		_, _ = fmt.Fprintf(digest, "%d:%s", len(text), text) // a hash takes every write
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
}

// SourceDigest is the Digest of some files and folders, for a cache's key. What cannot move a
// result is left out: tests, READMEs, hidden and installed files, and the comments and layout of Go.
func SourceDigest(sources ...string) (string, error) {
	var texts []string
	for _, top := range sources {
		err := fs.WalkDir(os.DirFS("."), top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			name := entry.Name()
			leftOut := name[0] == '.' || strings.HasSuffix(name, "_test.go") || slices.Contains([]string{"node_modules", "testdata", "README.md"}, name)
			if leftOut && entry.IsDir() {
				return fs.SkipDir
			} else if leftOut || entry.IsDir() {
				return nil
			}
			data, err := os.ReadFile(path)
			if strings.HasSuffix(name, ".go") {
				data = tokens(data)
			}
			texts = append(texts, path, string(data))
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return Digest(texts...), nil
}

func tokens(source []byte) (text []byte) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		text = fmt.Appendf(text, "%s %s\n", kind, literal)
	}
	return text
}
