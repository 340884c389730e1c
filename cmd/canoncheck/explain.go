package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/explain"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/safetext"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

func init() { commands = append(commands, explainCommand) }

func explainCommand() *cobra.Command {
	var url, formatName string
	var full bool
	command := &cobra.Command{
		Use:   "explain VECTOR|FILE",
		Short: "Show what each stage of the reference makes of a page",
		Long: `Show each stage's output for a vector or a saved page, and for each attempt at extraction its
top candidates, their scores, and what it removed under which clause. "-" is standard input.`,
		Example: `  canoncheck explain attempts/third-attempt
  canoncheck explain page.html --url https://example.org/docs/page --full`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			page, intro, err := explainSubject(args[0], command.InOrStdin())
			if err != nil {
				return err
			}
			page.URL = cmp.Or(url, page.URL)
			format, err := pagefile.Format(cmp.Or(formatName, page.Format), args[0], page.URL)
			if err != nil {
				return err
			}
			stages, err := v1.Trace(page.Input, page.URL, format)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "%sRead as %s from %s\n%s",
				intro, format, safetext.Line(page.URL), explain.Text(stages, format, full))
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&url, "url", "", "the `URL` that the page came from (default: the vector's, or "+vectors.DefaultBaseURL+" and the file name)")
	flags.StringVar(&formatName, "format", "", "html or markdown (default: by the file's extension)")
	flags.BoolVar(&full, "full", false, "show every stage and every removal whole")
	completeFlag(command, "format", string(v1.HTML), string(v1.Markdown))
	return command
}

// explainSubject returns the vector with this ID and what it pins, or else the file with this name.
func explainSubject(name string, stdin io.Reader) (page vectors.Vector, intro string, err error) {
	suite, err := vectors.Embedded(vectors.Canonicalize)
	if err != nil {
		return page, "", err
	}
	for _, vector := range suite.Vectors {
		if vector.ID != name {
			continue
		}
		intro = fmt.Sprintf("%s: %s\n", vector.ID, vector.Pins)
		for _, clause := range suite.Clauses {
			if clause.Name == vector.Clause {
				intro += fmt.Sprintf("Clause %s: %s\n", clause.Name, clause.Description)
			}
		}
		return vector, intro, nil
	}
	page.URL = pagefile.URL(vectors.DefaultBaseURL, filepath.Base(name))
	page.Input, err = pagefile.Read(name, stdin)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%q is neither a file nor a vector of canonicalization: `canoncheck list` shows their IDs", name)
	}
	return page, "", err
}
