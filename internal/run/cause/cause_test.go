package cause

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

type canonicalize = func(body []byte, url string, format v1.Format) (v1.Result, error)

// editing is the reference with some text replaced: in the page, or else in its Markdown.
func editing(inPage, inMarkdown []string) canonicalize {
	return func(body []byte, url string, format v1.Format) (v1.Result, error) {
		right, err := v1.Canonicalize(body, url, format)
		if err != nil || format != v1.HTML {
			return right, err
		}
		result, err := v1.Canonicalize([]byte(strings.NewReplacer(inPage...).Replace(string(body))), url, format)
		result.Markdown, result.RawHash = strings.NewReplacer(inMarkdown...).Replace(result.Markdown), right.RawHash
		return result, err
	}
}

// investigation runs the vectors whose ID matches, each process being a new function from fresh.
type investigation struct {
	Inquiry
	starts, requests int
	failed           []string
}

func investigate(t *testing.T, pattern string, fresh func() canonicalize) *investigation {
	t.Helper()
	suite, err := vectors.List(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	in, chosen := &investigation{}, regexp.MustCompile(pattern)
	in.Known, in.Requests = func(string) bool { return false }, DefaultRequests
	in.Start = func() (adapter.Verifier, func()) {
		process := fresh()
		in.starts++
		return adapter.Func("wrong", "", func(body []byte, url string, format v1.Format) (v1.Result, error) {
			in.requests++
			return process(body, url, format)
		}), func() {}
	}
	in.Results, err = steps.Run(t.Context(), adapter.Func("wrong", "", fresh()), steps.Options{
		Suites: []*vectors.Suite{suite}, Select: func(v vectors.Vector) bool { return chosen.MatchString(v.ID) },
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range in.Results.Features[0].Results {
		if result.Failure != nil {
			in.failed = append(in.failed, result.Vector.ID)
		}
	}
	return in
}

// causes also checks that each failure has exactly one.
func (in *investigation) causes(t *testing.T) []Cause {
	t.Helper()
	causes := Find(t.Context(), in.Inquiry)
	var accounted []string
	for _, c := range causes {
		accounted = append(accounted, c.Vectors...)
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(in.failed)), slices.Sorted(slices.Values(accounted))); diff != "" || len(causes) == 0 {
		t.Fatalf("%d causes (-failed +accounted):\n%s", len(causes), diff)
	}
	return causes
}

func always(f canonicalize) func() canonicalize { return func() canonicalize { return f } }

func TestTheFirstCauseHasTheClauseAndASmallWitness(t *testing.T) {
	for _, test := range []struct {
		vectors              string
		inPage, inMarkdown   []string
		clause, stage, shows string
	}{
		{"^lists/", nil, []string{"-   ", "+   "}, "convert.item", Conversion, "<li>"},
		{"^(everyday|prune)/", []string{"alertdialog", "dialogalert"}, nil, "prune.role", Extraction, "alertdialog"},
		// Only whole pages are run, so the clause comes from the witness and from other vectors.
		{"^web/", []string{"<button", "<span", "</button", "</span"}, nil, "clean.clutter", Extraction, "<button"},
	} {
		wrong := editing(test.inPage, test.inMarkdown)
		in := investigate(t, test.vectors, always(wrong))
		first := in.causes(t)[0]
		w := first.Witness
		if first.Clause != test.clause || !first.Alone || first.Mistake != nil || w == nil {
			t.Fatalf("want %s, got %+v", test.clause, first)
		}
		want, _ := v1.Canonicalize(w.Body, w.URL, v1.HTML)
		got, _ := wrong(w.Body, w.URL, v1.HTML)
		if len(w.Body) >= 700 || !strings.Contains(string(w.Body), test.shows) || want.Markdown == got.Markdown || w.Stage != test.stage || in.requests > DefaultRequests {
			t.Errorf("%s: after %d requests, the stage is %q and the witness %s", test.clause, in.requests, w.Stage, w.Body)
		}
		if diff := cmp.Diff(first, in.causes(t)[0]); diff != "" {
			t.Errorf("a second search differs:\n%s", diff)
		}
	}
}

func TestAClauseIsBlamedThoughOthersHaveMoreFailures(t *testing.T) {
	// The doctype vectors use a hidden element to reach the fallback.
	causes := investigate(t, "^(doctype|prune|tree)/", always(editing([]string{" hidden>", ">"}, nil))).causes(t)
	if c := causes[0]; c.Clause != "prune.hidden" || len(c.Vectors) < 100 {
		t.Errorf("got %s, with %d failures", c.Clause, len(c.Vectors))
	}
}

func TestAWitnessIsTriedOnEachStage(t *testing.T) {
	const page = "<p>" + shrink.Ballast + "</p><P>soft\u00ADly<hr>"
	dropsSoftHyphens := func(body []byte, url string, format v1.Format) (v1.Result, error) {
		result, err := v1.Canonicalize(body, url, format)
		result.Markdown = strings.ReplaceAll(result.Markdown, "\u00AD", "")
		return result, err
	}
	for _, test := range []struct {
		wrong canonicalize
		want  findings
	}{
		{dropsSoftHyphens, findings{tidyingFails: parsers, inMarkdown: textStages, witnessClears: extracting}},
		{editing(nil, []string{"* * *", "---"}), findings{tidyingFails: parsers, witnessClears: extracting}},
		{editing([]string{"<P>", "<h2>"}, nil), findings{tidyingMends: beforeTheTree, witnessClears: extracting}},
	} {
		in := investigate(t, "^lists/list-bullets$", always(editing(nil, []string{"-   ", "- "})))
		x, verifier := &examiner{evidence: gather(t.Context(), in.Inquiry)}, adapter.Func("wrong", "", test.wrong)
		v, failure := x.ask(t.Context(), verifier, x.clues[0].vector, []byte(page))
		if diff := cmp.Diff(test.want, x.isolate(t.Context(), verifier, x.newClue(t.Context(), v, failure))); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestAnotherBugOutsideTheRunDoesNotTakeTheBlame(t *testing.T) {
	in := investigate(t, "^ports/link-in-a-photo-credit$", always(editing([]string{`<a href="/s">`, "", `href="#`, `href="/`}, nil)))
	if c := in.causes(t)[0]; c.Clause != "conditional.links" {
		t.Errorf("got %s", c.Clause)
	}
}

func TestARivalIsACauseWithItsOwnFailures(t *testing.T) {
	causes := investigate(t, "^(table|clean|conditional)", always(editing([]string{"<th", "<td"}, nil))).causes(t)
	if !slices.ContainsFunc(causes, func(c Cause) bool { return c.Clause == "table.markup" }) {
		t.Errorf("none of %d causes is table.markup; the first is %s", len(causes), causes[0].Clause)
	}
}

func TestWhatPagesHaveComesBeforeWhatFailsMostVectors(t *testing.T) {
	in := investigate(t, "^(frameset|pages|emphasis)/", always(editing([]string{"<frameset", "<div"}, []string{"**", "__"})))
	if causes := in.causes(t); len(causes) < 2 || causes[0].Clause != "convert.emphasis" || causes[1].Clause != "tree.frameset" {
		t.Errorf("got %+v", causes)
	}
}

func TestAMistakeIsNamedOnlyForItsOwnResults(t *testing.T) {
	for _, test := range []struct {
		inMarkdown []string
		want       string
	}{
		{[]string{"* * *", "---"}, "rule-dashes"},
		{[]string{"* * *", "___"}, ""},
		{[]string{"* * *", "---", "**", "__", "-   ", "- ", "](", "] ("}, ""}, // which vectors outside the run show
	} {
		got := ""
		if c := investigate(t, "^blocks/rule-asterisks$", always(editing(nil, test.inMarkdown))).causes(t)[0]; c.Mistake != nil {
			got = *c.Mistake
		}
		if got != test.want {
			t.Errorf("%q: got the mistake %q, want %q", test.inMarkdown, got, test.want)
		}
	}
}

func TestStateBetweenRequests(t *testing.T) {
	keepsFirstURL := func() canonicalize {
		first := ""
		return func(body []byte, url string, format v1.Format) (v1.Result, error) {
			if first == "" {
				first = url
			}
			return v1.Canonicalize(body, first, format)
		}
	}
	causes := investigate(t, "^(decode|urls)/", keepsFirstURL).causes(t)
	c := causes[0]
	if len(causes) != 1 || c.Alone || c.Witness != nil || len(c.After) != 1 {
		t.Fatalf("got %+v", causes)
	}
	if again := investigate(t, "^("+c.After[0]+"|"+c.Vectors[0]+")$", keepsFirstURL); !slices.Contains(again.failed, c.Vectors[0]) {
		t.Errorf("%s does not fail after %s", c.Vectors[0], c.After[0])
	}
}

func TestNothingIsStartedWithoutNeed(t *testing.T) {
	in := investigate(t, "^lists/list-bullets$", always(editing(nil, []string{"-   ", "- "})))
	in.Requests = 0
	if c := in.causes(t)[0]; c.Witness != nil || in.starts > 0 {
		t.Errorf("without requests: %d starts, and %+v", in.starts, c)
	}
	in.Requests, in.Known = DefaultRequests, func(string) bool { return true }
	if causes := Find(t.Context(), in.Inquiry); causes != nil || in.starts > 0 {
		t.Errorf("with every failure known: %d starts, and %+v", in.starts, causes)
	}
}

type broken struct{ adapter.Verifier }

func (broken) Do(context.Context, adapter.Request) (adapter.Reply, error) {
	return adapter.Reply{}, errors.New("crashed")
}

func TestACrashLosesOnlyTheWitness(t *testing.T) {
	in := investigate(t, "^lists/", always(editing(nil, []string{"-   ", "+   "})))
	in.Start = func() (adapter.Verifier, func()) { return broken{adapter.Reference()}, func() {} }
	if c := in.causes(t)[0]; c.Clause != "convert.item" || c.Witness != nil || !c.Alone {
		t.Errorf("got %+v", c)
	}
}

func TestSymptoms(t *testing.T) {
	removed := []reference.Removal{{Clause: "prune.byline", Text: "By Ann"}}
	for _, test := range []struct{ want, got, clause string }{
		{"a\n\n-   b\n", "a\n\n- b\n", "convert.item"},
		{"9.  b\n", "1.  b\n", "convert.list-start"},
		{"a \\* b\n", "a * b\n", "convert.escape"},
		{"[a](https://x/%20)\n", "[a](https://x/+)\n", "url.encode"},
		{"## a\n", "# a\n", "clean.h1"},
		{"caf\u00E9\n", "cafe\u0301\n", "normalize.nfc"},
		{"a b\n", "a\n\nb\n", "convert.block"},
		{"text\n", "By Ann\n\ntext\n", "prune.byline"},
		{"text\n\n![a](b.png)\n", "text\n", "image.lazy"},
	} {
		found := symptomsOf(&steps.Failure{Kind: steps.KindMarkdown, Want: test.want, Got: test.got}, removed)
		if len(found) != 1 || !names(found[0].likely, test.clause) {
			t.Errorf("%q for %q: got %+v, which should point to %s", test.got, test.want, found, test.clause)
		}
	}
}

func TestSymptomsNameRealClauses(t *testing.T) {
	suite, err := vectors.List(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	lists := []string{otherContent.possible, otherImages.likely, textStages}
	for _, rule := range byMarkup {
		lists = append(lists, rule.likely, rule.possible)
	}
	for clause, others := range feeds {
		lists = append(lists, clause, others)
	}
	for name := range strings.FieldsSeq(strings.Join(lists, " ")) {
		if !slices.ContainsFunc(suite.Clauses, func(c vectors.Clause) bool { return names(name, c.Name) }) {
			t.Errorf("no clause is called %s", name)
		}
	}
}

func FuzzSymptoms(f *testing.F) {
	f.Add("a\n\n-   b\n", "a\n- b")
	f.Add("\n", "\n\n\xff")
	f.Fuzz(func(t *testing.T, want, got string) {
		if len(symptomsOf(&steps.Failure{Kind: steps.KindMarkdown, Want: want, Got: got}, nil)) == 0 {
			t.Error("a failure without a symptom would have no cause")
		}
	})
}
