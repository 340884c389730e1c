package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/mistakes/patch"
	"github.com/canoncheck/canoncheck/tools/mutate/overlay"
)

// Paths in the checkout, whose root must be the current folder.
const (
	subject     = "reference/v1"
	buildFolder = ".cache/mistakes"
	recordPath  = measurement.HintsPath
	bun         = "reference/javascript/node_modules/.bin/bun"
	variants    = "tools/mistakes/javascript/variant.ts"
)

// buildVerifier builds, in folder, the one program that makes every mistake in Go.
func buildVerifier(ctx context.Context, folder string) error {
	source, err := patch.Open(subject)
	if err != nil {
		return fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	for _, m := range catalogue.All() {
		err = errors.Join(err, source.Add(m.ID, m.Edits))
	}
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	_, err = overlay.Build(ctx, folder, "./tools/mistakes/verifier", source.Files())
	return err
}

// command starts a verifier that makes the mistake.
func command(folder string, m catalogue.Mistake) []string {
	if m.JavaScript {
		return []string{bun, variants, m.ID}
	}
	return []string{filepath.Join(folder, "verifier"), m.ID}
}

// start is patient, so that a loaded machine changes no result.
func start(argv []string) *adapter.Process {
	return &adapter.Process{Command: argv, Timeout: 5 * time.Minute, StartTimeout: 5 * time.Minute}
}
