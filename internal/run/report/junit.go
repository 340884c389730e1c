package report

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// junitCauses is how many causes a JUnit file explains. A poor verifier has over a hundred.
const junitCauses = 10

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	junitTime
}

// junitTime is always 0. Readers need the attribute, and the same run must give the same bytes.
type junitTime struct {
	Time int `xml:"time,attr"`
}

type junitRoot struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped    int             `xml:"skipped,attr"` // Jenkins' schema allows it here, and not on the root
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
	Out        string          `xml:"system-out,omitempty"`
	Err        string          `xml:"system-err,omitempty"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Name  string `xml:"name,attr"`
	Class string `xml:"classname,attr"`
	junitTime
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// junit has a testsuite for each feature, and a testcase for each selected vector.
func (r *Report) junit(w outputs.Writer) error {
	root := junitRoot{Name: "canoncheck"}
	add := func(suite *junitSuite, testCase junitCase) {
		suite.Cases = append(suite.Cases, testCase)
		suite.count(testCase)
		root.count(testCase)
		if testCase.Skipped != nil {
			suite.Skipped++
		}
	}
	for _, feature := range r.Features {
		suite := junitSuite{Name: feature.Name, Properties: []junitProperty{
			{"verdict", string(feature.Verdict)},
			{"reason", safetext.Line(feature.Reason)},
			{"verifier.name", safetext.Line(r.Verifier.Name)},
			{"verifier.version", safetext.Line(r.Verifier.Version)},
			{"suite.version", r.Suite.Version},
			{"suite.digest", r.Suite.Digest},
			{"suite.protocolVersion", strconv.Itoa(r.Suite.ProtocolVersion)},
		}}
		for _, result := range r.where(func(result Result) bool { return result.Feature == feature.Name }) {
			add(&suite, result.junit())
		}
		root.Suites = append(root.Suites, suite)
	}

	if len(root.Suites) == 0 { // the run ended before it had its vectors
		root.Suites = []junitSuite{{Name: root.Name}}
	}
	first := &root.Suites[0]
	advice := slices.Clone(r.Notes)
	for _, c := range r.Causes[:min(len(r.Causes), junitCauses)] {
		advice = append(advice, "Cause: "+c.Title()+" ("+c.Weight()+")\n"+layOut(c.lesson(), unstyled))
	}
	first.Out, first.Err = safetext.Block(strings.Join(advice, "\n")), stderrText(r.Verifier.Stderr)
	// A CI page shows only the cases, and must not be all green when the run failed.
	if r.ExitCode != 0 && root.Failures+root.Errors == 0 {
		add(first, junitCase{Name: "verdict", Class: first.Name, Error: &junitProblem{
			Message: safetext.Line(string(r.Verdict) + ": " + r.Reason), Type: "verdict", Text: first.Out,
		}})
	}
	out, err := xml.MarshalIndent(root, "", "  ")
	w.Printf("%s%s\n", xml.Header, out)
	return err
}

func (r Result) junit() junitCase {
	testCase := junitCase{Name: safetext.Line(r.ID), Class: safetext.Line(r.heading())}
	switch {
	case r.stale():
		testCase.Failure = &junitProblem{Message: r.Outcome(), Type: "stale"}
	case r.unexpected():
		problem := &junitProblem{safetext.Line(r.Failure.Message), string(r.Failure.Kind), plainLesson(r)}
		if r.isFault() {
			testCase.Error = problem
		} else {
			testCase.Failure = problem
		}
	case r.Status != steps.Passed:
		testCase.Skipped = &junitProblem{Message: r.Outcome()}
	}
	return testCase
}

func (c *junitCounts) count(testCase junitCase) {
	c.Tests++
	switch {
	case testCase.Failure != nil:
		c.Failures++
	case testCase.Error != nil:
		c.Errors++
	}
}
