package generator

import (
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/registry"
)

const nextVersionHint = "A change of behaviour is a new version beside the old: see docs/maintaining.md."

// procedures is the registry as a revision has it, oldest first.
type procedures []registry.Entry

// frozen returns the first procedure that is frozen.
func (table procedures) frozen() (registry.Entry, bool) {
	if i := slices.IndexFunc(table, registry.Entry.Frozen); i >= 0 {
		return table[i], true
	}
	return registry.Entry{}, false
}

func (c *Checkout) readProcedures() (procedures, error) {
	data, err := c.read(proceduresPath)
	if err != nil {
		return nil, err
	}
	return registry.Parse(data)
}

// check holds the table to the one history that is allowed: version 1 while
// experimental, version 2 at the freeze, and then a frozen procedure for each later version.
func (table procedures) check() (problems refusal) {
	switch first := table[0]; {
	case first.FirstVersion != 1:
		problems.addf("%s must keep firstVersion 1, so that old attestations stay verifiable.", first.Identifier)
	case !first.Frozen() && (first.ProtocolVersion != 1 || len(table) > 1):
		problems.addf("The version changed from 1 while %s keeps its suffix. Only the freeze raises it: drop %s in the same change.",
			first.Identifier, registry.ExperimentalSuffix)
	case first.Frozen() && first.ProtocolVersion != 2:
		problems.addf("%s has lost %s, so its protocolVersion must be 2, and it is %d.", first.Identifier, registry.ExperimentalSuffix, first.ProtocolVersion)
	}
	for i, p := range table[1:] {
		next := table[i].ProtocolVersion + 1
		switch {
		case !p.Frozen():
			problems.addf("The suffix %s has come back in %s. Every version after the freeze is frozen.", registry.ExperimentalSuffix, p.Identifier)
		case p.FirstVersion != next || p.ProtocolVersion != next:
			problems.addf("The procedure in %s must have firstVersion and protocolVersion %d.", p.Module, next)
		case slices.ContainsFunc(table[:i+1], func(old registry.Entry) bool { return old.Module == p.Module }):
			problems.addf("Version %d needs a module of its own, and not %s.", next, p.Module)
		}
	}
	for _, p := range table {
		for _, path := range []string{p.Module, featurePath(p.Suite()), "vectors/" + p.Suite()} {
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
		case was.Frozen() && !is.Frozen():
			problems.addf("%s is frozen, and the suffix %s has come back. A freeze is for good.", was.Identifier, registry.ExperimentalSuffix)
		case is.Identifier != was.Identifier && is.Identifier+registry.ExperimentalSuffix != was.Identifier:
			problems.addf("The identifier changed from %q to %q. It may only lose %s.", was.Identifier, is.Identifier, registry.ExperimentalSuffix)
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
