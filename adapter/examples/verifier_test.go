package examples

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

func TestTheStarterPassesAllThatItsUnicodeDataAllows(t *testing.T) {
	if err := exec.Command("python3", "-c", "import sys; assert sys.version_info >= (3, 11)").Run(); err != nil {
		t.Skip("needs python3, 3.11 or later: ", err)
	}
	starter := &adapter.Process{Command: []string{"python3", "verifier.py"}}
	defer func() { _ = starter.Close() }()
	results, err := steps.Run(t.Context(), starter, steps.Options{Select: func(v vectors.Vector) bool { return v.Format == "markdown" }})
	if err != nil {
		t.Fatal(err)
	}

	var want, got []string
	if strings.HasPrefix(results.Verifier.Version, "Unicode 14.") {
		want = []string{"normalize/nfc-unicode-15-mark", "normalize/nfc-astral-scripts"}
	}
	for _, result := range results.Features[0].Results {
		if result.Status != steps.Passed {
			got = append(got, result.Vector.ID)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the vectors that do not pass:\n%s", diff)
	}
}
