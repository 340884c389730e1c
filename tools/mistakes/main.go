// Command mistakes builds the named wrong verifiers, and records which vectors
// each one fails. tools/README.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := newCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "mistakes:", err)
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	var javaScript bool
	root := &cobra.Command{Use: "mistakes", Short: "Work with the named wrong verifiers", SilenceUsage: true, SilenceErrors: true}
	root.CompletionOptions.DisableDefaultCmd = true
	add := func(use, short string, run func(cmd *cobra.Command, mistakes []catalogue.Mistake) error) *cobra.Command {
		sub := &cobra.Command{Use: use, Short: short, RunE: func(cmd *cobra.Command, ids []string) error {
			mistakes, err := choose(ids, javaScript)
			if err != nil {
				return err
			}
			return run(cmd, mistakes)
		}}
		root.AddCommand(sub)
		return sub
	}

	list := add("list [ID...]", "Build the verifiers, and print each mistake's ID, command and hint", func(cmd *cobra.Command, mistakes []catalogue.Mistake) error {
		if err := buildVerifier(cmd.Context(), buildFolder); err != nil {
			return err
		}
		var text strings.Builder
		for _, m := range mistakes {
			fmt.Fprintf(&text, "%s\t%s\t%s\n", m.ID, strings.Join(command(buildFolder, m), " "), m.Hint)
		}
		_, err := fmt.Fprint(cmd.OutOrStdout(), text.String())
		return err
	})
	add("record [ID...]", "Bring "+recordPath+" up to date, and run the named mistakes again", func(cmd *cobra.Command, _ []catalogue.Mistake) error {
		return renew(cmd.Context(), cmd.OutOrStdout(), cmd.Flags().Args())
	})
	add("check", "Fail if the record is out of date, or a mistake does not fail a vector that it is said to", func(cmd *cobra.Command, _ []catalogue.Mistake) error {
		s, err := readState()
		if err != nil {
			return err
		}
		return errors.Join(s.outdated(), s.confirm(cmd.Context(), buildFolder, catalogue.All()))
	})
	var folder string
	pages := add("pages --pages DIR [ID...]", "Count the real pages that the named mistakes change, or else each that has no count yet", func(cmd *cobra.Command, _ []catalogue.Mistake) error {
		return countPages(cmd.Context(), cmd.OutOrStdout(), folder, cmd.Flags().Args())
	})
	pages.Flags().StringVar(&folder, "pages", "", "the `folder` of the real pages")
	cobra.CheckErr(pages.MarkFlagRequired("pages"))
	list.Flags().BoolVar(&javaScript, "javascript", false, "include the mistakes that are made in JavaScript")
	return root
}

// choose returns the mistakes with these IDs, or all if there are none.
func choose(ids []string, javaScript bool) ([]catalogue.Mistake, error) {
	var chosen []catalogue.Mistake
	byID := map[string]catalogue.Mistake{}
	for _, m := range catalogue.All() {
		if byID[m.ID] = m; len(ids) == 0 && (javaScript || !m.JavaScript) {
			chosen = append(chosen, m)
		}
	}
	for _, id := range ids {
		m, ok := byID[id]
		if !ok {
			return nil, fmt.Errorf("no mistake is called %q: `list --javascript` shows them all", id)
		}
		chosen = append(chosen, m)
	}
	return chosen, nil
}
