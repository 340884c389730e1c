package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

// state is the record, beside the vectors and the mistakes as they are now.
type state struct {
	suite  *vectors.Suite
	record hint.Record
	now    hint.Digests
	pages  hint.RealPages
}

func readState() (*state, error) {
	suite, err := measurement.Suite()
	if err != nil {
		return nil, fmt.Errorf("run this from the root of a checkout: %w", err)
	}
	s := &state{suite: suite, now: hint.Digests{Vectors: map[string]string{}}}
	if s.record, err = measurement.Hints(); err != nil {
		return nil, err
	}
	if s.pages, err = readPageCounts(); err != nil {
		return nil, err
	}
	for _, v := range suite.Vectors {
		s.now.Vectors[v.ID] = measurement.Digest(vectors.Digest(&vectors.Suite{Vectors: []vectors.Vector{v}}))
	}
	s.now.Mistakes, err = mistakeDigests()
	return s, err
}

func (s *state) isRecorded(m catalogue.Mistake) bool {
	return s.record.MeasuredOn.Mistakes[m.ID] == s.now.Mistakes[m.ID]
}

// stands reports whether a vector exists, and is as it was when it was recorded.
func (s *state) stands(id string) bool {
	digest, exists := s.now.Vectors[id]
	return exists && s.record.MeasuredOn.Vectors[id] == digest
}

func (s *state) unrecordedVectors() []vectors.Vector {
	return slices.DeleteFunc(slices.Clone(s.suite.Vectors), func(v vectors.Vector) bool { return s.stands(v.ID) })
}

// standingFailures returns the record's failures by mistake, less those of vectors that changed or went.
func (s *state) standingFailures() map[string]failures {
	standing := map[string]failures{}
	for _, m := range catalogue.All() {
		standing[m.ID] = failures{}
	}
	for _, v := range s.suite.Vectors {
		for mistake, fingerprint := range s.record.Wrong(v.ID) {
			if s.stands(v.ID) && standing[mistake] != nil {
				standing[mistake][v.ID] = fingerprint
			}
		}
	}
	return standing
}

// mistakeDigests returns, by ID, a digest of all that decides how each mistake behaves.
func mistakeDigests() (map[string]string, error) {
	inGo, errGo := measurement.SourceDigest(subject, "reference/stock", "tools/mistakes/habit", "tools/mistakes/patch", "tools/mistakes/verifier")
	stack, errStack := stackDigest()
	variantsSource, errVariants := os.ReadFile(variants)
	aliases, errAliases := os.ReadFile("tools/mistakes/javascript/package.json")
	if err := errors.Join(errGo, errStack, errVariants, errAliases); err != nil {
		return nil, err
	}
	digests := map[string]string{}
	for _, m := range catalogue.All() {
		if !m.JavaScript {
			digests[m.ID] = measurement.Digest(inGo, fmt.Sprintf("%#v", m.Edits))
			continue
		}
		variant := variantSource(string(variantsSource), m.ID)
		if variant == "" {
			return nil, fmt.Errorf("the table in %s lacks %s", variants, m.ID)
		}
		pins := regexp.MustCompile(`"`+regexp.QuoteMeta(m.ID)+`":.*[^,\n]`).FindAllString(string(aliases), -1)
		digests[m.ID] = measurement.Digest(append(pins, stack, variant)...)
	}
	return digests, nil
}

// stackDigest covers the stack's pipeline and libraries, and not its linters.
func stackDigest() (string, error) {
	pipeline, errPipeline := measurement.SourceDigest("reference/javascript/canonicalize.ts")
	manifest, errManifest := os.ReadFile("reference/javascript/package.json")
	if err := errors.Join(errPipeline, errManifest); err != nil {
		return "", err
	}
	var pins struct{ Dependencies, Overrides map[string]any }
	err := json.Unmarshal(manifest, &pins)
	return measurement.Digest(pipeline, fmt.Sprint(pins)), err
}

var declaration = regexp.MustCompile(`(?m)^(?:class|function|const) (\w+)`)

// variantSource returns a mistake's entry in the table of variant.ts, with the
// declarations that it names. So a new entry does not outdate the others.
func variantSource(source, id string) string {
	entry := regexp.MustCompile(`(?m)^  "?` + regexp.QuoteMeta(id) + `"?:.*\n(?:(?:    |  [)\]}]).*\n)*`).FindString(source)
	if entry == "" {
		return ""
	}
	text, starts := entry, declaration.FindAllStringSubmatchIndex(source, -1)
	for i, at := range starts {
		end := len(source)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		if name := source[at[2]:at[3]]; regexp.MustCompile(`\b` + name + `\b`).MatchString(entry) {
			// A declaration ends at the first blank line that a line without indent follows.
			text += strings.TrimSpace(regexp.MustCompile(`\n\n\S`).Split(source[at[0]:end], 2)[0])
		}
	}
	return text
}
