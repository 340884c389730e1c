package steps

import (
	"bytes"
	"encoding/json"
	"math/big"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/vectors"
)

// judgeReply compares the reply to an optional op with the expected one, as JSON values.
func judgeReply(vector vectors.Vector, reply adapter.Reply) *Failure {
	var expected adapter.Reply
	if err := json.Unmarshal(vector.Reply, &expected); err != nil {
		return &Failure{Kind: KindResult, Message: "the vector is at fault, since its expected reply is unreadable: " + err.Error()}
	}
	if reply.Status == adapter.StatusError || reply.Status == adapter.StatusUnsupported || reply.Status != expected.Status {
		return wrongStatus(reply, expected.Status)
	}
	if expected.Result == nil {
		return nil
	}
	want := jsonValue(expected.Result)
	if wantText, gotText := jsonText(want), jsonText(inShapeOf(want, jsonValue(reply.Result))); wantText != gotText {
		return mismatch(KindResult, "wrong result", wantText, gotText)
	}
	return nil
}

// inShapeOf returns got without the differences from want that do not count:
// unknown fields, an absent field for null, and the spelling of a number.
func inShapeOf(want, got any) any {
	switch got := got.(type) {
	case map[string]any:
		if want, ok := want.(map[string]any); ok {
			known := map[string]any{}
			for name := range want {
				known[name] = inShapeOf(want[name], got[name])
			}
			return known
		}
	case []any:
		want, _ := want.([]any)
		for i := range min(len(want), len(got)) {
			got[i] = inShapeOf(want[i], got[i])
		}
	case json.Number:
		if want, ok := want.(json.Number); ok && sameNumber(want, got) {
			return want
		}
	}
	return got
}

// sameNumber is exact, since a float64 cannot hold every 64-bit timestamp.
func sameNumber(a, b json.Number) bool {
	x, okA := new(big.Rat).SetString(string(a))
	y, okB := new(big.Rat).SetString(string(b))
	return okA && okB && x.Cmp(y) == 0
}

// jsonValue returns nil for a result that is absent or is not JSON.
func jsonValue(text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return nil
	}
	return value
}

// jsonText has sorted keys and a field to a line, for showing a difference.
func jsonText(value any) string {
	text, _ := safetext.ReadableJSON(value) // what was decoded can be encoded
	return string(text)
}
