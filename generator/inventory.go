package generator

import (
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

var (
	// These names work on every file system, in a URL and in a shell.
	pagePath = regexp.MustCompile(`^\w[\w-]*/\w[\w.-]*$`)
	opPath   = regexp.MustCompile(`^(\w[\w-]*/)?\w[\w.-]*$`)
)

// row is a vector as its feature lists it.
type row struct {
	vectors.Vector
	suite     string
	required  bool // its suite is a procedure's own
	procedure reference.Procedure
}

func (r row) isPage() bool          { return r.Op == adapter.OpCanonicalize }
func (r row) file(in string) string { return "vectors/" + r.suite + "/" + in }
func (r row) input() string         { return r.file(r.Path) }
func (r row) where() string         { return fmt.Sprintf("%s:%d", featurePath(r.suite), r.Line) }

func (r row) outputs() []string {
	files := r.Outputs()
	for i := range files {
		files[i] = r.file(files[i])
	}
	return files
}

// formerOutputs returns the outputs that a thin page had if it was once hashed.
func (r row) formerOutputs() []string {
	if !r.Thin {
		return nil
	}
	r.Thin = false
	return r.outputs()
}

func (r row) outcome() outcome {
	switch {
	case !r.isPage():
		return outcomeReply
	case r.Thin:
		return outcomeThin
	}
	return outcomeHashed
}

// inventory is the rows of every feature and the files under vectors/, each read once.
type inventory struct {
	rows  []row
	files map[string][]byte
}

// inventory refuses a feature that does not parse, since its files would then all look stray.
func (c *Checkout) inventory() (*inventory, error) {
	files, err := c.readAll("vectors")
	if err != nil {
		return nil, err
	}
	inv := &inventory{files: files}
	entries, err := os.ReadDir(c.abs("features"))
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
	var problems refusal
	for _, entry := range entries {
		suite, isFeature := strings.CutSuffix(entry.Name(), ".feature")
		if !isFeature || strings.HasPrefix(suite, ".") {
			continue
		}
		source, err := c.read(featurePath(suite))
		if err != nil {
			return nil, err
		}
		rows, err := parseRows(suite, source)
		if err != nil {
			problems.addf("%v", err)
		}
		inv.rows = append(inv.rows, rows...)
	}
	if problems = append(problems, checkNames(inv.rows)...); len(problems) > 0 {
		return nil, problems
	}
	return inv, nil
}

func parseRows(name string, source []byte) ([]row, error) {
	suite, err := vectors.Parse(name, source)
	if err != nil {
		return nil, err
	}
	procedure, err := suite.Procedure()
	if err != nil {
		// The checkout is ahead of this program. Asking for the version all the same gets a refusal for each row.
		procedure = reference.Procedure{SchemaUID: reference.SchemaUID, Version: registry.VersionOfSuite(name)}
	}
	rows := make([]row, len(suite.Vectors))
	for i, vector := range suite.Vectors {
		rows[i] = row{vector, name, suite.Required(), procedure}
	}
	return rows, nil
}

func checkNames(rows []row) (problems refusal) {
	byStem, byID := map[string]row{}, map[string]row{}
	for _, r := range rows {
		// Letter case is no difference on the usual file systems of macOS and Windows.
		stem := r.suite + "/" + strings.ToLower(path.Base(r.ID))
		switch {
		case r.isPage() != r.required:
			problems.addf("%s: pages, and only pages, belong in a feature named canonicalize-vN.", r.where())
		case r.isPage() && !pagePath.MatchString(r.Path), !opPath.MatchString(r.Path), !lockID.MatchString(r.ID):
			problems.addf("%s: name the input %q as GROUP/NAME%s, in letters, digits and dashes.", r.where(), r.Path, path.Ext(r.Path))
		case byStem[stem].ID != "":
			problems.addf("%s: %s and %s are two inputs with one stem. Rename the new one.", r.where(), r.Path, byStem[stem].Path)
		case byID[r.ID].ID != "":
			problems.addf("%s: the ID %s is taken by %s. Use another group.", r.where(), r.ID, byID[r.ID].where())
		}
		byStem[stem], byID[r.ID] = r, r
	}
	return problems
}

// strays names the files in the suites' folders that neither a row nor the lock accounts for.
func (inv *inventory) strays(l lock) (problems refusal) {
	claimed, inputByStem := map[string]bool{}, map[string]string{}
	for _, r := range inv.rows {
		files := append(r.outputs(), r.input())
		if !l[r.ID].frozen() {
			files = append(files, r.formerOutputs()...)
		}
		for _, file := range files {
			claimed[file] = true
		}
		inputByStem[stemOf(r.input())] = r.input()
	}
	for _, e := range l {
		for _, d := range e.files {
			claimed[d.file] = true
		}
	}
	for _, file := range slices.Sorted(maps.Keys(inv.files)) {
		if claimed[file] || isLitter(file) || path.Dir(file) == "vectors" {
			continue
		}
		twin, feature := inputByStem[stemOf(file)], featurePath(strings.Split(file, "/")[1])
		switch isOutput := inv.looksLikeOutput(file); {
		case isOutput && inv.hasInputBeside(file) && twin == "":
			// The message about its input covers it.
		case isOutput:
			problems.addf("%s is an output without an input that gives it. Delete it, or restore the input and its row.", file)
		case twin != "":
			problems.addf("%s has no row, and it and %s are two inputs with one stem. Rename it, and add a row to %s.", file, twin, feature)
		default:
			problems.addf("%s is a file without a row. Add a row for it to %s, or delete it.", file, feature)
		}
	}
	return problems
}

// stemOf is the same for all files of a suite that are named for one vector.
func stemOf(file string) string {
	return strings.Split(file, "/")[1] + "/" + strings.ToLower(path.Base(bare(file)))
}

// bare returns a path without the ending that marks an input or an output.
func bare(file string) string {
	return strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), ".expected")
}

func (inv *inventory) has(file string) bool {
	_, ok := inv.files[file]
	return ok
}

// looksLikeOutput tells NAME.md, the output of a page, from NAME.md, an input, by the files beside it.
func (inv *inventory) looksLikeOutput(file string) bool {
	stem := bare(file)
	if file == stem+".md" {
		return inv.has(stem+".hash") && !inv.has(stem+".expected.md")
	}
	return file == stem+".hash" || strings.HasPrefix(file, stem+".expected.")
}

func (inv *inventory) hasInputBeside(output string) bool {
	return slices.ContainsFunc([]string{".html", ".md", ".json"}, func(extension string) bool {
		input := bare(output) + extension
		return inv.has(input) && !inv.looksLikeOutput(input)
	})
}
