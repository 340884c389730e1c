package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/export"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/vectors"
)

// listKeys gives the headings that a vector falls under, for each value of --by.
var listKeys = map[string]func(vectors.Vector) []string{
	"group":  func(v vectors.Vector) []string { return []string{selection.Group(v)} },
	"clause": func(v vectors.Vector) []string { return []string{v.Clause} },
	"tag":    selection.Tags,
}

func listCommand() *cobra.Command {
	var choice vectorChoice
	var by string
	var asJSON bool
	command := &cobra.Command{
		Use:   "list",
		Short: "Show the vectors, or their groups, tags or clauses",
		Long:  "List prints a line for each vector: its ID, its clause, its tags and what it pins.",
		Example: `  canoncheck list --group thin
  canoncheck list --tags @strip
  canoncheck list --by clause`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if by != "" && listKeys[by] == nil {
				return fmt.Errorf("unknown --by %q: want group, tag or clause", by)
			}
			suites, chosen, err := choice.load()
			if err != nil {
				return err
			}
			entries, err := listEntries(suites, chosen, asJSON && by == "")
			switch {
			case err != nil:
				return err
			case len(entries) == 0:
				return errors.New("nothing selected: no vector matches")
			case by != "":
				return listPrint(command.OutOrStdout(), asJSON, listHeadings(suites, chosen, by), func(h listHeading) []string {
					return []string{h.Name, fmt.Sprint(h.Vectors), h.Rule}
				})
			}
			return listPrint(command.OutOrStdout(), asJSON, entries, func(e export.Entry) []string {
				return []string{e.ID, e.Clause, strings.Join(e.Tags, " "), e.Pins}
			})
		},
	}
	choice.addFlags(command)
	command.Flags().StringVar(&by, "by", "", "count the vectors by `KEY`: group, tag or clause")
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	completeFlag(command, "by", "group", "tag", "clause")
	return command
}

// listEntries reads the vectors' files only for the sake of their hashes.
func listEntries(suites []*vectors.Suite, chosen func(vectors.Vector) bool, withHashes bool) (entries []export.Entry, err error) {
	for _, suite := range suites {
		for _, vector := range suite.Vectors {
			if !chosen(vector) {
				continue
			}
			if withHashes {
				if vector, err = suite.Read(vector); err != nil {
					return nil, err
				}
			}
			entries = append(entries, export.Describe(suite, vector))
		}
	}
	return entries, nil
}

type listHeading struct {
	Name    string `json:"name"`
	Vectors int    `json:"vectors"`
	Rule    string `json:"rule,omitempty"`
}

func listHeadings(suites []*vectors.Suite, chosen func(vectors.Vector) bool, by string) []listHeading {
	headings := []listHeading{}
	at := map[string]int{}
	for _, suite := range suites {
		for _, vector := range suite.Vectors {
			if !chosen(vector) {
				continue
			}
			for _, name := range listKeys[by](vector) {
				if _, seen := at[name]; !seen {
					at[name], headings = len(headings), append(headings, listHeading{Name: name})
				}
				headings[at[name]].Vectors++
			}
		}
		for _, clause := range suite.Clauses {
			if i, listed := at[clause.Name]; listed && by == "clause" {
				headings[i].Rule = clause.Description
			}
		}
	}
	return headings
}

func listPrint[Row any](out io.Writer, asJSON bool, rows []Row, columns func(Row) []string) error {
	if asJSON {
		return printJSON(out, rows)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := columns(row)
		for i, cell := range cells {
			cells[i] = safetext.Line(cell)
		}
		if _, err := fmt.Fprintln(table, strings.TrimRight(strings.Join(cells, "\t"), "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}
