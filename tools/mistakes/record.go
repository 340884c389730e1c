package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

// newerParsers run on the largest vectors too, since no vector that they fail may be in the core.
var newerParsers = []string{"jsdom-30.1", "jsdom-31", "domino-2.3.0"}

// renew brings the record up to date. A mistake that is new, changed or listed
// in again runs on every vector, and the others only on new and changed vectors.
func renew(ctx context.Context, out io.Writer, again []string) error {
	s, err := readState()
	if err != nil {
		return err
	}
	newVectors, standing := s.unrecordedVectors(), s.standingFailures()
	var trials []trial
	for _, m := range catalogue.All() {
		t := trial{m, slices.Clone(newVectors)}
		if !s.isRecorded(m) || slices.Contains(again, m.ID) {
			t.vectors = slices.Clone(s.suite.Vectors)
			clear(standing[m.ID])
		}
		if m.JavaScript && !slices.Contains(newerParsers, m.ID) {
			t.vectors = slices.DeleteFunc(t.vectors, func(v vectors.Vector) bool { return len(v.Input) > hint.TriedByAll })
		}
		if len(t.vectors) > 0 {
			trials = append(trials, t)
		}
	}
	failed, err := runAll(ctx, buildFolder, trials)
	if err != nil {
		return err
	}
	for i, t := range trials {
		maps.Copy(standing[t.mistake.ID], failed[i])
	}
	renewed := s.newRecord(standing)
	data, err := json.MarshalIndent(renewed, "", "\t")
	if err != nil {
		return err
	}
	if err := atomicfile.Write(recordPath, append(data, '\n')); err != nil {
		return err
	}
	return summarize(out, renewed, len(trials))
}

func (s *state) newRecord(failed map[string]failures) hint.Record {
	r := hint.Record{
		Version: hint.Version, Messages: map[string]string{}, Vectors: map[string]string{}, Results: map[string]string{},
		Clauses: catalogue.Clauses(), RealPages: s.pages, MeasuredOn: s.now,
	}
	for _, v := range s.suite.Vectors {
		r.Vectors[v.ID] = ""
	}
	for _, m := range catalogue.All() {
		r.Messages[m.ID] = m.Hint
		for id, fingerprint := range failed[m.ID] {
			r.Vectors[id] = strings.TrimSpace(r.Vectors[id] + " " + m.ID)
			r.Results[id] = strings.TrimSpace(r.Results[id] + " " + fingerprint)
		}
	}
	return r
}

// summarize says where the suite needs more vectors, and fails if it misses a mistake.
func summarize(out io.Writer, r hint.Record, ran int) error {
	var text strings.Builder
	var missed error
	failures := r.Failures()
	for _, m := range catalogue.All() {
		switch failed := failures[m.ID]; len(failed) {
		case 0:
			missed = errors.Join(missed, fmt.Errorf("no vector catches %s", m.ID))
		case 1:
			fmt.Fprintf(&text, "%s fails only %s\n", m.ID, failed[0])
		}
	}
	_, err := fmt.Fprintf(out, "%s%d of %d mistakes fail the suite of %d vectors. %d had to run.\n", text.String(), len(failures), len(r.Messages), len(r.Vectors), ran)
	return errors.Join(err, missed)
}
