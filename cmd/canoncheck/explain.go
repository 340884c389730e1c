package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/explain"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

type explainFlags struct {
	url, format string
	procedure   procedureFlag
}

// explanation is that of a page or of a clause.
type explanation interface{ Describe(full bool) string }

func explainCommand() *cobra.Command {
	var f explainFlags
	var full, asJSON bool
	command := &cobra.Command{
		Use:   "explain VECTOR|FILE|CLAUSE",
		Short: "Show what each stage of the reference makes of a page, or what a clause says",
		Long: `Show each stage's output for a vector or a saved page, and for each attempt at extraction its
top candidates, their scores, and what it removed or rewrote under which clause. "-" is standard input.

For a clause, show its whole text and a small example.`,
		Example: `  canoncheck explain attempts/third-attempt
  canoncheck explain convert.item
  canoncheck explain page.html --url https://example.org/docs/page --full`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			explanation, err := f.explain(args[0], command.InOrStdin())
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(command.OutOrStdout(), explanation)
			}
			_, err = io.WriteString(command.OutOrStdout(), explanation.Describe(full))
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.url, "url", "", "the `URL` that the page came from (default: the vector's, or "+vectors.DefaultBaseURL+" and the file name)")
	flags.StringVar(&f.format, "format", "", "html or markdown (default: by the file's extension)")
	flags.BoolVar(&full, "full", false, "show every stage and every removal whole")
	flags.BoolVar(&asJSON, "json", false, "print every stage whole, as one JSON object")
	f.procedure.add(command)
	completeFlag(command, "format", string(reference.HTML), string(reference.Markdown))
	return command
}

// explain takes name for a vector's ID, or else a file, or else a clause.
func (f explainFlags) explain(name string, stdin io.Reader) (explanation, error) {
	if err := f.procedure.find(); err != nil {
		return nil, err
	}
	procedure := f.procedure.Procedure
	page, body, err := vectorNamed(name, procedure)
	if err == nil && page.Vector == nil {
		page.URL = pageurl.Join(vectors.DefaultBaseURL, filepath.Base(name))
		if body, err = pagefile.Read(name, stdin); errors.Is(err, fs.ErrNotExist) {
			return clauseNamed(name, procedure)
		}
	}
	if err != nil {
		return nil, err
	}
	page.URL = cmp.Or(f.url, page.URL)
	if page.Format, err = pagefile.Format(cmp.Or(f.format, string(page.Format)), name, page.URL); err != nil {
		return nil, err
	}
	return explain.New(procedure, page, body)
}

// vectorNamed returns an empty page if no vector has the ID.
func vectorNamed(id string, procedure reference.Procedure) (page explain.Page, body []byte, err error) {
	// An ID says whose vector it is, so any version's can be put through the procedure.
	owner, _, inGroup := strings.Cut(id, "/")
	if !inGroup || !fs.ValidPath(id) {
		return page, nil, nil
	}
	if registry.VersionOfSuite(owner) == 0 {
		owner = vectors.Canonicalize
	}
	for _, suiteName := range slices.Compact([]string{procedure.Suite, owner}) {
		suite, err := vectors.List(suiteName)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return page, nil, err
		}
		for _, vector := range suite.Vectors {
			if vector.ID == id || vector.ID == procedure.Suite+"/"+id {
				vector, err = suite.Read(vector)
				return explain.PageOf(suite, vector), vector.Input, err
			}
		}
	}
	return page, nil, nil
}

func clauseNamed(name string, procedure reference.Procedure) (explanation, error) {
	suites, err := steps.ListsFor(procedure.Version)
	if err != nil {
		return nil, err
	}
	for _, suite := range suites {
		for _, clause := range suite.Clauses {
			if strings.EqualFold(clause.Name, name) {
				return explain.NewClause(suite, clause)
			}
		}
	}
	return nil, fmt.Errorf("%q is neither a file nor a vector of canonicalization, nor a clause: see `canoncheck list` and `canoncheck list --by clause`", name)
}
