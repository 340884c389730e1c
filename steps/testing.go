package steps

import (
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Test runs the features from a Go test, with a subtest for each vector, named by
// its ID. It skips an optional feature that the verifier does not offer. A procedure
// or format that it does not offer fails, unless options.Select leaves it out.
func Test(t *testing.T, verifier adapter.Verifier, options Options) {
	t.Helper()
	results, err := Run(t.Context(), verifier, options)
	if err != nil {
		t.Fatal(err)
	}
	for _, feature := range results.Features {
		for _, result := range feature.Results {
			t.Run(result.Vector.ID, func(t *testing.T) {
				vector := result.Vector
				switch {
				case result.Status == NotOffered && vector.Op != adapter.OpCanonicalize:
					t.Skipf("the verifier does not offer %s", feature.Suite.Name)
				case result.Status == NotOffered:
					t.Errorf("the verifier does not offer %s in the format %s", feature.Suite.Name, vector.Format)
				case result.Status == NotRun:
					t.Error("not run: the run ended before this vector")
				case result.Status == Failed:
					t.Errorf("%s\nclause %s: %s%s", safetext.Line(result.Failure.Message), vector.Clause, vector.Pins, result.Failure.evidence())
				}
			})
		}
	}
}

func (f *Failure) evidence() string {
	if difference, ok := safetext.FirstDifference(f.Want, f.Got); ok {
		return "\n" + difference.String()
	}
	if f.Stderr != "" {
		return "\n" + safetext.Indent(f.Stderr, "stderr: ")
	}
	return ""
}
