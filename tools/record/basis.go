package record

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/vectors"
)

// Basis is what a measurement was made on. Take it before the measurement starts.
type Basis struct {
	// Sources holds the digest of each file or folder that the result depends on.
	Sources map[string]string `json:"sources"`
	// Vectors is absent if the result does not depend on them.
	Vectors *Vectors `json:"vectors,omitempty"`
}

// Vectors identifies the suite that the tools measure.
type Vectors struct {
	Count  int    `json:"count"`
	Digest string `json:"digest"`
	// Thaws counts those in the lock. A frozen vector changes or goes only by a thaw.
	Thaws int `json:"thaws"`
}

// Suite returns the vectors that the tools measure, as the checkout has them.
func Suite() (*vectors.Suite, error) { return vectors.Load(os.DirFS("."), vectors.Canonicalize) }

// HintsPath is the record of the named mistakes, which the binary embeds.
const HintsPath = "internal/run/hint/failures.json"

// Hints returns that record as the checkout has it, since the embedded one may be older.
func Hints() (hint.Record, error) {
	data, err := os.ReadFile(HintsPath)
	if err != nil {
		return hint.Record{}, err
	}
	return hint.Parse(data)
}

// BasisOf returns the present state of some files or folders, and of the suite unless that is nil.
func BasisOf(suite *vectors.Suite, sources ...string) (Basis, error) {
	basis := Basis{Sources: map[string]string{}}
	for _, source := range sources {
		var err error
		if basis.Sources[source], err = SourceDigest(source); err != nil {
			return Basis{}, err
		}
	}
	if suite != nil {
		lock, err := os.ReadFile("vectors/frozen.lock")
		if err != nil {
			return Basis{}, err
		}
		basis.Vectors = &Vectors{len(suite.Vectors), Digest(export.Digest(suite)), bytes.Count(lock, []byte("\n  thawed "))}
	}
	return basis, nil
}

// Changes says what is no longer as the record was measured on. A new vector
// counts only against a quick record: it cannot undo what the others showed.
func (r Record) Changes(suite *vectors.Suite) ([]string, error) {
	var changes []string
	for _, source := range slices.Sorted(maps.Keys(r.MeasuredOn.Sources)) {
		switch digest, err := SourceDigest(source); {
		case errors.Is(err, fs.ErrNotExist):
			changes = append(changes, source+" is gone")
		case err != nil:
			return nil, err
		case digest != r.MeasuredOn.Sources[source]:
			changes = append(changes, source+" has changed")
		}
	}
	was := r.MeasuredOn.Vectors
	if was == nil {
		return changes, nil
	}
	now, err := BasisOf(suite)
	switch {
	case err != nil:
		return nil, err
	case r.Quick && now.Vectors.Digest != was.Digest:
		changes = append(changes, "the vectors have changed")
	case !r.Quick && now.Vectors.Thaws != was.Thaws:
		changes = append(changes, "a vector was thawed")
	}
	return changes, nil
}

// Digest returns a short digest of some texts. It tells a change, and is no defence against forgery.
func Digest(texts ...string) string {
	digest := sha256.New()
	for _, text := range texts {
		_, _ = fmt.Fprintf(digest, "%d:%s", len(text), text) // a hash takes every write
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
}

// SourceDigest is the Digest of a file, or of the files under a folder. What
// cannot move a result is left out: tests, READMEs, records, hidden and
// installed files, and the comments and layout of Go.
func SourceDigest(top string) (string, error) {
	var texts []string
	err := fs.WalkDir(os.DirFS("."), top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		leftOut := path != top && (name[0] == '.' || slices.Contains([]string{"node_modules", "testdata", "README.md"}, name) ||
			strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, Suffix))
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
	return Digest(texts...), err
}

func tokens(source []byte) (text []byte) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		text = fmt.Appendf(text, "%s %s\n", kind, literal)
	}
	return text
}
