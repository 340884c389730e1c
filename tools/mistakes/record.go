package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
)

// renew brings the record up to date. A mistake that is new, changed or listed
// in again runs on every vector, and the others only on new and changed vectors.
func renew(ctx context.Context, out io.Writer, again []string) error {
	s, err := readState()
	if err != nil {
		return err
	}
	newVectors := s.unrecordedVectors()
	failures := s.standingFailures()
	var trials []trial
	for _, m := range catalogue.All() {
		switch {
		case !s.isRecorded(m) || slices.Contains(again, m.ID):
			delete(failures, m.ID)
			trials = append(trials, trial{[]catalogue.Mistake{m}, s.suite.Vectors})
		case len(newVectors) > 0:
			trials = append(trials, trial{[]catalogue.Mistake{m}, newVectors})
		}
	}
	failed, err := runAll(ctx, buildFolder, trials)
	if err != nil {
		return err
	}
	for i, t := range trials {
		failures[t.mistakes[0].ID] = append(failures[t.mistakes[0].ID], failed[i]...)
	}
	renewed := s.newRecord(failures)
	data, err := json.MarshalIndent(renewed, "", "\t")
	if err != nil {
		return err
	}
	if err := atomicfile.Write(recordPath, append(data, '\n')); err != nil {
		return err
	}
	return summarize(out, renewed, len(trials))
}

func (s *state) newRecord(failures map[string][]string) hint.Record {
	r := hint.Record{Version: hint.Version, Messages: map[string]string{}, Vectors: map[string]string{}, RealPages: s.pages, MeasuredOn: s.now}
	for _, v := range s.suite.Vectors {
		r.Vectors[v.ID] = ""
	}
	for _, m := range catalogue.All() {
		r.Messages[m.ID] = m.Hint
		for _, id := range failures[m.ID] {
			r.Vectors[id] = strings.TrimSpace(r.Vectors[id] + " " + m.ID)
		}
	}
	return r
}

// summarize says where the suite needs more vectors, and fails if it misses a mistake.
func summarize(out io.Writer, r hint.Record, ran int) error {
	var text strings.Builder
	var missed error
	failures, firstWith := r.Failures(), map[string]catalogue.Mistake{}
	for _, m := range catalogue.All() {
		failed := failures[m.ID]
		set := strings.Join(failed, " ")
		twin, hasTwin := firstWith[set]
		switch {
		case len(failed) == 0:
			missed = errors.Join(missed, fmt.Errorf("no vector catches %s", m.ID))
		case hasTwin && twin.Hint != m.Hint:
			fmt.Fprintf(&text, "%s fails the same %d vectors as %s\n", m.ID, len(failed), twin.ID)
		case len(failed) == 1:
			fmt.Fprintf(&text, "%s fails only %s\n", m.ID, failed[0])
		}
		if !hasTwin {
			firstWith[set] = m
		}
	}
	_, err := fmt.Fprintf(out, "%s%d of %d mistakes fail the suite of %d vectors. %d had to run.\n", text.String(), len(failures), len(r.Messages), len(r.Vectors), ran)
	return errors.Join(err, missed)
}
