package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/internal/audit"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
)

func result(url string, finding verify.Finding) (r audit.Result) {
	r.Record.URL, r.Finding, r.Page = url, finding, &verify.Page{}
	r.Page.URL = url
	return r
}

func results(findings ...verify.Finding) (all []audit.Result) {
	for i, finding := range findings {
		all = append(all, result(fmt.Sprintf("https://host-%d.example/", i), finding))
	}
	return all
}

func of(results []audit.Result, problems ...error) audit.Outcome {
	return audit.Outcome{Results: results, Problems: problems}
}

func render(t *testing.T, r *Report, name string) []byte {
	for _, format := range Formats {
		if format.Name == name {
			var out bytes.Buffer
			if err := format.Write(&out, r, outputs.Medium{Stdout: true}); err != nil {
				t.Fatal(err)
			}
			return out.Bytes()
		}
	}
	t.Fatal("no format", name)
	return nil
}

func TestTheVerdictAndItsExitCodeAreInEveryFormat(t *testing.T) {
	cut := errors.New("interrupted")
	harmless := results(verify.Verified, verify.Changed, verify.NoPage, verify.Withdrawn, verify.OtherAttester, verify.Undecided)
	for _, c := range []struct {
		audit Audit
		want  Verdict
		code  int
	}{
		{Audit{Outcome: of(harmless)}, NoContradiction, 0},
		{Audit{Outcome: of(harmless[:1]), Strict: true}, NoContradiction, 0},
		{Audit{Outcome: of(harmless[:2], cut), Strict: true}, NotAllVerified, 1},
		{Audit{Outcome: of(results(verify.Verified, verify.Contradicted), cut)}, Contradicted, 1},
		{Audit{Outcome: of(harmless, cut)}, Incomplete, 2},
		{Audit{Outcome: of(results(verify.Verified, "")), Strict: true}, Incomplete, 2},
		{Audit{Outcome: of(results(verify.Contradicted), cut), Unwritten: true}, Incomplete, 2},
		{Audit{Outcome: of(harmless[1:])}, NothingVerified, 2},
	} {
		r := New(c.audit)
		if r.Verdict != c.want || r.ExitCode != c.code {
			t.Errorf("%s: got %s and %d, want %s and %d", r.Tally(), r.Verdict, r.ExitCode, c.want, c.code)
		}
		for _, format := range Formats {
			if !bytes.Contains(render(t, r, format.Name), []byte(c.want)) {
				t.Errorf("%s does not say %q", format.Name, c.want)
			}
		}
	}
}

func TestTheStreamedJSONIsTheWholeReport(t *testing.T) {
	for n := range 3 {
		r := New(Audit{Outcome: of(results(verify.Changed, verify.Verified)[:n])})
		if want, _ := safetext.JSON(r); !bytes.Equal(render(t, r, "json"), want) {
			t.Errorf("got:\n%s\nwant:\n%s", render(t, r, "json"), want)
		}
	}
}

func TestContradictionsComeFirst(t *testing.T) {
	all := results(verify.Changed, verify.Verified, verify.Contradicted)
	r := New(Audit{Outcome: of(append(all, all[0]))})
	for _, name := range []string{"text", "csv", "markdown", "html"} {
		if out := render(t, r, name); !bytes.HasPrefix(out[bytes.Index(out, []byte("host-")):], []byte("host-2")) {
			t.Errorf("%s:\n%s", name, out)
		}
	}
	if got := fmt.Sprint(r.ByHost[0].Name, " ", r.ByHost[1].Name, " ", r.ByHost[1].Totals[verify.Changed]); got != "host-2.example host-0.example 2" {
		t.Errorf("the hosts are %+v", r.ByHost)
	}
}

func TestALongListIsCutWithAWord(t *testing.T) {
	var findings []verify.Finding
	for range 20000 {
		findings = append(findings, verify.Changed)
	}
	r := New(Audit{Outcome: of(results(findings...))})
	if text := string(render(t, r, "text")); !strings.Contains(text, "19997 more changed") || !strings.Contains(text, "(19991 more)") {
		t.Errorf("text:\n%.2000s", text)
	}
	if page := render(t, r, "markdown"); len(page) > 1<<20 || !bytes.Contains(page, []byte(" more |")) {
		t.Errorf("the Markdown has %d bytes", len(page))
	}
}

const hostile = "=1+1;=2,\"<img src=x onerror=alert(1)></script>|[a](b)\x1b[2J\u009b\r\n# Verdict"

func TestAStrangersTextStaysText(t *testing.T) {
	bad := result(hostile, verify.Contradicted)
	bad.Reason, bad.Record.Origin, bad.Page.Where, bad.Answer = hostile, hostile, hostile, &audit.Answer{Message: hostile}
	r := New(Audit{Outcome: audit.Outcome{Results: []audit.Result{bad}, Notes: []string{hostile}, Problems: []error{errors.New(hostile)}, Verifier: hostile}})
	for _, format := range Formats {
		if out := string(render(t, r, format.Name)); strings.ContainsAny(out, "\x1b\u009b") || strings.Contains(out, "\n# Verdict") {
			t.Errorf("%s has a control character:\n%q", format.Name, out)
		}
	}

	var decoded Report
	if err := json.Unmarshal(render(t, r, "json"), &decoded); err != nil || decoded.Results[0].URL != hostile {
		t.Errorf("JSON: %v", err)
	}
	rows, err := csv.NewReader(bytes.NewReader(render(t, r, "csv"))).ReadAll()
	if err != nil || len(rows) != 2 || !strings.HasPrefix(rows[1][1], "'=1+1;=2,\"") || strings.Contains("\n"+strings.Join(rows[1], "\n"), "\n=") {
		t.Errorf("CSV: %q, %v", rows, err)
	}
	if page := string(render(t, r, "markdown")); strings.Contains(page, "<img") || strings.Contains(page, "|[a]") {
		t.Errorf("Markdown:\n%s", page)
	}
	document, err := html.Parse(bytes.NewReader(render(t, r, "html")))
	elements := map[string]int{}
	for node := range document.Descendants() {
		if node.Type == html.ElementNode {
			elements[node.Data]++
		}
	}
	if err != nil || elements["img"] > 0 || elements["script"] != 2 {
		t.Errorf("HTML has %v; %v", elements, err)
	}
}
