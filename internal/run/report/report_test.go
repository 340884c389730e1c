package report

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/run/knownfail"
	"github.com/canoncheck/canoncheck/internal/testutil/misbehave"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// feature has a vector for each character of outline: . passed, F failed, S failed and tagged @strip,
// c passed and C failed in the core, X a fault, - not run, o not offered, _ not selected.
func feature(name, outline string) steps.Feature {
	feature := steps.Feature{Suite: &vectors.Suite{Name: name}}
	for i, mark := range outline {
		vector := vectors.Vector{
			ID: fmt.Sprintf("%c/%d", name[0], i), Clause: fmt.Sprintf("stage.clause-%d", i/2), Pins: "It pins this.",
			Input: []byte("in\xFFput\r\n"), URL: "https://example.org/a",
		}
		if name == vectors.Canonicalize {
			vector.Format = "html"
		}
		vector.Tags = map[rune][]string{'S': {"@strip"}, 'c': {"@core"}, 'C': {"@core"}}[mark]
		result := steps.Result{Vector: vector, Status: map[rune]steps.Status{'.': steps.Passed, 'c': steps.Passed, '-': steps.NotRun, 'o': steps.NotOffered}[mark]}
		switch mark {
		case 'F', 'S', 'C':
			result.Status, result.Failure = steps.Failed, &steps.Failure{Kind: steps.KindMarkdown, Message: "wrong Markdown", Want: "a\nb c\n", Got: "a\nb\u00A0c\n"}
		case 'X':
			result.Status, result.Failure = steps.Failed, &steps.Failure{Kind: steps.KindFault, Message: "the verifier crashed", Stderr: "why\n"}
		}
		feature.Suite.Vectors = append(feature.Suite.Vectors, vector)
		feature.Suite.Clauses = append(feature.Suite.Clauses, vectors.Clause{Name: vector.Clause, Description: "The rule."})
		if mark != '_' {
			feature.Results = append(feature.Results, result)
		}
	}
	return feature
}

func runOf(t *testing.T, required, optional, known string) Run {
	run := Run{Command: []string{"./mine", "it's"}, Rerun: []string{"canoncheck", "run"}}
	run.Results.Verifier = adapter.Hello{Name: "mine", Version: "0.3", Ops: []string{adapter.OpCanonicalize}}
	run.Results.Features = []steps.Feature{feature(vectors.Canonicalize, required), feature(vectors.Snapshot, optional)}
	path := filepath.Join(t.TempDir(), "known")
	err := os.WriteFile(path, []byte(strings.ReplaceAll(known, " ", "\n")), 0o666)
	if err == nil {
		run.Known, err = knownfail.Read(path, []*vectors.Suite{run.Results.Features[0].Suite, run.Results.Features[1].Suite})
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func render(t *testing.T, r *Report, name string) string {
	return renderFor(t, r, name, outputs.Medium{})
}

func renderFor(t *testing.T, r *Report, name string, medium outputs.Medium) string {
	format := Formats[slices.IndexFunc(Formats, func(f outputs.Format[*Report]) bool { return f.Name == name })]
	var out strings.Builder
	if err := format.Write(&out, r, medium); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		required, optional, known string
		change                    func(*Run)
		want                      string // the verdict, the optional feature's, and the exit code
	}{
		{"..", "..", "", nil, "conformant, conformant, 0"},
		{"..", "oo", "", nil, "conformant, not offered, 0"},
		{"..", ".F", "", nil, "conformant, not conformant, 1"},
		{"..", ".F", "s/1", nil, "conformant, not conformant, 0"},
		{"._", "__", "", nil, "partial, not selected, 0"},
		{"__", "._", "", nil, "partial, partial, 0"},
		{"..", "oo", "", func(r *Run) { r.Oneshot = true }, "partial, not offered, 0"},
		{"..", "..", "", func(r *Run) { r.Altered = []string{vectors.Canonicalize} }, "partial, conformant, 0"},
		{".o", "oo", "", nil, "partial, not offered, 1"},
		{"oo", "oo", "", nil, "partial, not offered, 1"},
		{".F", "oo", "", nil, "not conformant, not offered, 1"},
		{".X", "oo", "", nil, "not conformant, not offered, 1"},
		{"FF", "oo", "c/0 c/1", nil, "not conformant, not offered, 0"},
		{"F_", "oo", "c/0 c/1", nil, "not conformant, not offered, 0"},
		{"FF", "oo", "c/0", nil, "not conformant, not offered, 1"},
		{"F.", "oo", "c/0 c/1", nil, "not conformant, not offered, 1"},
		{"..", "oo", "c/gone", nil, "not conformant, not offered, 1"},
		{"Fo", "oo", "c/0", nil, "not conformant, not offered, 1"},
		{"X-", "--", "c/0 c/1", nil, "not conformant, partial, 1"},
		{"__", "oo", "", nil, "none, none, 2"},
		{"__", "__", "", func(r *Run) { r.Err = steps.ErrNothingSelected }, "none, none, 2"},
		{"--", "--", "", func(r *Run) { r.Err = &adapter.Fault{Cause: "exited"} }, "none, none, 2"},
		{".-", "--", "", func(r *Run) { r.Err = context.Canceled }, "none, none, 2"},
	} {
		run := runOf(t, test.required, test.optional, test.known)
		if test.change != nil {
			test.change(&run)
		}
		r := New(run)
		if got := fmt.Sprintf("%s, %s, %d", r.Verdict, r.Features[1].Verdict, r.ExitCode); got != test.want {
			t.Errorf("%s %s, known %q: got %s, want %s", test.required, test.optional, test.known, got, test.want)
		}
		var junit junitRoot
		if err := xml.Unmarshal([]byte(render(t, r, "junit")), &junit); err != nil || (junit.Failures+junit.Errors > 0) != (r.ExitCode != 0) {
			t.Errorf("%s %s, known %q: JUnit counts %+v with exit code %d (%v)", test.required, test.optional, test.known, junit.junitCounts, r.ExitCode, err)
		}
	}
}

func TestOnlyStripFails(t *testing.T) {
	for outline, want := range map[string]bool{".SS": true, ".SF": false, "S--": false, "...": false} {
		if got := strings.Contains(render(t, New(runOf(t, outline, "", "")), "text"), "Only @strip vectors fail"); got != want {
			t.Errorf("%s: got %v, want %v", outline, got, want)
		}
	}
}

func TestAFailureTeaches(t *testing.T) {
	_, got, _ := strings.Cut(render(t, New(runOf(t, ".F", "o", "")), "text"), "\n\n")
	const want = `CAUSE 1 of 1: stage.clause-0 (1 failure)
  clause:  stage.clause-0: The rule.
  fails:   c/1
  pins:    It pins this.
  input:   | in<0xFF>put<CR>
  problem: wrong Markdown
  at:      line 2, column 2: want U+0020 ' ', got U+00A0
  want:    b c<LF>
  got:     b<U+00A0>c<LF>
  rerun:   canoncheck run --run '^c/1$' -- ./mine 'it'\''s'
For the whole rule: canoncheck explain CLAUSE. For every failure: --verbose, or --output report.html

Optional feature snapshot: not offered
Verdict: not conformant (1 passed, 1 failed)
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestManyFailuresFitAScreen(t *testing.T) {
	r := New(runOf(t, strings.Repeat("F", 299)+"X", "", ""))
	text := render(t, r, "text")
	if lines := strings.Count(text, "\n"); lines > 70 || !strings.Contains(text, "the verifier crashed") {
		t.Errorf("%d lines, which must name the fault:\n%s", lines, text)
	}
	r.verbose = true
	if shown := strings.Count(render(t, r, "text"), "\nFAIL "); shown != 300 {
		t.Errorf("verbose shows %d failures", shown)
	}
	r.verbose = false
	if coloured := renderFor(t, r, "text", outputs.Medium{Colour: true}); coloured == text || regexp.MustCompile("\x1b[^m]*m").ReplaceAllString(coloured, "") != text {
		t.Error("colour must add escapes and nothing else")
	}
}

func TestEachReportHasEverything(t *testing.T) {
	r := New(runOf(t, ".FX-F", "o", "c/4"))
	for _, name := range []string{"json", "junit", "markdown", "html"} {
		text := render(t, r, name)
		for _, want := range []string{"not conformant", "mine", "0.3", r.Suite.Version, r.Suite.Digest, "c/0", "c/1", "c/2", "c/3", "c/4", "s/0"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}

func hostileReport(t *testing.T) *Report {
	const text = misbehave.Hostile
	run := runOf(t, "FX.", "o", "")
	run.Stderr, run.Command, run.Results.Verifier.Name, run.Results.Verifier.Version = text, []string{text}, text, text
	for _, result := range run.Results.Features[0].Results[:2] {
		*result.Failure = steps.Failure{Kind: result.Failure.Kind, Message: text, Want: "a\n", Got: text, Stderr: text}
	}
	run.Results.Features[0].Results[0].Vector.Input = []byte(text)
	return New(run)
}

func TestHostileTextStaysText(t *testing.T) {
	r := hostileReport(t)
	for _, format := range Formats {
		name := format.Name
		if text := render(t, r, name); strings.ContainsAny(text, "\x00\x1b\u009b") || strings.Contains(text, "alert(1)") == (name == "badge") {
			t.Errorf("%s has a raw control character, or lacks the text:\n%q", name, text)
		}
	}
	if strings.Contains(render(t, r, "text"), "\n::") {
		t.Error("the verifier can start a line of the text report")
	}

	var parsed Report
	if err := json.Unmarshal([]byte(render(t, r, "json")), &parsed); err != nil || parsed.Verifier.Name != misbehave.Hostile {
		t.Errorf("JSON: got the name %q, %v", parsed.Verifier.Name, err)
	}

	var junit junitRoot
	if err := xml.Unmarshal([]byte(render(t, r, "junit")), &junit); err != nil || !strings.Contains(junit.Suites[0].Err, "</script> ]]> a|b <U+0000>") {
		t.Errorf("JUnit: got %+v, %v", junit, err)
	}

	prose := regexp.MustCompile("(?s)\n````text\n.*?\n````\n").ReplaceAllString(render(t, r, "markdown"), "\n")
	if strings.Contains(prose, "<script") || strings.Contains(prose, "a|b") || strings.Contains(prose, "``") {
		t.Errorf("Markdown has live syntax outside its fences:\n%s", prose)
	}
	if strings.Contains(render(t, r, "html"), "<script>alert") {
		t.Error("HTML has a verifier's markup")
	}
}
