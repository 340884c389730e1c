package schema_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/tools/mutate/overlay"
	"github.com/canoncheck/canoncheck/tools/mutate/schema"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

var update = flag.Bool("update", false, "rewrite testdata/fates.txt")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The sample's mutants really run, and testdata/fates.txt says how each ends.
func TestFates(t *testing.T) {
	ctx := t.Context()
	rewritten := must(schema.Make("./testdata/sample", schema.Options{Selected: func(string) bool { return true }}))
	program := trial.Program{Path: must(overlay.Build(ctx, t.TempDir(), "./testdata/sample/worker", rewritten.Files))}
	cases := []trial.Case{{Name: "x", Body: []byte("x"), Want: "[false true false false] 3 false false"}}
	for _, word := range []string{"alpha", "one", "late", " red", "grow", "bad", "ab"} {
		cases = append(cases, trial.Case{Name: strings.TrimSpace(word), Body: []byte(word)})
	}
	corpus := must(program.Study(ctx, append(cases, trial.Case{Name: "wrong", Want: "something else"})))
	if diff := cmp.Diff([]string{"wrong"}, corpus.Wrong); diff != "" {
		t.Fatalf("cases that the unmutated sample fails:\n%s", diff)
	}
	lazy := must(program.Lazy(ctx, cases))

	var fates strings.Builder
	for _, m := range rewritten.Mutants {
		if lazy.Has(m.ID) {
			corpus.Everywhere.Add(m.ID)
		}
		fate := "survives"
		if kill := must(program.Try(ctx, []int{m.ID}, corpus.Cases)); kill != nil {
			killer := corpus.Cases[kill.Case].Name
			fate = kill.How + " on " + killer
			if touching := corpus.Touching([]int{m.ID}, "", killer); len(touching) == 0 || touching[0].Name != killer {
				t.Errorf("%s kills %s without touching it", killer, m.Key)
			}
		}
		fmt.Fprintf(&fates, "%s :: %s\n", m.Key, fate)
	}
	if *update {
		must(0, os.WriteFile("testdata/fates.txt", []byte(fates.String()), 0o644))
	}
	want := strings.ReplaceAll(string(must(os.ReadFile("testdata/fates.txt"))), "\r\n", "\n")
	if diff := cmp.Diff(want, fates.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	kill := must(program.Try(ctx, nil, []trial.Case{{Format: "greedy"}}))
	if diff := cmp.Diff(&trial.Kill{How: "eats memory"}, kill); diff != "" {
		t.Errorf("endless allocation (-want +got):\n%s", diff)
	}
}
