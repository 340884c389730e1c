// Package record keeps a measurement with a note of what it was measured on.
// Command figures writes the records into the docs. docs/records.md is the manual.
//
// Paths are relative to the root of a checkout, which must be the current folder.
package record

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

const formatVersion = 1

// Suffix ends the name of every record's file.
const Suffix = ".record.json"

// Record is one measurement.
type Record struct {
	FormatVersion int `json:"formatVersion"`
	// Command renews the record.
	Command string `json:"command"`
	// Quick says that renewing takes about a minute and no outside files, so that CI insists on it.
	Quick      bool  `json:"quick,omitempty"`
	MeasuredOn Basis `json:"measuredOn"`
	// Figures is whatever JSON the templates of the docs need.
	Figures any `json:"figures"`
}

// Write saves the record, in the present format.
func (r Record) Write(path string) error {
	r.FormatVersion = formatVersion
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'))
}

// Read loads a record, and refuses any format but the present one.
func Read(path string) (Record, error) { return read(path, nil) }

// ReadFigures loads a record's figures into the value that figures points to.
func ReadFigures(path string, figures any) error {
	_, err := read(path, figures)
	return err
}

func read(path string, figures any) (Record, error) {
	r := Record{Figures: figures}
	data, err := os.ReadFile(path)
	if err != nil {
		return r, err
	}
	switch err := json.Unmarshal(data, &r); {
	case err != nil:
		return r, fmt.Errorf("%s is not plain JSON of the expected shape: %w", path, err)
	case r.FormatVersion != formatVersion:
		return r, fmt.Errorf("%s has formatVersion %d, and this checkout reads %d", path, r.FormatVersion, formatVersion)
	case r.Command == "" || len(r.MeasuredOn.Sources) == 0 || r.Figures == nil:
		return r, fmt.Errorf(`%s needs a "command", "sources" under "measuredOn", and "figures"`, path)
	}
	return r, nil
}
