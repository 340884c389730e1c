package hint

import (
	"testing"

	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

func TestEachRecordedFailureHasItsResult(t *testing.T) {
	record, err := Embedded()
	if err != nil || len(record.Vectors) == 0 {
		t.Fatal(err)
	}
	for vector := range record.Vectors {
		for mistake, fingerprint := range record.Wrong(vector) {
			if fingerprint == "" || record.Messages[mistake] == "" {
				t.Fatalf("%s on %s lacks its result or its hint: run `make mistakes`", mistake, vector)
			}
		}
	}
}

func TestAFingerprintCoversTheInputAndTheResult(t *testing.T) {
	v, failure := vectors.Vector{Input: []byte("a")}, steps.Failure{Kind: steps.KindMarkdown, GotHash: "1"}
	same := Fingerprint(v, &failure)
	if same == Fingerprint(vectors.Vector{Input: []byte("b")}, &failure) || same == Fingerprint(v, &steps.Failure{Kind: steps.KindMarkdown, GotHash: "2"}) {
		t.Error("another input or another result has the same fingerprint")
	}
}
