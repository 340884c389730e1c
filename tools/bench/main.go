// Command bench measures the verifiers side by side on a folder of pages, in one
// run and on one core. `make bench PAGES=DIR` runs it from the root of a checkout.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	readability "codeberg.org/readeck/go-readability/v2"
	htmltomarkdown "github.com/JohannesKaufmann/html-to-markdown/v2"
	"github.com/spf13/cobra"
	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/command"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/realpages"
	"github.com/canoncheck/canoncheck/vectors"
)

type page struct {
	name, url string
	body      []byte
}

type options struct {
	canoncheck, javascript, baseline string
	rounds                           int
	record                           bool
}

func main() {
	var o options
	root := &cobra.Command{
		Use:   "bench DIR",
		Short: "Measure the verifiers side by side on the HTML files in DIR",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return o.run(cmd.Context(), cmd.OutOrStdout(), args[0])
		},
	}
	root.Flags().StringVar(&o.canoncheck, "canoncheck", "bin/canoncheck", "the binary to measure")
	root.Flags().StringVar(&o.javascript, "javascript", "", "the JavaScript `verifier`, such as reference/javascript/run, for a row that takes minutes")
	root.Flags().StringVar(&o.baseline, "baseline", "", "another `binary` of canoncheck, such as the last release, to take turns with this one")
	root.Flags().IntVar(&o.rounds, "rounds", 5, "how often to run the fast contenders; the best round counts")
	root.Flags().BoolVar(&o.record, "record", false, "keep the figures for the docs")

	command.Main(root)
}

func (o options) run(ctx context.Context, out io.Writer, folder string) error {
	if o.rounds < 1 {
		return errors.New("--rounds must be at least 1")
	}
	sets, err := readSets(folder)
	if err != nil {
		return err
	}
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		return err
	}
	runtime.GOMAXPROCS(1)
	if err := os.Setenv("GOMAXPROCS", "1"); err != nil { // for the subprocesses
		return err
	}
	confinement, err := useOneCore()
	if err != nil {
		return fmt.Errorf("moving to one core: %w", err)
	}

	var text string
	timesParse, serveTimesParse, timesPeer := 0.0, 0.0, math.Inf(1) // each on the worse set
	for _, pages := range sets {
		contenders := o.contenders(procedure)
		if err := race(ctx, contenders, pages); err != nil {
			return err
		}
		parse, library, serve, peer := contenders[0].seconds(), contenders[1].seconds(), contenders[2].seconds(), contenders[3].seconds()
		timesParse, serveTimesParse, timesPeer = max(timesParse, library/parse), max(serveTimesParse, serve/parse), min(timesPeer, peer/library)
		text += table(contenders, parse, library, pages) + "\n"
	}
	text += fmt.Sprintf("%s, %s/%s, %s%s.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, confinement, processor())
	if _, err = io.WriteString(out, text); err != nil || !o.record {
		return err
	}
	return measurement.Save("speed", map[string]any{"table": text, "timesParse": timesParse, "serveTimesParse": serveTimesParse, "timesPeer": timesPeer})
}

// contenders starts with html.Parse, Procedure.Run, serve and the peer.
func (o options) contenders(procedure reference.Procedure) []*contender {
	all := []*contender{
		{name: "`html.Parse` alone", rounds: o.rounds, measure: inProcess(func(p page) error {
			_, err := html.Parse(bytes.NewReader(p.body))
			return err
		})},
		{name: "`Procedure.Run`", rounds: o.rounds, measure: inProcess(func(p page) error {
			_, err := procedure.Run(p.body, p.url, reference.HTML)
			return err
		})},
		{name: "`serve`", rounds: o.rounds, measure: subprocess(procedure, o.canoncheck, "serve")},
		{name: "the peer", rounds: (o.rounds + 1) / 2, measure: inProcess(peer)},
		{name: "`serve --engine stock`", rounds: 1, measure: subprocess(procedure, o.canoncheck, "serve", "--engine", "stock")},
	}
	if o.baseline != "" {
		all = append(all, &contender{name: "`serve` of the baseline", rounds: o.rounds, measure: subprocess(procedure, o.baseline, "serve")})
	}
	if o.javascript != "" {
		all = append(all, &contender{name: "the JavaScript stack", rounds: 1, measure: subprocess(procedure, o.javascript)})
	}
	return all
}

// peer is the fastest other pipeline that we know: Readeck's fork of go-readability, then html-to-markdown.
// It is timed at its best: it copies no tree, parses nothing again, and neither normalizes nor hashes.
func peer(p page) error {
	base, errURL := url.Parse(p.url)
	document, errParse := html.Parse(bytes.NewReader(p.body))
	if err := errors.Join(errURL, errParse); err != nil {
		return err
	}
	parser := readability.NewParser()
	article, err := parser.ParseAndMutate(document, base)
	if err == nil && article.Node != nil {
		_, err = htmltomarkdown.ConvertNode(article.Node)
	}
	return err
}

// readSets reads the HTML files of any folder. As among the real pages, those that
// its urls.tsv lists are a set of their own, under their own URLs.
func readSets(folder string) ([][]page, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	urls, err := realpages.URLs(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var unlisted, listed []page
	for _, entry := range entries {
		name := entry.Name()
		if format, _ := pagefile.FormatByExtension(name); format != reference.HTML || entry.IsDir() {
			continue
		}
		body, err := pagefile.Read(filepath.Join(folder, name), nil)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if own, has := urls[name]; has {
			listed = append(listed, page{name, own, body})
		} else {
			unlisted = append(unlisted, page{name, pageurl.Join(vectors.DefaultBaseURL, name), body})
		}
	}
	sets := slices.DeleteFunc([][]page{unlisted, listed}, func(set []page) bool { return set == nil })
	if len(sets) == 0 {
		return nil, fmt.Errorf("%s has no HTML file", folder)
	}
	return sets, nil
}

// table returns the results on one set as Markdown, ready for the docs.
func table(contenders []*contender, parse, library float64, pages []page) string {
	const megabyte = 1e6
	size := 0.0
	for _, p := range pages {
		size += float64(len(p.body)) / megabyte
	}
	const row = "| %-23v | %7v | %6v | %14v | %7v | %11v | %6v |\n"
	text := fmt.Sprintf(row, fmt.Sprintf("%s, %.1f MB", prose.Count(len(pages), "page"), size), "Seconds", "MB/s", "× `html.Parse`", "× `Run`", "Peak memory", "Errors")
	text += fmt.Sprintf(row, "---", "--:", "--:", "--:", "--:", "--:", "--:")
	for _, c := range contenders {
		seconds, memory := c.seconds(), ""
		if c.best.peakBytes > 0 {
			memory = fmt.Sprintf("%.0f MB", float64(c.best.peakBytes)/megabyte)
		}
		figure := func(value float64) string { return fmt.Sprintf("%.2f", value) }
		text += fmt.Sprintf(row, c.name, figure(seconds), figure(size/seconds), figure(seconds/parse), figure(seconds/library), memory, c.best.errors)
	}
	return text
}
