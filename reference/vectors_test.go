package reference_test

import (
	"testing"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// A vector that is unspecified would fail a correct verifier, or else the reference cries wolf.
func TestNoVectorIsUnspecified(t *testing.T) {
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		t.Fatal(err)
	}
	suite, err := vectors.Embedded(procedure.Suite)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range suite.Vectors {
		if result, err := procedure.Run(v.Input, v.URL, reference.Format(v.Format)); err != nil || result.Unspecified != "" {
			t.Errorf("%s: unspecified by %q, with the error %v", v.ID, result.Unspecified, err)
		}
	}
}
