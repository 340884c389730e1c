package ops_test

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/adapter/internal/ops"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

type object = map[string]any

// mistake answers an op by way of the reference, which it calls with params.
type mistake func(op string, params object, right func(params object) object) object

// wrongVerifier is the reference with one mistake.
type wrongVerifier struct {
	adapter.Verifier
	t       *testing.T
	mistake mistake
}

func (w wrongVerifier) Do(ctx context.Context, request adapter.Request) (adapter.Reply, error) {
	right := func(params object) object {
		request.Params = convert[json.RawMessage](w.t, params)
		reply, err := w.Verifier.Do(ctx, request)
		if err != nil {
			w.t.Error(err)
		}
		return convert[object](w.t, reply)
	}
	return convert[adapter.Reply](w.t, w.mistake(request.Op, convert[object](w.t, request.Params), right)), nil
}

func convert[To any](t *testing.T, from any) (to To) {
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, &to)
	}
	if err != nil {
		t.Error(err)
	}
	return to
}

// child returns a nested object, or an empty one.
func child(parent object, name string) object {
	if nested, ok := parent[name].(object); ok {
		return nested
	}
	return object{}
}

func noMistake(_ string, params object, right func(object) object) object { return right(params) }

func keysOnVersionAlone(_ string, params object, right func(object) object) object {
	envelope := child(params, "envelope")
	if schema, _ := envelope["schema"].(string); len(schema) == len(reference.SchemaUID) {
		envelope["schema"] = reference.SchemaUID
	}
	return right(params)
}

func hashesBinaryAsText(op string, params object, right func(object) object) object {
	reply := right(params)
	record := child(child(reply, "result"), "record")
	if encoded, ok := record["bodyBytesBase64"].(string); ok && op == "snapshot.capture" {
		file, _ := base64.StdEncoding.DecodeString(encoded)
		record["bodyHash"] = fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ToValidUTF8(string(file), "\uFFFD"))))
	}
	return reply
}

func neverWarns(_ string, params object, right func(object) object) object {
	reply := right(params)
	child(reply, "result")["warned"] = false
	return reply
}

func refusesOldRecords(op string, params object, right func(object) object) object {
	record := child(params, "record")
	if op == "snapshot.load" && record["bodyBytesBase64"] == nil && record["bytesBase64"] == nil {
		return object{"status": "ok", "result": object{"refused": "malformed"}}
	}
	return right(params)
}

func writesBodyBesideBytes(_ string, params object, right func(object) object) object {
	reply := right(params)
	if record := child(child(reply, "result"), "record"); record["bytesBase64"] != nil {
		record["body"] = ""
	}
	return reply
}

func ignoresRevocation(_ string, params object, right func(object) object) object {
	child(params, "envelope")["revocationTime"] = 0
	return right(params)
}

func runOptional(t *testing.T, m mistake) (results []steps.Result) {
	t.Helper()
	run, err := steps.Run(t.Context(), wrongVerifier{adapter.Reference(), t, m}, steps.Options{
		Select: func(v vectors.Vector) bool { return v.Op != adapter.OpCanonicalize },
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, feature := range run.Features {
		results = append(results, feature.Results...)
	}
	return results
}

func TestTheReferencePassesAndEachOpHasVectors(t *testing.T) {
	var used []string
	for _, result := range runOptional(t, noMistake) {
		if result.Status != steps.Passed {
			t.Errorf("%s: %s: %v", result.Vector.ID, result.Status, result.Failure)
		}
		used = append(used, result.Vector.Op)
	}
	slices.Sort(used)
	if diff := cmp.Diff(ops.Names(), slices.Compact(used)); diff != "" {
		t.Errorf("(-offered +used):\n%s", diff)
	}
}

func TestWrongVerifiersFail(t *testing.T) {
	for caughtBy, m := range map[string]mistake{
		"attestation/other-schema-same-hashes": keysOnVersionAlone,
		"attestation/revoked":                  ignoresRevocation,
		"snapshot/capture-every-byte":          hashesBinaryAsText,
		"snapshot/lossy-pdf":                   neverWarns,
		"snapshot/load-old-text":               refusesOldRecords,
		"snapshot/save-text":                   writesBodyBesideBytes,
	} {
		var failed []string
		for _, result := range runOptional(t, m) {
			if result.Status == steps.Failed {
				failed = append(failed, result.Vector.ID)
			}
		}
		if !slices.Contains(failed, caughtBy) {
			t.Errorf("%s passes the verifier that it should catch", caughtBy)
		}
		t.Logf("the mistake for %s fails %d vectors", caughtBy, len(failed))
	}
}
