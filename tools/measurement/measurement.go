// Package measurement keeps the figures that a tool measured, for tools/figures to write into the docs.
// Paths are relative to the root of a checkout, which must be the current folder.
package measurement

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

// Folder holds NAME.json for each measurement.
const Folder = "tools/measurement/results/"

type file struct {
	Commit  string `json:"commit"`
	Figures any    `json:"figures"`
}

// Save keeps some figures, with the commit that is checked out.
func Save(name string, figures any) error {
	commit, err := exec.Command("git", "rev-parse", "--short=7", "HEAD").Output()
	if err != nil {
		return fmt.Errorf("asking git for the commit: %w", err)
	}
	data, err := json.MarshalIndent(file{strings.TrimSpace(string(commit)), figures}, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(Folder+name+".json", append(data, '\n'))
}

// Load reads a measurement into the value that figures points to.
func Load(name string, figures any) error {
	data, err := os.ReadFile(Folder + name + ".json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &file{Figures: figures}); err != nil {
		return fmt.Errorf("%s%s.json: %w", Folder, name, err)
	}
	return nil
}
