// Package reference finds the procedure that an attestation names.
package reference

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// SchemaUID identifies Wuzzy's attestation schema.
const SchemaUID = "0x15616641fbb8e7ee6a63f4904a622a154972e47453062c845845e1f2387f9f1a"

// ErrUnknownProcedure is wrapped by the error for a pair that names no procedure.
var ErrUnknownProcedure = errors.New("unknown procedure")

// Procedure is one canonicalization procedure.
type Procedure struct {
	Identifier   string
	Canonicalize func(body []byte, url string, format v1.Format) (v1.Result, error)
}

// modules holds the code of each module that procedures.json names.
var modules = map[string]func([]byte, string, v1.Format) (v1.Result, error){
	"reference/v1": v1.Canonicalize,
}

// proceduresJSON is data and not code, because the gate reads it from other revisions.
//
//go:embed procedures.json
var proceduresJSON []byte

type pair struct {
	schemaUID       string
	protocolVersion int
}

var procedures = sync.OnceValues(func() (map[pair]Procedure, error) { return index(proceduresJSON) })

// index gives each procedure every version from its first to its current one.
func index(data []byte) (map[pair]Procedure, error) {
	var table struct {
		Procedures []struct {
			Identifier, SchemaUID, Module string
			FirstVersion, ProtocolVersion int
		}
	}
	if err := json.Unmarshal(data, &table); err != nil {
		return nil, fmt.Errorf("procedures.json: %w", err)
	}
	byPair := map[pair]Procedure{}
	for _, entry := range table.Procedures {
		canonicalize, ok := modules[entry.Module]
		if !ok {
			return nil, fmt.Errorf("procedures.json names the module %q, which package reference does not import", entry.Module)
		}
		for version := entry.FirstVersion; version <= entry.ProtocolVersion; version++ {
			identifier := entry.Identifier
			// Only the freeze raises a procedure's version, so an earlier one was attested before it.
			if version < entry.ProtocolVersion {
				identifier += "-experimental"
			}
			byPair[pair{strings.ToLower(entry.SchemaUID), version}] = Procedure{identifier, canonicalize}
		}
	}
	return byPair, nil
}

// Lookup returns the procedure for a pair. The version alone identifies nothing.
func Lookup(schemaUID string, protocolVersion int) (Procedure, error) {
	byPair, err := procedures()
	if err != nil {
		return Procedure{}, err
	}
	procedure, ok := byPair[pair{strings.ToLower(schemaUID), protocolVersion}]
	if !ok {
		return Procedure{}, fmt.Errorf("%w: schema %q, protocolVersion %d", ErrUnknownProcedure, schemaUID, protocolVersion)
	}
	return procedure, nil
}
