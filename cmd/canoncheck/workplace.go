package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/generator"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// workplace holds the flags that say where generate, freeze, thaw and gate work:
// in the checkout that the current folder is in, or in a bare folder.
type workplace struct {
	folder  generator.Folder
	timeout time.Duration
	// verifier is the command after "--", or nil. In a bare folder it gives the outputs.
	verifier *adapter.Process
}

const workplaceHelp = `

With --vectors it works on a bare folder in any repository, whose lock is DIR/frozen.lock.
There the outputs come from CMD, your implementation, or else from the built-in reference.`

func (w *workplace) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&w.folder.Dir, "vectors", "", "work on the bare folder `DIR`, and not on a checkout of canoncheck")
	flags.StringVar(&w.folder.BaseURL, "base-url", "", "a page's `URL` is this, a slash and its file name (default: as in the folder's lock)")
	flags.DurationVar(&w.timeout, "timeout", time.Minute, "the time that CMD is allowed for one page")
	cobra.CheckErr(command.MarkFlagDirname("vectors"))
}

func (w *workplace) isFolder() bool { return w.folder.Dir != "" }

// run gives a command its checkout, and the arguments before "--". An interrupt ends any verifier.
func (w *workplace) run(run func(*cobra.Command, *generator.Checkout, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		cmd.SetContext(ctx)
		if dash := cmd.ArgsLenAtDash(); dash == len(args) {
			return errors.New(`a verifier's command must follow "--"`) // an unset variable must not test the reference instead
		} else if dash >= 0 {
			args, w.verifier = args[:dash], &adapter.Process{Command: args[dash:], Timeout: w.timeout}
			defer func() { _ = w.verifier.CloseContext(ctx) }() // always nil
		}
		checkout, err := w.open(cmd)
		if err == nil {
			err = run(cmd, checkout, args)
		}
		switch {
		case err != nil && ctx.Err() != nil:
			return errors.New("interrupted")
		case errors.Is(err, generator.ErrRefused):
			return exitError{exitNo, err}
		}
		return err
	}
}

func (w *workplace) open(cmd *cobra.Command) (*generator.Checkout, error) {
	switch {
	case w.timeout <= 0:
		return nil, errors.New("--timeout must be positive, such as 10s")
	case w.isFolder():
		if w.verifier != nil {
			w.folder.Implementation = w.verifier
		}
		return generator.OpenFolder(w.folder)
	case cmd.Flag("vectors").Changed:
		return nil, errors.New("--vectors needs the name of a folder")
	case w.folder.BaseURL != "":
		return nil, errors.New("--base-url needs --vectors")
	case w.folder.Replace:
		return nil, errors.New("--replace needs --vectors")
	}
	return generator.Open(".")
}

// onlyAnImplementation is the rule for the arguments of a command that takes no ID.
func (w *workplace) onlyAnImplementation(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 0 && cmd.ArgsLenAtDash() != 0:
		return fmt.Errorf("unexpected argument %q: a folder follows --vectors, and a command follows --", args[0])
	case len(args) > 0 && !w.isFolder():
		return errors.New("a command after -- needs --vectors: in a checkout, the outputs come from the built-in reference")
	}
	return nil
}

// verbLines returns a line for each name, which starts with the verb.
func verbLines(verb string, names []string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString(verb + " " + safetext.Line(name) + "\n")
	}
	return text.String()
}
