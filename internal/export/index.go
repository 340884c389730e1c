// Package export writes the suites to a folder, for other test frameworks, and
// reads such a folder back. docs/exports.md describes the layout.
package export

import (
	"crypto/sha256"
	"fmt"
	"path"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	indexFile     = "index.json"
	formatName    = "canoncheck-export"
	formatVersion = 1
)

// stamp is the part of index.json that every version has.
type stamp struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type index struct {
	stamp
	SuiteVersion    string   `json:"suiteVersion"`
	Digest          string   `json:"digest"`
	SchemaUID       string   `json:"schemaUid"`
	ProtocolVersion int      `json:"protocolVersion"`
	Features        []string `json:"features"`
	Vectors         []Entry  `json:"vectors"`
}

// Entry describes a vector. Its paths are relative to the root of an export or a checkout.
type Entry struct {
	ID          string   `json:"id"`
	Feature     string   `json:"feature"`
	Clause      string   `json:"clause"`
	Pins        string   `json:"pins"`
	Tags        []string `json:"tags"`
	Op          string   `json:"op"`
	Input       string   `json:"input"`
	Expected    string   `json:"expected,omitempty"`
	Format      string   `json:"format,omitempty"`
	URL         string   `json:"url,omitempty"`
	Thin        bool     `json:"thin"`
	RawHash     string   `json:"rawHash,omitempty"`
	ContentHash string   `json:"contentHash,omitempty"`
	Checks      []string `json:"checks,omitempty"`
}

// Describe returns the entry for a vector of a suite.
func Describe(suite *vectors.Suite, v vectors.Vector) Entry {
	entry := Entry{
		ID: v.ID, Feature: suite.Name, Clause: v.Clause, Pins: v.Pins, Tags: selection.Tags(v), Op: v.Op,
		Input: vectorPath(suite, v.Path), Format: v.Format, URL: v.URL, Thin: v.Thin, ContentHash: v.ContentHash, Checks: v.Checks,
	}
	if outputs := v.Outputs(); len(outputs) > 0 {
		entry.Expected = vectorPath(suite, outputs[0])
	}
	if v.Op == adapter.OpCanonicalize {
		entry.RawHash = sum(v.Input)
	}
	return entry
}

func vectorPath(suite *vectors.Suite, file string) string {
	return path.Join("vectors", suite.Name, file)
}

func sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// contents returns the files of an export by path, less the manifest.
func contents(suites []*vectors.Suite) (map[string][]byte, error) {
	procedure, err := suites[0].Procedure()
	if err != nil {
		return nil, err
	}
	// Git must not convert line endings in a project that commits its export.
	files := map[string][]byte{"vectors/.gitattributes": []byte("* -text\n")}
	all := index{
		stamp: stamp{formatName, formatVersion}, SuiteVersion: version.Number, Digest: vectors.Digest(suites...),
		SchemaUID: procedure.SchemaUID, ProtocolVersion: procedure.Version,
	}
	for _, suite := range suites {
		all.Features = append(all.Features, suite.Name)
		files["features/"+suite.Name+".feature"] = suite.Feature
		for _, v := range suite.Vectors {
			all.Vectors = append(all.Vectors, Describe(suite, v))
			files[vectorPath(suite, v.Path)] = v.Input
			outputs := [][]byte{v.Reply}
			if v.Op == adapter.OpCanonicalize {
				outputs = [][]byte{[]byte(v.Markdown), []byte(v.ContentHash + "\n")}
			}
			for i, file := range v.Outputs() {
				files[vectorPath(suite, file)] = outputs[i]
			}
		}
	}
	files[indexFile], err = safetext.ReadableJSON(all)
	return files, err
}
