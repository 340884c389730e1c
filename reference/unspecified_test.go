package reference

import (
	"context"
	"encoding/json"
	"errors"
	"testing"
)

func TestUnspecifiedIsAListInJSON(t *testing.T) {
	for kinds, want := range map[Unspecified]string{"": `[]`, "a": `["a"]`, "a, b-c": `["a","b-c"]`} {
		data, err := json.Marshal(kinds)
		if err != nil || string(data) != want {
			t.Errorf("%q is written as %s, %v; want %s", kinds, data, err, want)
		}
		var read Unspecified
		if err := json.Unmarshal(data, &read); err != nil || read != kinds {
			t.Errorf("%s is read as %q, %v", data, read, err)
		}
	}
}

func TestRunContext(t *testing.T) {
	procedure, err := ForVersion(DefaultVersion)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	result, err := procedure.RunContext(ctx, []byte("<frameset><frameset><noframes>x</noframes>"), "https://example.org/", HTML)
	if err == nil || result.Unspecified != "frameset-article" {
		t.Errorf("got %q beside the error %v, want the kind of the error", result.Unspecified, err)
	}
	cancel()
	if _, err := procedure.RunContext(ctx, []byte("<p>x"), "https://example.org/", HTML); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
