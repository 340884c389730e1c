// Package reference finds the procedure that an attestation names.
package reference

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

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

//go:embed procedures.json
var proceduresJSON []byte

// Lookup returns the procedure for a pair. The version alone identifies nothing.
func Lookup(schemaUID string, protocolVersion int) (Procedure, error) {
	var table struct {
		Procedures []struct {
			Identifier, SchemaUID string
			Versions              []int
		}
	}
	if err := json.Unmarshal(proceduresJSON, &table); err != nil {
		return Procedure{}, err
	}
	for _, p := range table.Procedures {
		if strings.EqualFold(p.SchemaUID, schemaUID) && slices.Contains(p.Versions, protocolVersion) {
			return Procedure{p.Identifier, v1.Canonicalize}, nil
		}
	}
	return Procedure{}, fmt.Errorf("%w: schema %q, protocolVersion %d", ErrUnknownProcedure, schemaUID, protocolVersion)
}
