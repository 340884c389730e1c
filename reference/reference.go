// Package reference is the registry of procedures. It finds the one that an
// attestation or a user names, and runs it, whichever version that is.
//
// The names that .ci/api.txt lists keep their meaning in every later release.
package reference

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/canoncheck/canoncheck/internal/registry"
)

// SchemaUID identifies Wuzzy's attestation schema.
const SchemaUID = "0x15616641fbb8e7ee6a63f4904a622a154972e47453062c845845e1f2387f9f1a"

// DefaultVersion is the version for a caller who names none. No release will change it.
const DefaultVersion = 1

// ErrUnknownProcedure is wrapped by the error for a pair or a version that names no procedure.
var ErrUnknownProcedure = errors.New("unknown procedure")

// proceduresJSON is data and not code, because the gate reads it from other revisions.
//
//go:embed procedures.json
var proceduresJSON []byte

var procedures = sync.OnceValues(func() ([]Procedure, error) { return index(proceduresJSON) })

// index returns a Procedure for every version, in the order of the list.
func index(data []byte) ([]Procedure, error) {
	entries, err := registry.Parse(data)
	if err != nil {
		return nil, err
	}
	var all []Procedure
	for _, entry := range entries {
		code, ok := modules[entry.Module]
		if !ok {
			return nil, fmt.Errorf("%s names the module %q, which package reference does not import: see docs/maintaining.md", registry.Path, entry.Module)
		}
		for version := entry.FirstVersion; version <= entry.ProtocolVersion; version++ {
			all = append(all, newProcedure(entry, version, code))
		}
	}
	return all, nil
}

// Lookup returns the procedure for a pair. In an attestation, the version alone identifies nothing.
func Lookup(schemaUID string, protocolVersion int) (Procedure, error) {
	all, err := procedures()
	if err != nil {
		return Procedure{}, err
	}
	i := slices.IndexFunc(all, func(p Procedure) bool {
		return p.Version == protocolVersion && p.SchemaUID == strings.ToLower(schemaUID)
	})
	if i < 0 {
		return Procedure{}, fmt.Errorf("%w: schema %q, protocolVersion %d", ErrUnknownProcedure, schemaUID, protocolVersion)
	}
	return all[i], nil
}

// ForVersion returns the procedure for a version that a user chose. Its error lists the known ones.
func ForVersion(protocolVersion int) (Procedure, error) {
	all, err := procedures()
	if err != nil {
		return Procedure{}, err
	}
	var known []string
	for _, p := range all {
		if p.Version == protocolVersion {
			return p, nil
		}
		known = append(known, strconv.Itoa(p.Version))
	}
	return Procedure{}, fmt.Errorf("%w: there is no protocol version %d. Known versions: %s", ErrUnknownProcedure, protocolVersion, strings.Join(known, ", "))
}

// Versions returns every version that this release knows, lowest first.
func Versions() ([]int, error) {
	all, err := procedures()
	var versions []int
	for _, p := range all {
		versions = append(versions, p.Version)
	}
	return versions, err
}
