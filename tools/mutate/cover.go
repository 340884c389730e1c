package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/cover"

	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mutate/overlay"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

// measureCoverage prints, for each file, the statements that the vectors run,
// or the generated documents if any are asked for.
func measureCoverage(ctx context.Context, out io.Writer, files selection, o options) error {
	cases := generatedCases(o.seed, 0, o.generated)
	if o.generated == 0 {
		suite, err := measurement.Suite()
		if err != nil {
			return err
		}
		cases = vectorCases(suite.Vectors)
	}
	profiles, err := profile(ctx, cases)
	if err != nil {
		return err
	}
	var text strings.Builder
	var covered, total int
	for _, p := range profiles {
		_, path, inSubject := strings.Cut(p.FileName, "/"+subject+"/")
		path, err := filepath.Abs(filepath.Join(subject, path))
		if err != nil {
			return err
		}
		if !inSubject || !files.has(path) {
			continue
		}
		run, all, missed := 0, 0, []int{}
		for _, block := range p.Blocks {
			if all += block.NumStmt; block.Count > 0 {
				run += block.NumStmt
			} else if block.NumStmt > 0 {
				missed = append(missed, block.StartLine)
			}
		}
		fmt.Fprintf(&text, "%-28s %4d of %4d", shortPath(path), run, all)
		if len(missed) > 0 {
			fmt.Fprintf(&text, "  not run: lines %s", strings.Trim(fmt.Sprint(slices.Compact(missed)), "[]"))
		}
		text.WriteString("\n")
		covered, total = covered+run, total+all
	}
	_, err = fmt.Fprintf(out, "%s\n%d inputs run %d of %d statements: %.1f%%.\n",
		text.String(), len(cases), covered, total, 100*float64(covered)/float64(max(total, 1)))
	return err
}

func profile(ctx context.Context, cases []trial.Case) ([]*cover.Profile, error) {
	dir, err := os.MkdirTemp("", "canoncheck-cover-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	// Counters are written only if the main package is instrumented too.
	path, err := overlay.Build(ctx, dir, workerPackage, nil, "-cover", "-coverpkg="+workerPackage+",./"+subject+"/...")
	if err != nil {
		return nil, err
	}
	if _, _, err := (trial.Program{Path: path, Env: []string{"GOCOVERDIR=" + dir}}).Observe(ctx, cases); err != nil {
		return nil, err
	}
	text := filepath.Join(dir, "profile.txt")
	if output, err := exec.CommandContext(ctx, "go", "tool", "covdata", "textfmt", "-i", dir, "-o", text).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go tool covdata: %w\n%s", err, output)
	}
	return cover.ParseProfiles(text)
}
