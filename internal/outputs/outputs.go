// Package outputs sends a command's report where --format and --output say.
//
// No output replaces an input, and no report says what the exit code denies.
package outputs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

const stdoutName = "-"

// Flags holds --format and --output. Call Add, then Plan before the work and Write after it.
type Flags[T any] struct {
	formats      []Format[T]
	names, paths []string

	stdout Format[T]
	files  []file[T]
}

type file[T any] struct {
	Format[T]
	path    string      // with symbolic links resolved
	earlier fs.FileInfo // of the file that Plan found there, or nil
}

// Add gives a command the two flags. The first format goes to stdout unless another is sent there.
func (f *Flags[T]) Add(command *cobra.Command, formats []Format[T]) {
	f.formats, f.stdout = formats, formats[0]
	flags := command.Flags()
	flags.StringArrayVar(&f.names, "format", nil, "the `FORMAT` of a report: "+strings.Join(f.choices(), ", "))
	flags.StringArrayVarP(&f.paths, "output", "o", nil, "write a report to `FILE`; may be repeated, each with its --format")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(f.choices(), cobra.ShellCompDirectiveNoFileComp)))
}

// Paths returns the files that --output names.
func (f *Flags[T]) Paths() []string { return f.paths }

// Plan pairs formats with files, and refuses now what would fail after a long run.
// It removes what an earlier run left in the files, so that not even a kill leaves an old pass.
// The inputs are the files and folders that the command reads. Empty names are passed over.
func (f *Flags[T]) Plan(inputs ...string) error {
	names, paths := f.names, f.paths
	var problems []error
	switch {
	case len(names) == 1 && len(paths) == 0:
		paths = []string{stdoutName}
	case len(names) != len(paths):
		if len(names) > 0 {
			problems = append(problems, errors.New("give one --format for each --output, or none, to go by the files' extensions"))
		}
		names = make([]string, len(paths))
	}
	var taken []string
	for i, path := range paths {
		format, err := f.find(names[i], path)
		target := stdoutName
		if err == nil && path != stdoutName && path != "/dev/stdout" {
			target, err = Target(path, inputs...)
		}
		switch {
		case err != nil:
			problems = append(problems, err)
		case slices.Contains(taken, target):
			problems = append(problems, fmt.Errorf("%s is named twice: each report needs a file of its own", path))
		case target == stdoutName:
			f.stdout = format
		default:
			earlier, _ := os.Stat(target)
			f.files = append(f.files, file[T]{format, target, earlier})
			if earlier != nil && os.Remove(target) != nil {
				problems = append(problems, fmt.Errorf("cannot replace %s: check the permissions of its folder", path))
			}
		}
		taken = append(taken, target)
	}
	if len(problems) > 0 {
		return problems[0]
	}
	return nil
}

// Write writes the report to every output. If one cannot be written, the command is going to
// exit 2, so the others get failed(err) instead: the report as it should then read.
func (f *Flags[T]) Write(stdout io.Writer, report T, failed func(error) T) error {
	// A closed pipe would otherwise end the program before it has corrected the files.
	brokenPipe := make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	defer signal.Stop(brokenPipe)

	if err := writeFiles(f.files, report); err != nil {
		report = failed(err)
		f.correct(report)
		return errors.Join(err, f.print(stdout, report))
	}
	if err := f.print(stdout, report); err != nil {
		f.correct(failed(err))
		return err
	}
	return nil
}

// Retract is for a command that ends before it has a result. It puts report, which says so,
// in place of what an earlier run left in the files. It may follow a Plan that failed.
func (f *Flags[T]) Retract(report T) {
	f.files = slices.DeleteFunc(f.files, func(output file[T]) bool { return output.earlier == nil })
	f.correct(report)
}

// correct writes each file that it can, and empties the others.
func (f *Flags[T]) correct(report T) {
	for _, output := range f.files {
		if writeFiles([]file[T]{output}, report) != nil {
			_ = os.Truncate(output.path, 0) // needs no room on the disk; the command reports the first error
		}
	}
}

func writeFiles[T any](outputs []file[T], report T) error {
	var files []atomicfile.File
	var oneAtATime sync.Mutex // to bound the memory, and so that a report need not be safe for concurrent use
	for _, output := range outputs {
		file := atomicfile.File{Path: output.path, Write: func(out io.Writer) error {
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			return output.Write(out, report, Medium{})
		}}
		if output.earlier != nil {
			file.Mode = output.earlier.Mode()
		}
		files = append(files, file)
	}
	return atomicfile.WriteAll(files...)
}

func (f *Flags[T]) print(stdout io.Writer, report T) error {
	return f.stdout.Write(stdout, report, Medium{Stdout: true, Colour: os.Getenv("NO_COLOR") == "" && IsTerminal(os.Stdout)})
}

func (f *Flags[T]) choices() []string {
	var names []string
	for _, format := range f.formats {
		names = append(names, format.Name)
	}
	return names
}

// find returns the format with a name or, if name is empty, the one that a file's extension implies.
func (f *Flags[T]) find(name, path string) (Format[T], error) {
	for _, format := range f.formats {
		if strings.EqualFold(name, format.Name) || name == "" && slices.Contains(extensions[format.Name], strings.ToLower(filepath.Ext(path))) {
			return format, nil
		}
	}
	choices := strings.Join(f.choices(), ", ")
	if name == "" {
		return Format[T]{}, fmt.Errorf("the name %s implies no format: give --format, one of %s", path, choices)
	}
	return Format[T]{}, fmt.Errorf("unknown format %q: want one of %s", name, choices)
}

// IsTerminal reports whether a file is a terminal that can show colour and a progress bar.
func IsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}
