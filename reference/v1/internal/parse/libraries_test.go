package parse

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

// These tests compare trees with the libraries themselves. They need the
// JavaScript stack, and run only when given -soups or a folder of pages in CANONCHECK_PAGES.
var (
	soups = flag.Int("soups", 0, "number of generated inputs for TestSoupAgainstLibraries")
	seed  = flag.Uint64("seed", 1, "seed of the generated inputs")
)

// libraries is a running reference/javascript/trees.ts.
type libraries struct {
	requests *json.Encoder
	replies  *json.Decoder
}

func startLibraries(t *testing.T) libraries {
	const folder = "../../../javascript"
	cmd := exec.Command(filepath.Join(folder, "node_modules/.bin/bun"), filepath.Join(folder, "trees.ts"))
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v: run 'make javascript'", err)
	}
	t.Cleanup(func() {
		if err := errors.Join(stdin.Close(), cmd.Wait()); err != nil {
			t.Error(err)
		}
	})
	return libraries{json.NewEncoder(stdin), json.NewDecoder(stdout)}
}

// compare returns how our tree differs, and whether the library built one at all.
func (l libraries) compare(t *testing.T, parser, source string) (diff string, built bool) {
	if err := l.requests.Encode(map[string]string{"parser": parser, "source": source}); err != nil {
		t.Fatal(err)
	}
	got := dump(mustParse(t, parser, source))
	var want *string
	if err := l.replies.Decode(&want); err != nil {
		t.Fatal(err)
	}
	if want == nil {
		return "", false
	}
	return cmp.Diff(*want, got), true
}

func readPages(tb testing.TB) (names, sources []string) {
	folder := os.Getenv("CANONCHECK_PAGES")
	if folder == "" {
		tb.Skip("needs a folder of pages in CANONCHECK_PAGES")
	}
	names, err := filepath.Glob(filepath.Join(folder, "*.html"))
	if err != nil || len(names) == 0 {
		tb.Fatalf("no .html files in %s (%v)", folder, err)
	}
	for _, name := range names {
		body, err := os.ReadFile(name)
		if err == nil {
			body, err = unicode.UTF8BOM.NewDecoder().Bytes(body)
		}
		if err != nil {
			tb.Fatal(err)
		}
		sources = append(sources, string(body))
	}
	return names, sources
}

func TestPagesAgainstLibraries(t *testing.T) {
	names, sources := readPages(t)
	for _, parser := range []string{"jsdom", "domino", "body"} {
		t.Run(parser, func(t *testing.T) {
			l, same := startLibraries(t), 0
			for i, source := range sources {
				switch diff, built := l.compare(t, parser, source); {
				case !built:
					t.Logf("%s: the library throws", names[i])
				case diff != "":
					t.Errorf("%s (-library +ours):\n%s", names[i], diff)
				default:
					same++
				}
			}
			t.Logf("%d of %d trees are the same", same, len(sources))
		})
	}
}

func TestSoupAgainstLibraries(t *testing.T) {
	if *soups == 0 {
		t.Skip("needs -soups")
	}
	l, failures, thrown := startLibraries(t), 0, 0
	for parser, pieces := range soup(*seed, *soups) {
		source := func(pieces []string) string {
			// As in the protocol, domino gets a wrapper and no NUL.
			if parser == "domino" {
				return "<x-turndown>" + strings.ReplaceAll(strings.Join(pieces, ""), "\x00", "") + "</x-turndown>"
			}
			return strings.Join(pieces, "")
		}
		diff, built := l.compare(t, parser, source(pieces))
		if !built {
			thrown++
		}
		if diff == "" {
			continue
		}
		for i := len(pieces) - 1; i >= 0; i-- {
			fewer := slices.Delete(slices.Clone(pieces), i, i+1)
			if smaller, _ := l.compare(t, parser, source(fewer)); smaller != "" {
				pieces, diff = fewer, smaller
			}
		}
		t.Errorf("%s: %q (-library +ours):\n%s", parser, source(pieces), diff)
		if failures++; failures == 20 {
			t.FailNow()
		}
	}
	t.Logf("%d inputs, on %d of which the library throws", *soups, thrown)
}
