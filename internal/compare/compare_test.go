package compare

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
)

const paragraph = "<p>The ferry leaves the north quay on the hour, and waits for nobody who is still on the steps.</p>"

func pages(bodies ...string) Source {
	return Source{Size: len(bodies), inputs: func(yield func(input, error) bool) {
		for i, body := range bodies {
			load := func() (Page, error) {
				return Page{Body: []byte(body), URL: "https://example.org/", Format: reference.HTML}, nil
			}
			if !yield(input{name: fmt.Sprint("page-", i), load: load}, nil) {
				return
			}
		}
	}}
}

// altered is the reference with a change to each reply.
type altered func(request adapter.Request, reply *adapter.Reply) error

func (altered) Hello(context.Context) (adapter.Hello, error) { return adapter.Hello{}, nil }

func (a altered) Do(ctx context.Context, request adapter.Request) (adapter.Reply, error) {
	reply, _ := adapter.Reference().Do(ctx, request)
	right := reply.Markdown
	err := a(request, &reply)
	if reply.Markdown != right {
		reply.ContentHash = "another"
	}
	return reply, err
}

func replacing(pairs ...string) altered {
	return func(_ adapter.Request, reply *adapter.Reply) error {
		reply.Markdown = strings.NewReplacer(pairs...).Replace(reply.Markdown)
		return nil
	}
}

func optionsFor(source Source, verifier adapter.Verifier) Options {
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		panic(err)
	}
	return Options{Procedure: procedure, Source: source, Reference: adapter.Reference(), Verifiers: []adapter.Verifier{verifier}, ShrinkEach: time.Hour, ShrinkTotal: time.Hour}
}

func mustRun(t *testing.T, ctx context.Context, options Options) Summary {
	t.Helper()
	summary, err := Run(ctx, options)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func headlinesOf(summary Summary) (all []string) {
	for _, group := range summary.groups() {
		all = append(all, group.headline())
	}
	return all
}

type markdownOnly struct{ altered }

func (markdownOnly) Hello(context.Context) (adapter.Hello, error) {
	return adapter.Hello{Formats: []string{"markdown"}}, nil
}

func TestAFormatThatIsNotOfferedIsNeitherSentNorPassed(t *testing.T) {
	summary := mustRun(t, t.Context(), optionsFor(pages(paragraph), markdownOnly{func(adapter.Request, *adapter.Reply) error {
		t.Error("the page was sent")
		return nil
	}}))
	if text := summary.Report().Text(); summary.Verdict() != NotAllAgree || !strings.Contains(string(text), `hello lacks "html"`) {
		t.Errorf("got %s", text)
	}
}

func TestManyPagesReadAsFewCauses(t *testing.T) {
	var bodies []string
	for i := range 12 {
		bodies = append(bodies, fmt.Sprintf("<article id=a%d>%s%s</article>", i, strings.Repeat(paragraph, 1+i%3), []string{
			"<ul><li>one<li><em>two</em></ul>", "<section><blockquote><li>deep</li></blockquote></section>", "<p>rule</p><hr><p>below</p>", "",
		}[i%4]))
	}
	verifier := replacing("-   ", "- ", "* * *", "---")
	options := optionsFor(pages(bodies...), verifier)
	options.Verifiers = append(options.Verifiers, verifier)
	summary := mustRun(t, t.Context(), options)
	want := []string{"6 × Whitespace differs, with <li>", "3 × Markdown syntax differs, with <hr>"}
	if diff := cmp.Diff(want, headlinesOf(summary)); diff != "" || summary.Agreed != 3 || summary.Verdict() != NotAllAgree {
		t.Errorf("(-want +got):\n%s\n%s", diff, summary.Report().Text())
	}
}

func TestShrinkingDoesNotSlide(t *testing.T) {
	page := paragraph + paragraph + "<ul><li>item</ul><blockquote>lost</blockquote>"
	losesQuotes := replacing("> lost", "", "-   ", "- ")
	for name, trap := range map[string]func(*adapter.Reply) error{
		"to whitespace": func(*adapter.Reply) error { return nil },
		"to a crash":    func(*adapter.Reply) error { return errors.New("crashed") },
		"to an error":   func(reply *adapter.Reply) error { reply.Status = adapter.StatusError; return nil },
		"to thin":       func(reply *adapter.Reply) error { reply.Status = adapter.StatusThin; return nil },
	} {
		summary := mustRun(t, t.Context(), optionsFor(pages(page), altered(func(request adapter.Request, reply *adapter.Reply) error {
			if !bytes.Contains(request.Body, []byte("lost")) {
				return errors.Join(losesQuotes(request, reply), trap(reply))
			}
			return losesQuotes(request, reply)
		})))
		if diff := cmp.Diff([]string{"1 × The text differs, with <blockquote>"}, headlinesOf(summary)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestKinds(t *testing.T) {
	ok := func(markdown string) adapter.Reply {
		return adapter.Reply{Status: adapter.StatusOK, RawHash: "r", ContentHash: "of " + markdown, Markdown: markdown}
	}
	thin := func(rawHash string) adapter.Reply { return adapter.Reply{Status: adapter.StatusThin, RawHash: rawHash} }
	for _, c := range []struct {
		want, got adapter.Reply
		kind      kind
	}{
		{ok("a"), ok("a"), none},
		{thin("r"), thin(""), none},
		{thin("r"), thin("s"), wrongRawHash},
		{ok("a"), adapter.Reply{Status: adapter.StatusOK, ContentHash: "of a"}, wrongRawHash},
		{ok("a"), thin("r"), wrongOutcome},
		{ok("a"), adapter.Reply{Status: adapter.StatusOK, ContentHash: "OF A", Markdown: "a"}, wrongOwnDigest},
		{ok("a b"), ok("a\u00a0b\n"), wrongSpace},
		{ok("*a*"), ok("_a_ "), wrongMarkup},
		{ok(`*a* [b](c\)d)`), ok(`_a_ [b](c%29d)`), wrongLinks},
		{ok("é [b](c)"), ok("e\u0301 [b](d)"), wrongText},
	} {
		if got := differenceOf(c.want, c.got); got != c.kind {
			t.Errorf("differenceOf(%+v, %+v) = %q, want %q", c.want, c.got, got, c.kind)
		}
	}
}

func TestErrorsAreToleratedOnlyOnOnePercentOfGeneratedDocuments(t *testing.T) {
	real := pages(slices.Repeat([]string{paragraph}, 200)...)
	generated := real
	generated.generated = Generated(docgen.New(nil), 1, 0, 200).generated
	for _, c := range []struct {
		name   string
		source Source
		times  int
		status adapter.Status
		want   Verdict
	}{
		{"1%", generated, 2, adapter.StatusError, AllAgree},
		{"over 1%", generated, 3, adapter.StatusError, NotAllAgree},
		{"a refusal", generated, 1, adapter.StatusUnsupported, NotAllAgree},
		{"a real page", real, 1, adapter.StatusError, NotAllAgree},
	} {
		left := c.times
		summary := mustRun(t, t.Context(), optionsFor(c.source, altered(func(_ adapter.Request, reply *adapter.Reply) error {
			if left--; left >= 0 {
				*reply = adapter.Reply{Status: c.status}
			}
			return nil
		})))
		if summary.Verdict() != c.want || summary.Agreed != 200-c.times {
			t.Errorf("%s: verdict %d, want %d\n%s", c.name, summary.Verdict(), c.want, summary.Report().Text())
		}
	}
}

func TestTheSameErrorOnBothSidesIsNoAgreement(t *testing.T) {
	summary := mustRun(t, t.Context(), optionsFor(pages(paragraph, strings.Repeat("<div>", 10_001)), adapter.Reference()))
	if summary.Agreed != 1 || summary.Verdict() != NotAllAgree {
		t.Errorf("verdict %d\n%s", summary.Verdict(), summary.Report().Text())
	}
}

func TestInterruptKeepsWhatWasFound(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	page := strings.Repeat(paragraph, 8)
	options := optionsFor(pages(page, page), altered(func(request adapter.Request, reply *adapter.Reply) error {
		if len(request.Body) < len(page) && bytes.Contains(request.Body, []byte("ferry")) {
			interrupt()
		}
		return replacing("ferry", "barge")(request, reply)
	}))
	options.Store.Folder = t.TempDir()
	summary := mustRun(t, ctx, options)
	if !summary.Interrupted || summary.Differed != 1 || summary.Verdict() != NotAllAgree {
		t.Fatal(summary.Report().Text())
	}
	folder := summary.groups()[0].saved.folder
	for name, want := range map[string]string{"original.html": page, "input.html": "<p>" + shrink.Ballast + "</p>" + page[:len(page)/2]} {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != want {
			t.Errorf("%s = %q, %v; want %q", name, got, err, want)
		}
	}
	if (Summary{Total: 2, Agreed: 1, Interrupted: true}).Verdict() != CannotTell {
		t.Error("an interrupted run passes")
	}
}

func TestShrinkingStopsWhenTheTotalIsSpent(t *testing.T) {
	options := optionsFor(pages(paragraph, paragraph, paragraph), replacing("ferry", "barge"))
	options.ShrinkTotal = 0
	if diff := cmp.Diff([]string{"3 × The text differs (not shrunk to the end)"}, headlinesOf(mustRun(t, t.Context(), options))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestShardsPartitionTheInputs(t *testing.T) {
	for total := range 12 {
		for count := 1; count <= 5; count++ {
			owners := make([]int, total)
			for index := 1; index <= count; index++ {
				shard, size := Shard{index, count}, 0
				for position := range total {
					if shard.has(position) {
						owners[position]++
						size++
					}
				}
				if size != shard.Size(total) {
					t.Errorf("%v of %d: Size = %d, but it has %d", shard, total, shard.Size(total), size)
				}
			}
			if !slices.Equal(owners, slices.Repeat([]int{1}, total)) {
				t.Errorf("%d shards own the inputs %v times", count, owners)
			}
		}
	}
}

// Fields may be added to finding.json, and those of version 1 keep their meaning.
func TestFindingKeepsItsVersion1Fields(t *testing.T) {
	t.Chdir(t.TempDir())
	sample := mustRead(t, filepath.Join(testdata, "finding-v1.json"))
	options := optionsFor(pages(paragraph), replacing("ferry", "barge"))
	options.Store, options.ShrinkEach = Store{Folder: "out", Program: "canoncheck", Command: []string{"my verifier"}}, 0
	got := mustRead(t, filepath.Join(mustRun(t, t.Context(), options).groups()[0].saved.folder, "finding.json"))
	for field, want := range sample {
		if diff := cmp.Diff(want, got[field]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", field, diff)
		}
	}
}

var testdata, _ = filepath.Abs("testdata")

func mustRead(t *testing.T, path string) (fields map[string]any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		t.Fatal(err)
	}
	return fields
}
