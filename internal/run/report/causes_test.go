package report

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/version"
)

func TestCausesComeFirst(t *testing.T) {
	r := New(runOf(t, "FFCcFC", "", ""))
	r.verbose, r.Hints = true, []Hint{{"a", "one cause", []string{"c/1", "c/5"}, 1, &RealPages{13, 410}}}
	for _, format := range []string{"text", "markdown", "html"} {
		got := regexp.MustCompile(`one cause|changes 13 of 410 real pages|\bc/\d`).FindAllString(render(t, r, format), -1)
		var order []string
		for _, part := range got {
			if !strings.Contains(strings.Join(order, " "), part) && len(order) < 7 {
				order = append(order, part)
			}
		}
		if diff := cmp.Diff([]string{"one cause", "changes 13 of 410 real pages", "c/5", "c/1", "c/2", "c/0", "c/4"}, order); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
	}
}

func TestTheCoreHasALineAboveTheVerdict(t *testing.T) {
	for outline, want := range map[string]string{
		"cc.": "Core: 2 of 2 passed\nVerdict: conformant",
		"cc_": "Core: 2 of 2 passed\nVerdict: partial",
		"ccF": "Core: 2 of 2 passed. The failures are all on inputs that real pages seldom have\nVerdict: not conformant",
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
