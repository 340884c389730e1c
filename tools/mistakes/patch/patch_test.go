package patch

import (
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const sample = `package text

func tidy(s string) string {
	if s != "" {
		s = trim(s)
	}
	s = lower(s)
	return s + "."
}
`

func openSample(t *testing.T) (*Source, string) {
	path := filepath.Join(t.TempDir(), "text.go")
	if err := os.WriteFile(path, []byte(sample), 0o600); err != nil {
		t.Fatal(err)
	}
	source, err := Open(filepath.Dir(path))
	if err != nil {
		t.Fatal(err)
	}
	return source, path
}

func TestEditsCombine(t *testing.T) {
	source, path := openSample(t)
	for _, e := range []Edit{
		Swap("text.tidy", `"."`, `"!"`),
		Instead("text.tidy", "trim(", "s = strings.TrimSpace(s)"),
		Enter("text.tidy", "first()"),
		Skip("text.tidy", "trim("),
		After("text.tidy", "lower(", "late()"),
		Before("text.tidy", "lower(", "early()"),
	} {
		if err := source.Add("id", []Edit{e}); err != nil {
			t.Fatal(err)
		}
	}
	patched := source.Files()[path]
	if _, err := format.Source(patched); err != nil {
		t.Errorf("the result is not Go: %v", err)
	}
	want := []string{
		`func tidy(s string) string {if mistake3 {first()};`,
		`	if s != "" {`,
		`		if mistake2 {s = strings.TrimSpace(s)} else {if mistake4 {} else {s = trim(s)}}`,
		`	}`,
		`	if mistake6 {early()};s = lower(s);if mistake5 {late()}`,
		`	return s + habit.Swap(mistake1, func() any { return "!" }, ".")`,
		`}`,
		`var mistake1 = habit.On("id")`,
	}
	lines := strings.Split(string(patched), "\n")
	if diff := cmp.Diff(want, lines[2:2+len(want)]); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if !strings.HasSuffix(lines[0], `/habit"; import "strings"`) {
		t.Errorf("imports: %s", lines[0])
	}
}

func TestLostAnchors(t *testing.T) {
	for want, e := range map[string]Edit{
		"there is no function text.gone":       Enter("text.gone", ""),
		`has 0 places that match "upper("`:     Skip("text.tidy", "upper("),
		`has 2 places that match "s = "`:       Skip("text.tidy", "s = "),
		`has 0 places that match "s = lower("`: Swap("text.tidy", "s = lower(", ""),
	} {
		source, _ := openSample(t)
		if err := source.Add("id", []Edit{e}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
