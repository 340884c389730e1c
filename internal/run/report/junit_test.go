package report

import (
	"io"
	"regexp"
	"testing"
)

// Jenkins' xUnit schema allows only these attributes on the root, and other readers need each time.
func TestJUnitHasTheAttributesThatReadersWant(t *testing.T) {
	junit := render(t, New(Run{Err: io.EOF}), "junit")
	for _, want := range []string{
		`<testsuites name="canoncheck" tests="1" failures="0" errors="1" time="0">`,
		`<testsuite [^>]* time="0" skipped="0">`,
		`<testcase [^>]* time="0">`,
	} {
		if !regexp.MustCompile(want).MatchString(junit) {
			t.Errorf("want %s, got:\n%s", want, junit)
		}
	}
}
