// Command bench measures the verifiers side by side on a folder of pages, in one
// run and on one core. `make bench PAGES=DIR` runs it from the root of a checkout.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/measurement"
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
	command := &cobra.Command{
		Use:          "bench DIR",
		Short:        "Measure the verifiers side by side on the HTML files in DIR",
		Args:         cobra.ExactArgs(1),
		SilenceUsage: true,
		RunE: func(command *cobra.Command, args []string) error {
			return o.run(command.Context(), command.OutOrStdout(), args[0])
		},
	}
	command.Flags().StringVar(&o.canoncheck, "canoncheck", "bin/canoncheck", "the binary to measure")
	command.Flags().StringVar(&o.javascript, "javascript", "reference/javascript/run", `the JavaScript verifier; "" to leave it out`)
	command.Flags().StringVar(&o.baseline, "baseline", "", "another `binary` of canoncheck, such as the last release, to take turns with this one")
	command.Flags().IntVar(&o.rounds, "rounds", 5, "how often to run the fast contenders; the best round counts")
	command.Flags().BoolVar(&o.record, "record", false, "keep the figures for the docs")

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := command.ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(2)
	}
}

func (o options) run(ctx context.Context, out io.Writer, folder string) error {
	if o.rounds < 1 {
		return errors.New("--rounds must be at least 1")
	}
	pages, err := readPages(folder)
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

	parse := &contender{name: "`html.Parse` alone", rounds: o.rounds, measure: inProcess(func(p page) error {
		_, err := html.Parse(bytes.NewReader(p.body))
		return err
	})}
	library := &contender{name: "`Procedure.Run`", rounds: o.rounds, measure: inProcess(func(p page) error {
		_, err := procedure.Run(p.body, p.url, reference.HTML)
		return err
	})}
	serve := &contender{name: "`serve`", rounds: o.rounds, measure: subprocess(procedure, o.canoncheck, "serve")}
	contenders := []*contender{parse, library, serve,
		{name: "`serve --engine stock`", rounds: 1, measure: subprocess(procedure, o.canoncheck, "serve", "--engine", "stock")}}
	if o.baseline != "" {
		contenders = append(contenders, &contender{name: "`serve` of the baseline", rounds: o.rounds, measure: subprocess(procedure, o.baseline, "serve")})
	}
	if o.javascript != "" {
		contenders = append(contenders, &contender{name: "the JavaScript stack", rounds: 1, measure: subprocess(procedure, o.javascript)})
	}
	if err := race(ctx, contenders, pages); err != nil {
		return err
	}
	text := table(contenders, parse.best.elapsed, serve.best.elapsed, pages, confinement)
	if _, err = io.WriteString(out, text); err != nil || !o.record {
		return err
	}
	return measurement.Save("speed", map[string]any{"table": text, "timesParse": library.best.elapsed.Seconds() / parse.best.elapsed.Seconds()})
}

func readPages(folder string) ([]page, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var pages []page
	for _, entry := range entries {
		if format, _ := pagefile.FormatByExtension(entry.Name()); format != reference.HTML || entry.IsDir() {
			continue
		}
		body, err := pagefile.Read(filepath.Join(folder, entry.Name()), nil)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		pages = append(pages, page{entry.Name(), pagefile.URL(vectors.DefaultBaseURL, entry.Name()), body})
	}
	if len(pages) == 0 {
		return nil, fmt.Errorf("%s has no HTML file", folder)
	}
	return pages, nil
}

// table returns the results as Markdown, ready for the docs.
func table(contenders []*contender, parse, serve time.Duration, pages []page, confinement string) string {
	const megabyte = 1e6
	size := 0.0
	for _, p := range pages {
		size += float64(len(p.body)) / megabyte
	}
	text := fmt.Sprintf("%d pages, %.1f MB; %s, %s/%s, %s%s.\n\n", len(pages), size, runtime.Version(), runtime.GOOS, runtime.GOARCH, confinement, processor())
	const row = "| %-22v | %7v | %6v | %14v | %9v | %11v | %6v |\n"
	text += fmt.Sprintf(row, "", "Seconds", "MB/s", "× `html.Parse`", "× `serve`", "Peak memory", "Errors")
	text += fmt.Sprintf(row, "---", "--:", "--:", "--:", "--:", "--:", "--:")
	for _, c := range contenders {
		seconds, memory := c.best.elapsed.Seconds(), ""
		if c.best.peakBytes > 0 {
			memory = fmt.Sprintf("%.0f MB", float64(c.best.peakBytes)/megabyte)
		}
		figure := func(value float64) string { return fmt.Sprintf("%.2f", value) }
		text += fmt.Sprintf(row, c.name, figure(seconds), figure(size/seconds),
			figure(seconds/parse.Seconds()), figure(seconds/serve.Seconds()), memory, c.best.errors)
	}
	return text
}
