package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/reference"
)

// hashInput is a file, or a page in one that is an archive.
type hashInput struct {
	file, url string
	archived  bool
	load      func() ([]byte, reference.Format, error)
}

// inputs adds every archive to one set, since a revisit may repeat a record of another.
func (o hashOptions) inputs(command *cobra.Command, files []string, set *archive.Set) (inputs []hashInput) {
	for _, file := range files {
		if file == pagefile.Stdin || !archive.IsFile(file) {
			inputs = append(inputs, o.fileInput(command, file))
			continue
		}
		damageBefore := len(set.Damage)
		captures, err := set.Add(command.Context(), file)
		if o.url != "" {
			wanted := set.Captures(o.url)
			captures = slices.DeleteFunc(captures, func(c pages.Capture) bool {
				return !slices.ContainsFunc(wanted, func(w pages.Capture) bool { return w.Where == c.Where })
			})
		}
		for _, capture := range captures {
			inputs = append(inputs, hashInput{file, capture.URL, true, func() ([]byte, reference.Format, error) {
				page, err := capture.Load()
				return page.Body, reference.Format(page.Format), err
			}})
		}
		switch err = errors.Join(append(slices.Clone(set.Damage[damageBefore:]), err)...); {
		case err != nil:
		case len(captures) > 0:
			continue
		case o.url != "":
			err = fmt.Errorf("the archive has no HTML or Markdown page for %.200q. Without --url, all its pages are hashed", o.url)
		default:
			err = errors.New("the archive has no HTML or Markdown page")
		}
		inputs = append(inputs, hashInput{file: file, load: func() ([]byte, reference.Format, error) { return nil, "", err }})
	}
	return inputs
}

func (o hashOptions) fileInput(command *cobra.Command, file string) hashInput {
	url := o.url
	if o.baseURL != "" {
		url = pagefile.URL(o.baseURL, filepath.Base(file))
	}
	return hashInput{file: file, url: url, load: func() ([]byte, reference.Format, error) {
		body, err := pagefile.Read(file, command.InOrStdin())
		if err != nil {
			return nil, "", err
		}
		format, err := pagefile.Format(o.format, file, url)
		if format == reference.HTML && url == "" {
			err = errors.New("the links in an HTML page depend on where it came from: give --url")
		}
		return body, format, err
	}}
}
