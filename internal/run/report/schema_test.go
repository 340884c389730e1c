package report

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// schema is the part of JSON Schema that docs/report.schema.json uses.
type schema struct {
	Ref        string             `json:"$ref"`
	Defs       map[string]*schema `json:"$defs"`
	Type       any                // a name, or a list of names
	Enum       []any
	Required   []string
	Properties map[string]*schema
	Items      *schema
}

// check is stricter than a validator: each field must be documented.
func (s *schema) check(t *testing.T, root *schema, path string, value any) {
	if s == nil {
		t.Errorf("%s is not in the schema", path)
		return
	}
	if s.Ref != "" {
		s = root.Defs[s.Ref[len("#/$defs/"):]]
	}
	kind := "null"
	switch value := value.(type) {
	case string:
		kind = "string"
	case float64:
		kind = "integer"
	case bool:
		kind = "boolean"
	case []any:
		kind = "array"
		for _, item := range value {
			s.Items.check(t, root, path+"[]", item)
		}
	case map[string]any:
		kind = "object"
		for _, name := range s.Required {
			if _, ok := value[name]; !ok {
				t.Errorf("%s lacks %s", path, name)
			}
		}
		for name, field := range value {
			s.Properties[name].check(t, root, path+"."+name, field)
		}
	}
	if kinds, _ := s.Type.([]any); kind != s.Type && !slices.Contains(kinds, any(kind)) || s.Enum != nil && !slices.Contains(s.Enum, value) {
		t.Errorf("%s is %v, and the schema wants %s %v", path, value, s.Type, s.Enum)
	}
}

func readJSON[T any](t *testing.T, path string) (value T) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func sample(t *testing.T) (value map[string]any) {
	run := runOf(t, ".FX-F._", "o", "c/4 c/5")
	run.Stderr, run.Results.GaveUp, run.Results.Features[0].Suite.NotJudged = "why\n", true, []string{"new.html"}
	r := New(run)
	r.Suite.Version, r.Hints = "0.1.0", []Hint{{"length-bytes", "lengths look like bytes", []string{"c/1"}, 1, &RealPages{2, 3}}}
	if err := json.Unmarshal([]byte(render(t, r, "json")), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestJSONFitsItsSchema(t *testing.T) {
	root := readJSON[*schema](t, "../../../docs/report.schema.json")
	root.check(t, root, "report", sample(t))
	var value any
	if err := json.Unmarshal([]byte(render(t, withCauses(t), "json")), &value); err != nil {
		t.Fatal(err)
	}
	root.check(t, root, "report", value)
}

// A release may add fields and reword sentences. It may not move or drop what version 1 has.
func TestJSONKeepsVersion1(t *testing.T) {
	addedOrProse := cmp.FilterPath(func(path cmp.Path) bool {
		field, ok := path.Last().(cmp.MapIndex)
		if !ok {
			return false
		}
		want, got := field.Values()
		return !want.IsValid() || got.IsValid() && slices.Contains([]string{"reason", "notes"}, field.Key().String())
	}, cmp.Ignore())
	if diff := cmp.Diff(readJSON[map[string]any](t, "testdata/version-1.json"), sample(t), addedOrProse); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
