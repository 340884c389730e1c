package report

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/steps"
)

// withCauses has a cause with a hint and a witness, and one of state.
func withCauses(t *testing.T) *Report {
	run, mistake := runOf(t, "FFCcFC", "", ""), "length-bytes"
	run.Stderr = strings.Repeat("a line of the log\n", 20)
	run.Causes = []cause.Cause{
		{Clause: "stage.clause-2", Vectors: []string{"c/5", "c/1"}, Mistake: &mistake, Alone: true, Witness: &cause.Witness{
			Format: "html", URL: "https://example.org/a", Body: []byte("<li>\nx"), Kind: steps.KindMarkdown, Message: "wrong Markdown", Want: "-   x\n", Got: "- y\n",
			Stage: cause.Extraction, WantArticle: "<li>x</li>", GotArticle: "<li>y</li>",
		}},
		{Clause: "stage.clause-1", Vectors: []string{"c/2", "c/0", "c/4"}, After: []string{"c/0"}},
	}
	return New(run)
}

func TestCausesComeFirst(t *testing.T) {
	r := withCauses(t)
	for _, format := range []string{"text", "markdown"} {
		rest := render(t, r, format)
		for _, want := range []string{
			"stage.clause-2", "2 failures, 1 in the core", "The rule.", "lengths look like bytes", "real pages", "| <li>\n", "extraction differs", "-   x<LF>", "got  <li>y</li>", "--run '^c/5$'",
			"state kept between requests", "c/2 passes on a fresh process, and fails after c/0", "--run '^(c/0|c/2)$'",
		} {
			var found bool
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Fatalf("%s lacks %q, or has it too early:\n%s", format, want, render(t, r, format))
			}
		}
	}
	if got := r.Results[4].Failure.Rerun; got != r.Causes[1].Rerun {
		t.Errorf("a failure that needs earlier requests is rerun with %s", got)
	}
	r.Causes = r.Causes[:1]
	if text := render(t, r, "text"); strings.Count(text, "\n") > 30 {
		t.Errorf("one cause takes over 30 lines:\n%s", text)
	}
}

func TestLongResultsAreCutAroundTheDifference(t *testing.T) {
	run, same := runOf(t, "F", "", ""), strings.Repeat("é line\n", 100_000)
	*run.Results.Features[0].Results[0].Failure = steps.Failure{Kind: steps.KindMarkdown, Want: same + "right\n" + same, Got: same + "wrong\n" + same}
	r := New(run)
	if text, size := render(t, r, "text"), len(render(t, r, "json")); !strings.Contains(text, "line 100001, column 1") || !strings.Contains(text, "wrong<LF>") || size > 100_000 {
		t.Errorf("the JSON has %d bytes, and the text is:\n%s", size, text)
	}
}

func TestTheCoreHasALineAboveTheVerdict(t *testing.T) {
	for outline, want := range map[string]string{
		"cc.": "Core: 2 of 2 passed\nVerdict: conformant",
		"cc_": "Core: 2 of 2 passed. That is no proof",
		"ccF": "Core: 2 of 2 passed. That is no proof",
		"cC.": "Core: 1 of 2 passed. Real pages depend on these vectors, so mend them first: --tags @core\nVerdict: not conformant",
		"..":  "not selected\nVerdict: conformant",
	} {
		if text := render(t, New(runOf(t, outline, "", "")), "text"); !strings.Contains(text, want) {
			t.Errorf("%s: want %q in:\n%s", outline, want, text)
		}
	}
	run := runOf(t, "cc", "", "")
	run.Results.Features[0].Results = run.Results.Features[0].Results[:1]
	if r := New(run); r.CoreLine() != "" || r.Core != (Core{1, 2}) {
		t.Errorf("half of the core gives %q, %+v", r.CoreLine(), r.Core)
	}
}

func TestAPassWithKnownFailuresSaysSoFirst(t *testing.T) {
	for known, want := range map[string]bool{"c/*": true, "c/1": false} {
		for _, format := range []string{"text", "markdown"} {
			first, _, _ := strings.Cut(render(t, New(runOf(t, ".FF", "", known)), format), "\n")
			if strings.Contains(strings.ToLower(first), "passed with") != want {
				t.Errorf("%s, knowing %s, opens with %q", format, known, first)
			}
		}
	}
}

func TestBadge(t *testing.T) {
	for outline, verdict := range map[string]string{"..": "conformant", "._": "partial", ".F": "not conformant", "__": "no verdict"} {
		var badge struct {
			Texts []string `xml:"g>text"`
		}
		err := xml.Unmarshal([]byte(render(t, New(runOf(t, outline, "", "")), "badge")), &badge)
		if diff := cmp.Diff([]string{"canoncheck " + version.Number, verdict}, badge.Texts); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", outline, err, diff)
		}
	}
}
