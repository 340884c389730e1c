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
	"github.com/canoncheck/canoncheck/vectors"
)

func init() { commands = append(commands, explainCommand) }

func explainCommand() *cobra.Command {
	var url, formatName string
	var full, asJSON bool
	var procedure procedureFlag
	command := &cobra.Command{
		Use:   "explain VECTOR|FILE",
		Short: "Show what each stage of the reference makes of a page",
		Long: `Show each stage's output for a vector or a saved page, and for each attempt at extraction its
top candidates, their scores, and what it removed under which clause. "-" is standard input.`,
		Example: `  canoncheck explain attempts/third-attempt
  canoncheck explain page.html --url https://example.org/docs/page --full`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			page, body, err := explainSubject(args[0], procedure.Procedure, command.InOrStdin())
			if err != nil {
				return err
			}
			page.URL = cmp.Or(url, page.URL)
			if page.Format, err = pagefile.Format(cmp.Or(formatName, string(page.Format)), args[0], page.URL); err != nil {
				return err
			}
			explanation, err := explain.New(procedure.Procedure, page, body)
			if err != nil {
				return err
			}
			if asJSON {
				return explanation.WriteJSON(command.OutOrStdout())
			}
			_, err = io.WriteString(command.OutOrStdout(), explanation.Text(full))
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&url, "url", "", "the `URL` that the page came from (default: the vector's, or "+vectors.DefaultBaseURL+" and the file name)")
	flags.StringVar(&formatName, "format", "", "html or markdown (default: by the file's extension)")
	flags.BoolVar(&full, "full", false, "show every stage and every removal whole")
	flags.BoolVar(&asJSON, "json", false, "print every stage whole, as one JSON object")
	procedure.add(command)
	completeFlag(command, "format", string(reference.HTML), string(reference.Markdown))
	return command
}

// explainSubject returns the vector with this ID, or else the file with this name.
func explainSubject(name string, procedure reference.Procedure, stdin io.Reader) (page explain.Page, body []byte, err error) {
	// An ID says whose vector it is, so any version's can be put through the procedure.
	owner, _, _ := strings.Cut(name, "/")
	if registry.VersionOfSuite(owner) == 0 {
		owner = vectors.Canonicalize
	}
	for _, suiteName := range slices.Compact([]string{procedure.Suite, owner}) {
		suite, err := vectors.Embedded(suiteName)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return page, nil, err
		}
		for _, vector := range suite.Vectors {
			if vector.ID == name || vector.ID == procedure.Suite+"/"+name {
				return explain.PageOf(suite, vector), vector.Input, nil
			}
		}
	}
	page.URL = pageurl.Join(vectors.DefaultBaseURL, filepath.Base(name))
	body, err = pagefile.Read(name, stdin)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%q is neither a file nor a vector of canonicalization: `canoncheck list` shows their IDs", name)
	}
	return page, body, err
}
