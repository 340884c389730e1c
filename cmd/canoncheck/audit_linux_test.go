package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
)

// BenchmarkAudit sets audit, on a plain WARC, beside hash, on the same pages as files. Each record has a URL and
// bytes of its own. The pages are those in $CANONCHECK_PAGES, or else the vectors that are whole pages.
func BenchmarkAudit(b *testing.B) {
	folder := cmp.Or(os.Getenv("CANONCHECK_PAGES"), "../../vectors/canonicalize-v1/pages")
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			dir, names := writeCrawl(b, folder, count)
			var hash, audit cost
			for b.Loop() {
				hash.add(b, dir, append([]string{"hash", "--base-url", crawlURL}, names...)...)
				audit.add(b, dir, "audit", "--attestations", "records.jsonl", "--warc", "crawl.warc", "--strict", "-o", filepath.Join(b.TempDir(), "audit.json"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(hash.cpu.Seconds()/float64(b.N), "hash-cpu-s")
			b.ReportMetric(audit.cpu.Seconds()/float64(b.N), "audit-cpu-s")
			b.ReportMetric(float64(audit.cpu)/float64(hash.cpu), "cpu-ratio")
			b.ReportMetric(float64(audit.wall)/float64(hash.wall), "wall-ratio")
			b.ReportMetric(float64(audit.peakKB)/1000, "audit-peak-MB")
		})
	}
}

const crawlURL = "https://example.org/docs/"

func writeCrawl(b *testing.B, folder string, count int) (dir string, names []string) {
	procedure, _ := reference.ForVersion(reference.DefaultVersion)
	paths, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	dir = b.TempDir()
	records, recordsErr := os.Create(filepath.Join(dir, "records.jsonl"))
	warc, warcErr := os.Create(filepath.Join(dir, "crawl.warc"))
	if err := errors.Join(recordsErr, warcErr); err != nil || len(paths) == 0 {
		b.Fatalf("%d pages in %s; %v", len(paths), folder, err)
	}
	lines := bufio.NewWriter(records)
	for i := 0; len(names) < count; i++ {
		name := fmt.Sprint(i, ".html")
		body, readErr := os.ReadFile(paths[i%len(paths)])
		body = fmt.Appendf(body, "<!-- %d -->", i)
		result, err := procedure.Run(body, crawlURL+name, reference.HTML)
		if result.Thin {
			continue
		}
		record := attesttest.Of(crawlURL+name, result)
		_, returned := attesttest.OnChain(record, 0)
		_, _ = fmt.Fprintf(lines, "{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":%q}\n", returned) // Flush has the error
		_, writeErr := warc.Write(warctest.Page(record.URL, "text/html", body))
		if err := errors.Join(readErr, err, writeErr, os.WriteFile(filepath.Join(dir, name), body, 0o666)); err != nil {
			b.Fatal(err)
		}
		names = append(names, name)
	}
	if err := errors.Join(lines.Flush(), records.Close(), warc.Close()); err != nil {
		b.Fatal(err)
	}
	return dir, names
}

type cost struct {
	cpu, wall time.Duration
	peakKB    int64
}

func (c *cost) add(b *testing.B, dir string, args ...string) {
	command, start := exec.Command("canoncheck", args...), time.Now()
	command.Dir, command.Stderr = dir, os.Stderr
	if err := command.Run(); err != nil {
		b.Fatalf("%s: %v", args[0], err)
	}
	state := command.ProcessState
	c.cpu, c.wall = c.cpu+state.UserTime()+state.SystemTime(), c.wall+time.Since(start)
	c.peakKB = max(c.peakKB, int64(state.SysUsage().(*syscall.Rusage).Maxrss))
}
