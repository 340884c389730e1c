package attestation

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// envelope holds an attestation's fields under their lowercased names. A null counts as absent.
type envelope map[string]any

// wrappers are the keys under which GraphQL replies and the SDK's off-chain packages nest an envelope.
var wrappers = []string{"data", "attestation", "getattestation", "attestations", "sig", "message"}

// tupleFields is the order of EAS's Attestation struct, which ethers saves as an array.
var tupleFields = []string{
	"uid", "schema", "time", "expirationTime", "revocationTime",
	"refUID", "recipient", "attester", "revocable", "data",
}

// readEnvelope returns what the envelope itself says, and the ABI data in it.
func readEnvelope(file []byte) (record Record, data []byte, err error) {
	document, err := readJSON(file)
	if err != nil {
		return Record{}, nil, fmt.Errorf("it is not JSON (%w)", err)
	}
	e, err := unwrap(document)
	if err != nil {
		return Record{}, nil, err
	}
	if record.SchemaUID, err = e.schemaUID(); err != nil {
		return Record{}, nil, err
	}
	if record.Revoked, err = e.revoked(); err != nil {
		return Record{}, nil, err
	}
	if record.ExpirationTime, err = e.seconds("expirationTime"); err != nil {
		return Record{}, nil, err
	}
	data, err = hexBytes("data", e.get("data"))
	return record, data, err
}

func readJSON(file []byte) (document any, err error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	if err != nil {
		return nil, err
	}
	// Unlike a Decoder, Unmarshal refuses a second value after the first.
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber() // a uint64 does not fit in a float64
	err = decoder.Decode(&document)
	return document, err
}

func unwrap(value any) (envelope, error) {
	switch value := value.(type) {
	case map[string]any:
		return unwrapObject(value)
	case []any:
		if len(value) == 1 {
			return unwrap(value[0])
		}
		if len(value) != len(tupleFields) || isContainer(value[0]) {
			return nil, fmt.Errorf("it holds a list of %d entries: save one attestation alone", len(value))
		}
		fields := map[string]any{}
		for i, name := range tupleFields {
			fields[name] = value[i]
		}
		return unwrapObject(fields)
	}
	return nil, errors.New("it is not a JSON object")
}

func unwrapObject(fields map[string]any) (envelope, error) {
	e := envelope{}
	for name, value := range fields {
		name = strings.ToLower(name)
		if _, seen := e[name]; seen {
			return nil, fmt.Errorf("it spells the field %.80q in two ways", name)
		}
		e[name] = value
	}
	wrapper := slices.IndexFunc(wrappers, func(name string) bool { return isContainer(e[name]) })
	if wrapper < 0 || e.get("schema") != nil || e.get("schemaId") != nil {
		return e, nil
	}
	return unwrap(e[wrappers[wrapper]])
}

func isContainer(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return true
	}
	return false
}

func (e envelope) get(name string) any { return e[strings.ToLower(name)] }

func (e envelope) schemaUID() (string, error) {
	var uid string
	for _, name := range []string{"schemaId", "schema"} {
		value := e.get(name)
		if object, ok := value.(map[string]any); ok { // GraphQL's schema { id }
			value = object["id"]
		}
		if value == nil {
			continue
		}
		raw, err := hexBytes(name, value)
		if err != nil {
			return "", err
		}
		if len(raw) != wordSize {
			return "", fmt.Errorf("%s has %d bytes, and a UID has %d", name, len(raw), wordSize)
		}
		found := "0x" + hex.EncodeToString(raw)
		if uid = cmp.Or(uid, found); uid != found {
			return "", errors.New("schema and schemaId disagree")
		}
	}
	if uid == "" {
		return "", errors.New("it has neither schema nor schemaId")
	}
	return uid, nil
}

// revoked believes either of the two fields that can say so.
func (e envelope) revoked() (*bool, error) {
	if e.get("revocationTime") == nil && e.get("revoked") == nil {
		return nil, nil
	}
	at, err := e.seconds("revocationTime")
	if err != nil {
		return nil, err
	}
	flag, ok := e.get("revoked").(bool)
	if !ok && e.get("revoked") != nil {
		return nil, errors.New("revoked is neither true nor false")
	}
	return new(flag || at != 0), nil
}

// seconds reads a uint64, which JavaScript programs save in several ways. An absent one is zero.
func (e envelope) seconds(name string) (uint64, error) {
	var text string
	switch value := e.get(name).(type) {
	case nil:
		return 0, nil
	case json.Number:
		text = strings.TrimSuffix(value.String(), ".0") // as a program that holds it in a float writes it
	case string:
		text = value
	case map[string]any: // the BigNumber of ethers 5
		text, _ = value["hex"].(string)
	}
	base := 10
	digits, isHex := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "0x")
	if isHex {
		base = 16
	}
	seconds, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return 0, fmt.Errorf("%s %.80q is not a whole number of Unix seconds that fits in a uint64", name, text)
	}
	return seconds, nil
}

func hexBytes(name string, value any) ([]byte, error) {
	if value == nil {
		return nil, fmt.Errorf("it has no %s", name)
	}
	text, _ := value.(string)
	digits, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "0x")
	if !ok {
		return nil, fmt.Errorf("%s is not a string of hex digits that starts with 0x", name)
	}
	data, err := hex.DecodeString(digits)
	if err != nil {
		return nil, fmt.Errorf("%s is not hex (%w)", name, err)
	}
	return data, nil
}
