package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// vectorChoice holds the flags by which run, list and export choose vectors.
type vectorChoice struct {
	selection.Criteria
	procedure       procedureFlag
	folder, baseURL string
}

func (c *vectorChoice) addFlags(command *cobra.Command) {
	c.addSelection(command)
	flags := command.Flags()
	flags.StringVar(&c.folder, "vectors", "", "take the vectors from `DIR`: an export, a checkout, or a bare folder")
	flags.StringVar(&c.baseURL, "base-url", "", "in a bare folder, a page's `URL` is this and then its file name")
	cobra.CheckErr(command.MarkFlagDirname("vectors"))
}

// addSelection adds the flags that choose among the built-in vectors.
func (c *vectorChoice) addSelection(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&c.Run, "run", "", "only vectors whose ID matches the regular expression `PATTERN`")
	flags.StringVar(&c.Tags, "tags", "", "only vectors whose tags satisfy `EXPR`, such as '@html and not @strip'")
	flags.StringVar(&c.Group, "group", "", "only the vectors of the group `NAME`")
	flags.StringVar(&c.Clause, "clause", "", "only the vectors of the clause or stage `NAME`")
	c.procedure.add(command)
	for flag, by := range map[string]string{"tags": "tag", "group": "group", "clause": "clause"} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			suites, _ := c.suites() // completion has nowhere to show an error
			var names []string
			for _, heading := range listHeadings(suites, func(vectors.Vector) bool { return true }, by) {
				names = append(names, heading.Name)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		}))
	}
}

func (c *vectorChoice) suites() ([]*vectors.Suite, error) {
	switch err := c.procedure.find(); {
	case err != nil:
		return nil, err
	case c.folder != "":
		return export.Read(c.folder, c.baseURL, c.procedure.Procedure)
	case c.baseURL != "":
		return nil, errors.New("--base-url needs --vectors")
	}
	return steps.ListsFor(c.procedure.Version)
}

// load returns the suites and the test for the chosen vectors. Take a vector's files from Suite.Read.
func (c *vectorChoice) load() (suites []*vectors.Suite, chosen func(vectors.Vector) bool, err error) {
	if suites, err = c.suites(); err == nil {
		chosen, err = c.Compile(suites)
	}
	return suites, chosen, err
}
