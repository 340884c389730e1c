package generator

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const (
	proceduresVersion  = 1
	experimentalSuffix = "-experimental"
	nextVersionHint    = "A change of behaviour is a new version beside the old: see docs/maintaining.md."
)

// procedures is reference/procedures.json, oldest first.
type procedures []procedure

// procedure answers to every version from FirstVersion to ProtocolVersion.
type procedure struct {
	Identifier      string   `json:"identifier"`
	ProtocolVersion int      `json:"protocolVersion"`
	SchemaUID       string   `json:"schemaUid"`
	FirstVersion    int      `json:"firstVersion"`
	Module          string   `json:"module"`
	FrozenPaths     []string `json:"frozenPaths"`
}

func (p procedure) frozen() bool { return !strings.HasSuffix(p.Identifier, experimentalSuffix) }

// frozen returns the first procedure that is frozen.
func (table procedures) frozen() (procedure, bool) {
	if i := slices.IndexFunc(table, procedure.frozen); i >= 0 {
		return table[i], true
	}
	return procedure{}, false
}

func parseProcedures(data []byte) (procedures, error) {
	var file struct {
		FormatVersion int        `json:"formatVersion"`
		Procedures    procedures `json:"procedures"`
	}
	err := json.Unmarshal(data, &file)
	switch {
	case file.FormatVersion > proceduresVersion:
		return nil, fmt.Errorf("%s: formatVersion %d is newer than this program's %d: %w",
			proceduresPath, file.FormatVersion, proceduresVersion, errNewerFormat)
	case err != nil:
		return nil, fmt.Errorf("%s is not plain JSON of the expected shape: %w", proceduresPath, err)
	case file.FormatVersion != proceduresVersion || len(file.Procedures) == 0:
		return nil, errors.New(proceduresPath + " needs a formatVersion and at least one procedure")
	}
	for _, p := range file.Procedures {
		for _, path := range p.FrozenPaths {
			if !fs.ValidPath(path) || path == "." {
				return nil, fmt.Errorf("%s: %q is not a plain path within the checkout", proceduresPath, path)
			}
		}
	}
	return file.Procedures, nil
}

func (c *Checkout) readProcedures() (procedures, error) {
	data, err := c.read(proceduresPath)
	if err != nil {
		return nil, err
	}
	return parseProcedures(data)
}

// check holds the table to the one history that is allowed: version 1 while
// experimental, version 2 at the freeze, and then a frozen procedure for each later version.
func (table procedures) check() (problems refusal) {
	switch first := table[0]; {
	case first.FirstVersion != 1:
		problems.addf("%s must keep firstVersion 1, so that old attestations stay verifiable.", first.Identifier)
	case !first.frozen() && (first.ProtocolVersion != 1 || len(table) > 1):
		problems.addf("The version changed from 1 while %s keeps its suffix. Only the freeze raises it: drop %s in the same change.",
			first.Identifier, experimentalSuffix)
	case first.frozen() && first.ProtocolVersion != 2:
		problems.addf("%s has lost %s, so its protocolVersion must be 2, and it is %d.", first.Identifier, experimentalSuffix, first.ProtocolVersion)
	}
	for i, p := range table[1:] {
		next := table[i].ProtocolVersion + 1
		switch {
		case !p.frozen():
			problems.addf("The suffix %s has come back in %s. Every version after the freeze is frozen.", experimentalSuffix, p.Identifier)
		case p.FirstVersion != next || p.ProtocolVersion != next:
			problems.addf("The procedure in %s must have firstVersion and protocolVersion %d.", p.Module, next)
		case slices.ContainsFunc(table[:i+1], func(old procedure) bool { return old.Module == p.Module }):
			problems.addf("Version %d needs a module of its own, and not %s.", next, p.Module)
		}
	}
	for _, p := range table {
		suite := fmt.Sprintf("canonicalize-v%d", p.FirstVersion)
		for _, path := range []string{p.Module, featurePath(suite), "vectors/" + suite} {
			if !slices.Contains(p.FrozenPaths, path) {
				problems.addf("The frozenPaths of version %d must include %s.", p.ProtocolVersion, path)
			}
		}
	}
	return problems
}

// checkSince refuses what the table has taken back since the base.
func (table procedures) checkSince(base procedures) (problems refusal) {
	for i, was := range base {
		if i >= len(table) {
			problems.addf("Version %d is gone from %s. Its attestations must stay verifiable.", was.ProtocolVersion, proceduresPath)
			continue
		}
		switch is := table[i]; {
		case was.frozen() && !is.frozen():
			problems.addf("%s is frozen, and the suffix %s has come back. A freeze is for good.", was.Identifier, experimentalSuffix)
		case is.Identifier != was.Identifier && is.Identifier+experimentalSuffix != was.Identifier:
			problems.addf("The identifier changed from %q to %q. It may only lose %s.", was.Identifier, is.Identifier, experimentalSuffix)
		case !strings.EqualFold(is.SchemaUID, was.SchemaUID) || is.Module != was.Module:
			problems.addf("The schemaUid or module of %s changed. Its attestations must stay verifiable.", was.Identifier)
		}
		for _, path := range was.FrozenPaths {
			if !slices.Contains(table[i].FrozenPaths, path) {
				problems.addf("%s is gone from the frozenPaths of %s. The list may only grow.", path, was.Identifier)
			}
		}
	}
	return problems
}
