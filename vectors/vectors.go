// Package vectors loads the suites: each a feature, which is the one list of its
// vectors, and the files that hold their bytes.
//
// A vector's ID is permanent. It keeps its meaning in every later release.
package vectors

import (
	"cmp"
	"path"
	"strings"

	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/reference"
)

// The names of the suites. Suite NAME is features/NAME.feature and the folder vectors/NAME.
const (
	Canonicalize = "canonicalize-v1" // of the default procedure; see Names for the others
	Attestation  = "attestation"
	Snapshot     = "snapshot"
)

// Names returns the suites that a verifier of a procedure is tested with: the
// procedure's own, which is required, and then the optional ones.
func Names(procedure reference.Procedure) []string {
	return []string{procedure.Suite, Attestation, Snapshot}
}

// DefaultBaseURL and the name of its file make a page's URL, unless its row gives another.
const DefaultBaseURL = "https://example.org/docs/"

// opCanonicalize is the op of every vector whose input is a page.
const opCanonicalize = "canonicalize"

// Suite is a feature and its vectors.
type Suite struct {
	Name    string
	Feature []byte   // the Gherkin source, without a byte order mark
	Clauses []Clause // in the feature's order
	Vectors []Vector // in the feature's order, one for each scenario that runs

	// NotJudged lists the inputs of a bare folder that have no outputs, and are not frozen as thin.
	NotJudged []string

	// ProtocolVersion, unless it is 0, is the version that the suite's pages are sent
	// under, in place of the one in its name.
	ProtocolVersion int
}

// Required reports whether conformance needs the suite, as it does a procedure's own.
func (s *Suite) Required() bool { return registry.VersionOfSuite(s.Name) != 0 }

// Procedure returns the procedure that the suite's pages are for. The error wraps
// reference.ErrUnknownProcedure if this release lacks it.
func (s *Suite) Procedure() (reference.Procedure, error) {
	return reference.ForVersion(cmp.Or(s.ProtocolVersion, registry.VersionOfSuite(s.Name), reference.DefaultVersion))
}

// Clause is a Rule of the feature.
type Clause struct {
	Name        string // such as "thin.length"
	Description string // on one line
}

// Vector is one input and the result that it must give.
type Vector struct {
	ID     string   // such as "lists/ordered-start"
	Path   string   // of the input within the suite's folder, as the scenario names it
	Line   int      // of its row in the feature
	Clause string   // the name of its Rule
	Pins   string   // a sentence that says what it is for
	Tags   []string // each with its "@"
	Checks []string // the steps that follow its Then step
	Op     string   // of the adapter protocol
	Input  []byte   // a page's body, or an optional op's params

	// Only a page has these.
	Format      string // "html" or "markdown"
	URL         string
	Thin        bool
	Markdown    string // empty for a thin page
	ContentHash string // empty for a thin page

	// Reply is what an optional op must answer: a JSON object of "status" and, if any, "result".
	Reply []byte
}

// Outputs returns the paths of the files that hold the expected result, within
// the suite's folder: the Markdown and the hash, or the reply, or none for a thin page.
func (v Vector) Outputs() []string {
	stem := withoutExtension(v.Path)
	switch {
	case v.Op != opCanonicalize:
		return []string{stem + ".expected.json"}
	case v.Thin:
		return nil
	case v.Format == "markdown":
		return []string{stem + ".expected.md", stem + ".hash"}
	}
	return []string{stem + ".md", stem + ".hash"}
}

// formatOf returns the format of a page by its file name, or "" if that is no page's.
func formatOf(file string) string {
	switch file = strings.ToLower(file); {
	case strings.HasSuffix(file, ".html"):
		return "html"
	case strings.HasSuffix(file, ".md") && !strings.HasSuffix(file, ".expected.md"):
		return "markdown"
	}
	return ""
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
