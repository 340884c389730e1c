package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/record"
)

const pairsTried, pairsWanted = 40, 20

// measurePairs runs verifiers that make two mistakes at once, drawn by lot, and
// counts those for which the hints name both.
func measurePairs(ctx context.Context, out io.Writer, mistakes []catalogue.Mistake, keep bool) error {
	suite, err := record.Suite()
	if err != nil {
		return err
	}
	basis, err := record.BasisOf(suite, "tools/mistakes/catalogue", "internal/run/hint/fit.go")
	if err != nil {
		return err
	}
	var ran []string
	for _, v := range suite.Vectors {
		ran = append(ran, v.ID)
	}
	mistakes = slices.DeleteFunc(mistakes, func(m catalogue.Mistake) bool { return m.Edits == nil })
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(mistakes), func(i, j int) { mistakes[i], mistakes[j] = mistakes[j], mistakes[i] })
	pairs := slices.Collect(slices.Chunk(mistakes[:2*min(pairsTried, len(mistakes)/2)], 2))
	var trials []trial
	for _, pair := range pairs {
		trials = append(trials, trial{pair, suite.Vectors})
	}
	failed, err := runAll(ctx, buildFolder, trials)
	if err != nil {
		return err
	}
	var text strings.Builder
	both := 0
	for i, pair := range pairs {
		var named []string
		for _, h := range hint.Diagnose(failed[i], ran) {
			named = append(named, h.ID)
		}
		if slices.Contains(named, pair[0].ID) && slices.Contains(named, pair[1].ID) {
			both++
		} else {
			fmt.Fprintf(&text, "%s with %s gets %v\n", pair[0].ID, pair[1].ID, named)
		}
	}
	if _, err := fmt.Fprintf(out, "%sBoth mistakes are named for %d of %d verifiers.\n", text.String(), both, len(pairs)); err != nil {
		return err
	}
	if len(pairs) == pairsTried && both < pairsWanted {
		return fmt.Errorf("that is under %d: is %s out of date?", pairsWanted, recordPath)
	}
	if !keep {
		return nil
	}
	figures := map[string]int{"tried": len(pairs), "bothNamed": both}
	return record.Record{Command: "make record-pairs", MeasuredOn: basis, Figures: figures}.Write("tools/mistakes/pairs" + record.Suffix)
}
