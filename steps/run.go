// Package steps runs the features against a verifier. Godog executes them, by
// the same steps for the reference and for any other verifier.
//
// Run returns results and prints nothing. Test reports them to package testing.
package steps

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/cucumber/godog"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// FaultsInARow is how many faults, with no valid reply between them, end a run.
const FaultsInARow = 5

// ErrNothingSelected is Run's error when there is no vector to run.
var ErrNothingSelected = errors.New("no vector is selected")

// Options adjusts a run. The zero value runs every embedded vector of the
// default procedure, one at a time.
type Options struct {
	// Suites replaces the embedded suites. SuitesFor gives those of another version.
	Suites []*vectors.Suite
	// Select, if set, says which vectors to run.
	Select func(vectors.Vector) bool
	// Others are more instances of the verifier. Each runs vectors beside it.
	Others []adapter.Verifier
	// Observe, if set, gets each result as it comes, one call at a time.
	// When it returns false, the vectors that have not begun are not run.
	Observe func(Result) (goOn bool)
	// MayFault, if set, says on which vectors a fault does not count toward FaultsInARow.
	MayFault func(vectors.Vector) bool
}

// Run runs the features against verifier. A failing vector is no error: an error
// means that nothing is selected, that hello got no valid reply, or that ctx
// ended. The results then say what did run.
func Run(ctx context.Context, verifier adapter.Verifier, options Options) (Results, error) {
	var results Results
	var err error
	if options.Suites == nil {
		if options.Suites, err = SuitesFor(reference.DefaultVersion); err != nil {
			return results, err
		}
	}
	selected := 0
	for _, suite := range options.Suites {
		feature := Feature{Suite: suite}
		for _, vector := range suite.Vectors {
			if options.Select == nil || options.Select(vector) {
				if vector, err = suite.Read(vector); err != nil {
					return results, err
				}
				feature.Results = append(feature.Results, Result{Vector: vector, Status: NotRun})
			}
		}
		selected += len(feature.Results)
		results.Features = append(results.Features, feature)
	}
	if selected == 0 {
		return results, ErrNothingSelected
	}
	if results.Verifier, err = verifier.Hello(ctx); err != nil {
		return results, err
	}

	r := &run{hello: results.Verifier, observe: options.Observe, mayFault: options.MayFault, idle: make(chan adapter.Verifier, 1+len(options.Others))}
	r.idle <- verifier
	for _, other := range options.Others {
		r.idle <- other
	}
	for _, feature := range results.Features {
		if err := r.execute(ctx, feature); err != nil {
			return results, err
		}
	}
	results.GaveUp = r.gaveUp
	return results, ctx.Err()
}

// SuitesFor returns the embedded suites of a protocol version's procedure, canonicalization first.
func SuitesFor(protocolVersion int) ([]*vectors.Suite, error) {
	return suitesFor(protocolVersion, vectors.Embedded)
}

// ListsFor is SuitesFor without the vectors' files. Run reads those that it needs.
func ListsFor(protocolVersion int) ([]*vectors.Suite, error) {
	return suitesFor(protocolVersion, vectors.List)
}

func suitesFor(protocolVersion int, load func(name string) (*vectors.Suite, error)) ([]*vectors.Suite, error) {
	procedure, err := reference.ForVersion(protocolVersion)
	if err != nil {
		return nil, err
	}
	var suites []*vectors.Suite
	for _, name := range vectors.Names(procedure) {
		suite, err := load(name)
		if err != nil {
			return nil, err
		}
		suite.ProtocolVersion = protocolVersion
		suites = append(suites, suite)
	}
	return suites, nil
}

// run is the state that the scenarios share.
type run struct {
	hello    adapter.Hello
	observe  func(Result) bool
	mayFault func(vectors.Vector) bool
	idle     chan adapter.Verifier

	mutex           sync.Mutex
	faults          int // since the last valid reply
	stopped, gaveUp bool
}

// silent is our Godog formatter. Godog's own are slow, and may misreport a row.
const silent = "canoncheck-silent"

func init() {
	godog.Format(silent, "Prints nothing.", func(suite string, _ io.Writer) godog.Formatter {
		return silentFormatter{godog.NewBaseFmt(suite, io.Discard)}
	})
}

type silentFormatter struct{ *godog.BaseFmt }

func (silentFormatter) Summary() {}

// execute fills in the feature's results. Godog's exit code is of no use for
// that, since it counts a skipped scenario as passed.
func (r *run) execute(ctx context.Context, feature Feature) error {
	procedure, err := feature.Suite.Procedure()
	if err != nil {
		return fmt.Errorf("%s.feature: %w", feature.Suite.Name, err)
	}
	toRun, offersOps := map[string]*Result{}, r.offersAnyOp(feature.Suite)
	for i := range feature.Results {
		result := &feature.Results[i]
		vector := result.Vector
		offersPage := r.hello.Offers(procedure) && slices.Contains(r.hello.Formats, vector.Format)
		if offersOps && (vector.Op != adapter.OpCanonicalize || offersPage) {
			toRun[vector.Path] = result
		} else {
			result.Status = NotOffered
		}
	}
	if len(toRun) == 0 || r.stopped {
		return nil
	}
	godog.TestSuite{
		Name: feature.Suite.Name,
		ScenarioInitializer: func(hooks *godog.ScenarioContext) {
			(&scenario{run: r, procedure: procedure, toRun: toRun}).bind(hooks)
		},
		Options: &godog.Options{
			FeatureContents: []godog.Feature{{Name: feature.Suite.Name + ".feature", Contents: rowsToRun(feature.Suite, toRun)}},
			DefaultContext:  ctx,
			Concurrency:     cap(r.idle),
			Strict:          true,
			Format:          silent,
			Output:          io.Discard,
		},
	}.Run()

	for _, result := range feature.Results {
		if result.Status == NotRun && !r.stopped && ctx.Err() == nil {
			return fmt.Errorf("no scenario of %s.feature ran the vector %s", feature.Suite.Name, result.Vector.ID)
		}
	}
	return nil
}

// rowsToRun returns a suite's feature without the rows of the other vectors, since Godog
// spends as much on a scenario that it skips as the reference does on one that runs.
func rowsToRun(suite *vectors.Suite, toRun map[string]*Result) []byte {
	lines := bytes.SplitAfter(suite.Feature, []byte("\n"))
	for _, vector := range suite.Vectors {
		if i := vector.Line - 1; toRun[vector.Path] == nil && 0 <= i && i < len(lines) && bytes.HasPrefix(bytes.TrimSpace(lines[i]), []byte("|")) {
			lines[i] = nil
		}
	}
	return bytes.Join(lines, nil)
}

// offersAnyOp reports whether the verifier takes part in a suite. One that
// lists only some of a suite's ops fails the vectors of the others.
func (r *run) offersAnyOp(suite *vectors.Suite) bool {
	return slices.ContainsFunc(suite.Vectors, func(v vectors.Vector) bool { return slices.Contains(r.hello.Ops, v.Op) })
}

func (r *run) isStopped() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.stopped
}

// record notes the end of a scenario, and decides whether the run goes on.
func (r *run) record(result *Result, failure *Failure) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	result.Status, result.Failure = Passed, failure
	if failure != nil {
		result.Status = Failed
	}
	if failure == nil || failure.Kind != KindFault {
		r.faults = 0
	} else if r.mayFault == nil || !r.mayFault(result.Vector) {
		r.faults++
	}
	if r.faults >= FaultsInARow {
		r.stopped, r.gaveUp = true, true
	}
	if r.observe != nil && !r.observe(*result) {
		r.stopped = true
	}
}
