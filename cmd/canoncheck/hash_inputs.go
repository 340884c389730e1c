package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

// hashInput is a file, or a page in an archive or a store.
type hashInput struct {
	file, url string
	stored    bool
	load      func() ([]byte, reference.Format, error)
}

func failedInput(file string, err error) hashInput {
	return hashInput{file: file, load: func() ([]byte, reference.Format, error) { return nil, "", err }}
}

// inputs reads every archive before it lists any, since a revisit may repeat a record of another.
func (o hashOptions) inputs(command *cobra.Command, files []string, source *stored.Source) (inputs []hashInput) {
	opened := map[string]error{}
	for _, file := range files {
		if file != pagefile.Stdin && stored.Is(file) {
			opened[file] = source.Add(command.Context(), file)
		}
	}
	for _, file := range files {
		switch err, isStored := opened[file]; {
		case !isStored:
			inputs = append(inputs, o.fileInput(command, file))
		case err != nil:
			inputs = append(inputs, failedInput(file, err))
		default:
			inputs = append(inputs, o.storedInputs(command, file, source)...)
		}
	}
	return inputs
}

func (o hashOptions) storedInputs(command *cobra.Command, path string, source *stored.Source) (inputs []hashInput) {
	listing := stored.Listing{URL: o.url}
	listing.Format, _ = pagefile.Format(o.format, "", "") // empty without the flag
	for entry := range listing.Pages(source, path) {
		load, format := entry.Load, entry.Format
		inputs = append(inputs, hashInput{path, entry.URL, entry.URL != "", func() ([]byte, reference.Format, error) {
			page, err := load()
			return page.Body, format, err
		}})
	}
	for _, phrase := range listing.PassedOver() {
		command.PrintErrln("canoncheck:", safetext.Line(path+": passed over "+phrase))
	}
	if len(inputs) > 0 {
		return inputs
	}
	lack := "the archive has no HTML or Markdown page"
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		lack = "a folder is read as a snapshot store, and this one has no snapshot of an HTML or Markdown page"
	}
	if o.url != "" {
		lack += fmt.Sprintf(" for %.200q. Without --url, all its pages are hashed", o.url)
	}
	return []hashInput{failedInput(path, errors.New(lack))}
}

func (o hashOptions) fileInput(command *cobra.Command, file string) hashInput {
	url := o.url
	if o.baseURL != "" {
		url = pageurl.Join(o.baseURL, filepath.Base(file))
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
