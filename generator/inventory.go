package generator

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

var (
	// These names work on every file system, in a URL and in a shell.
	pagePath = regexp.MustCompile(`^\w[\w-]*/\w[\w.-]*$`)
	opPath   = regexp.MustCompile(`^(\w[\w-]*/)?\w[\w.-]*$`)
	// portablePath is any number of such names.
	portablePath = regexp.MustCompile(`^(\w[\w.-]*/)*\w[\w.-]*$`)
)

// row is a vector as its feature lists it, or an input of a bare folder.
type row struct {
	vectors.Vector
	suite     string // empty in a bare folder
	procedure reference.Procedure
}

func (r row) isPage() bool    { return r.Op == adapter.OpCanonicalize }
func (r row) isErratum() bool { return registry.VersionOfErrata(r.suite) != 0 }
func (r row) input() string   { return r.file(r.Path) }

func (r row) file(in string) string {
	if r.suite == "" {
		return in
	}
	return "vectors/" + r.suite + "/" + in
}

func (r row) where() string {
	if r.suite == "" {
		return r.Path
	}
	return fmt.Sprintf("%s:%d", featurePath(r.suite), r.Line)
}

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

func (r row) outcome() lockfile.Outcome {
	switch {
	case !r.isPage():
		return lockfile.Reply
	case r.Thin:
		return lockfile.Thin
	}
	return lockfile.Hashed
}

// inventory is the rows and the files that hold their bytes, each read once.
type inventory struct {
	rows       []row
	files      map[string][]byte // nil for a bare folder's HTML, which may be a whole crawl: see input
	read       func(file string) ([]byte, error)
	baseURL    string   // only in a bare folder
	passedOver []string // in a bare folder, the files that are no part of a vector
}

// featureInventory refuses a feature that does not parse, since its files would then all look stray.
func (c *Checkout) featureInventory() (*inventory, error) {
	files, err := c.readAll("vectors")
	if err != nil {
		return nil, err
	}
	inv := &inventory{files: files, read: c.read}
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
	suite.ProtocolVersion = registry.VersionOfErrata(name)
	procedure, err := suite.Procedure()
	if err != nil {
		// The checkout is ahead of this program. Asking for the version all the same gets a refusal for each row.
		procedure = reference.Procedure{SchemaUID: reference.SchemaUID, Version: cmp.Or(suite.ProtocolVersion, registry.VersionOfSuite(name))}
	}
	rows := make([]row, len(suite.Vectors))
	for i, vector := range suite.Vectors {
		rows[i] = row{vector, name, procedure}
	}
	return rows, nil
}

func checkNames(rows []row) (problems refusal) {
	byStem, byID := map[string]row{}, map[string]row{}
	for _, r := range rows {
		// Letter case is no difference on the usual file systems of macOS and Windows.
		stem := r.suite + "/" + strings.ToLower(path.Base(r.ID))
		switch required := registry.VersionOfSuite(r.suite) != 0; {
		case r.isPage() != (required || r.isErratum()):
			problems.addf("%s: pages, and only pages, belong in a feature named canonicalize-vN or errata-vN.", r.where())
		case required && !pagePath.MatchString(r.Path), !opPath.MatchString(r.Path), !portablePath.MatchString(r.ID):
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

// strays names the files in the suites' folders that no vector has a claim on.
func (inv *inventory) strays(claimed map[string]bool) (problems refusal) {
	inputByStem := map[string]string{}
	for _, r := range inv.rows {
		inputByStem[stemOf(r.input())] = r.input()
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

func (inv *inventory) input(r row) ([]byte, error) {
	if data := inv.files[r.input()]; data != nil {
		return data, nil
	}
	return inv.read(r.input())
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
