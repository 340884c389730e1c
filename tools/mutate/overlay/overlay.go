// Package overlay builds a program from altered source, leaving the checkout as it is.
package overlay

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Build compiles the main package pkg into the folder dir, and returns the
// program's path. Files maps absolute paths to the contents to use for them.
func Build(ctx context.Context, dir, pkg string, files map[string][]byte, flags ...string) (string, error) {
	replace := map[string]string{}
	for path, content := range files {
		replace[path] = filepath.Join(dir, fmt.Sprintf("%d-%s", len(replace), filepath.Base(path)))
		if err := os.WriteFile(replace[path], content, 0o600); err != nil {
			return "", err
		}
	}
	index, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	indexPath, program := filepath.Join(dir, "overlay.json"), filepath.Join(dir, filepath.Base(pkg))
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	if err := os.WriteFile(indexPath, index, 0o600); err != nil {
		return "", err
	}
	args := append([]string{"build", "-overlay", indexPath, "-ldflags=-s", "-o", program}, flags...)
	if output, err := exec.CommandContext(ctx, "go", append(args, pkg)...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, output)
	}
	return program, nil
}
