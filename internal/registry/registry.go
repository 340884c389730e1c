// Package registry reads reference/procedures.json, the one list of procedures.
// Package reference joins the list to code, and the gate compares it between revisions.
package registry

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

const (
	// Path is where the list is in a checkout.
	Path = "reference/procedures.json"
	// StackFolder holds the JavaScript stack, with its package.json and its lock file.
	StackFolder = "reference/javascript"
	// ExperimentalSuffix ends the identifier of a procedure that may still change.
	ExperimentalSuffix = "-experimental"

	formatVersion = 1
)

// ErrNewerFormat is wrapped by the error for a file that a later release wrote.
var ErrNewerFormat = errors.New("build canoncheck from this checkout, or upgrade it")

// Entry is a procedure. It answers to every version from FirstVersion to ProtocolVersion.
type Entry struct {
	Identifier      string   `json:"identifier"`
	ProtocolVersion int      `json:"protocolVersion"`
	SchemaUID       string   `json:"schemaUid"`
	FirstVersion    int      `json:"firstVersion"`
	Module          string   `json:"module"`
	FrozenPaths     []string `json:"frozenPaths"`
}

// Frozen reports whether the procedure can never change again.
func (e Entry) Frozen() bool { return !strings.HasSuffix(e.Identifier, ExperimentalSuffix) }

// Suite returns the name of the procedure's feature and of its folder of vectors.
func (e Entry) Suite() string { return fmt.Sprintf("canonicalize-v%d", e.FirstVersion) }

// Errata returns the name of the feature, and of the folder, that record the faults mended in its module.
func (e Entry) Errata() string { return fmt.Sprintf("errata-v%d", e.FirstVersion) }

// Pipeline returns the file of the JavaScript stack that defines the procedure.
func (e Entry) Pipeline() string {
	if e.FirstVersion == 1 {
		return StackFolder + "/canonicalize.ts"
	}
	return fmt.Sprintf("%s/canonicalize-v%d.ts", StackFolder, e.FirstVersion)
}

var versionedName = regexp.MustCompile(`^(\w+)-v([1-9][0-9]{0,2})$`)

// VersionOfSuite is the inverse of Entry.Suite. It returns 0 for any other name.
func VersionOfSuite(name string) (firstVersion int) { return versionIn(name, "canonicalize") }

// VersionOfErrata is the inverse of Entry.Errata. It returns 0 for any other name.
func VersionOfErrata(name string) (firstVersion int) { return versionIn(name, "errata") }

func versionIn(name, kind string) (version int) {
	if match := versionedName.FindStringSubmatch(name); match != nil && match[1] == kind {
		version, _ = strconv.Atoi(match[2]) // the pattern admits only digits
	}
	return version
}

// Parse returns the procedures, oldest first. There is at least one.
func Parse(data []byte) ([]Entry, error) {
	var file struct {
		FormatVersion int     `json:"formatVersion"`
		Procedures    []Entry `json:"procedures"`
	}
	err := json.Unmarshal(data, &file)
	switch {
	case file.FormatVersion > formatVersion:
		return nil, fmt.Errorf("%s: formatVersion %d is newer than this program's %d: %w", Path, file.FormatVersion, formatVersion, ErrNewerFormat)
	case err != nil:
		return nil, fmt.Errorf("%s is not plain JSON of the expected shape: %w", Path, err)
	case file.FormatVersion != formatVersion || len(file.Procedures) == 0:
		return nil, errors.New(Path + " needs a formatVersion and at least one procedure")
	}
	for _, entry := range file.Procedures {
		for _, path := range entry.FrozenPaths {
			if !fs.ValidPath(path) || path == "." {
				return nil, fmt.Errorf("%s: %q is not a plain path within the checkout", Path, path)
			}
		}
	}
	return file.Procedures, nil
}
