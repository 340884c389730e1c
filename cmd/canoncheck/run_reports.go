package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/report"
	"github.com/canoncheck/canoncheck/steps"
)

const runStdout = "-"

// runReports holds the flags that say which reports go where.
type runReports struct {
	formats, files []string
	verbose        bool

	outputs []runOutput // set by plan
}

type runOutput struct {
	format report.Format
	file   string
}

// plan pairs formats with files, and refuses now what would fail after a long run.
func (r *runReports) plan(knownFile, writeKnownFile string) error {
	formats, files := r.formats, slices.Clone(r.files)
	switch {
	case len(formats) == 0:
		formats = make([]string, len(files))
	case len(formats) == 1 && len(files) == 0:
		files = []string{runStdout}
	case len(formats) != len(files):
		return errors.New("give one --format for each --output, or none, to go by the files' extensions")
	}
	for i, file := range files {
		if file == "/dev/stdout" {
			files[i] = runStdout
		}
	}
	if !slices.Contains(files, runStdout) {
		formats, files = append(formats, report.Text), append(files, runStdout)
	}

	taken := []string{filepath.Clean(knownFile), filepath.Clean(writeKnownFile)}
	for i, file := range files {
		format, err := report.FindFormat(formats[i], file)
		if err == nil && file != runStdout {
			err = runCheckWritable(file)
		}
		if err != nil {
			return err
		}
		if slices.Contains(taken, filepath.Clean(file)) {
			return fmt.Errorf("%s is named twice: each report needs a file of its own", file)
		}
		taken = append(taken, filepath.Clean(file))
		r.outputs = append(r.outputs, runOutput{format, file})
	}
	if writeKnownFile != "" {
		return runCheckWritable(writeKnownFile)
	}
	return nil
}

func runCheckWritable(file string) error {
	if info, err := os.Stat(file); file == "" || err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %q: it is not a regular file", file)
	}
	if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", file, filepath.Dir(file))
	}
	return nil
}

// write writes every report, also after one has failed.
func (r *runReports) write(stdout io.Writer, result *report.Report) error {
	var problems []error
	for _, output := range r.outputs {
		toStdout := output.file == runStdout
		if toStdout && output.format.Name == report.Text && result.Totals.Judged() == 0 && result.Verdict == report.None {
			continue // the error says all there is to say
		}
		colour := toStdout && os.Getenv("NO_COLOR") == "" && runIsTerminal(os.Stdout)
		data, err := output.format.Render(result, report.Style{Colour: colour, Verbose: r.verbose})
		if err == nil && toStdout {
			_, err = stdout.Write(data)
		} else if err == nil {
			err = atomicfile.Write(output.file, data)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func runIsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// runProgress returns a bar for the selected vectors. Only a terminal shows it.
func runProgress(options steps.Options) *progressbar.ProgressBar {
	selected := 0
	for _, suite := range options.Suites {
		for _, vector := range suite.Vectors {
			if options.Select(vector) {
				selected++
			}
		}
	}
	return progressbar.NewOptions(selected,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(runIsTerminal(os.Stderr)),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond),
	)
}
