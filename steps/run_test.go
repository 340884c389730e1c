package steps_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// TestFeatures runs every feature against the reference.
func TestFeatures(t *testing.T) { steps.Test(t, adapter.Reference(), steps.Options{}) }

func ExampleRun() {
	verifier := adapter.Func("mine", "0.3", v1.Canonicalize)
	results, err := steps.Run(context.Background(), verifier, steps.Options{
		Select: func(v vectors.Vector) bool { return v.ID == "decode/bom-interior" },
	})
	if err != nil {
		fmt.Println(err)
	}
	for _, result := range results.Features[0].Results {
		fmt.Println(result.Vector.ID, result.Vector.Clause, result.Status)
	}
	// Output: decode/bom-interior decode.bom passed
}

// fake is the reference, with its replies altered.
type fake struct {
	formats, ops []string
	alter        func(adapter.Request, *adapter.Reply) error
}

func (f fake) Hello(context.Context) (adapter.Hello, error) {
	if f.formats == nil {
		f.formats = []string{"html", "markdown"}
	}
	return adapter.Hello{Ops: append(f.ops, adapter.OpCanonicalize), Formats: f.formats}, nil
}

func (f fake) Do(ctx context.Context, request adapter.Request) (adapter.Reply, error) {
	reply, err := adapter.Reference().Do(ctx, request)
	if f.alter != nil {
		err = f.alter(request, &reply)
	}
	return reply, err
}

var text = strings.Repeat("Enough words. ", 6) + "One line.\nAnother.\n"

// suite has the Markdown vectors 0, 1 and so on, each with the step "And check" if there is one.
func suite(t *testing.T, size int, check string) []*vectors.Suite {
	result, _ := v1.Canonicalize([]byte(text), "", v1.Markdown)
	feature := "Feature: Test\n"
	files := fstest.MapFS{}
	for i := range size {
		feature += fmt.Sprintf("Scenario: %d\nWhen the verifier canonicalizes \"%[1]d.md\"\nThen it gives the expected Markdown and hashes\n", i)
		if check != "" {
			feature += "And " + check + "\n"
		}
		for extension, data := range map[string]string{".md": text + "\n", ".expected.md": text, ".hash": result.ContentHash} {
			files[fmt.Sprintf("vectors/canonicalize-v1/%d%s", i, extension)] = &fstest.MapFile{Data: []byte(data)}
		}
	}
	files["features/canonicalize-v1.feature"] = &fstest.MapFile{Data: []byte(feature)}
	loaded, err := vectors.Load(files, vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	return []*vectors.Suite{loaded}
}

// outline has a character for each result.
func outline(results steps.Results) (line string) {
	for _, result := range results.Features[0].Results {
		line += map[steps.Status]string{steps.Passed: ".", steps.Failed: "F", steps.NotRun: "-", steps.NotOffered: "o"}[result.Status]
	}
	return line
}

func faultsOn(pattern string) fake {
	return fake{alter: func(request adapter.Request, _ *adapter.Reply) error {
		if regexp.MustCompile(`/` + pattern + `\.md`).MatchString(request.URL) {
			return errors.New("on cue")
		}
		return nil
	}}
}

func TestCourseOfARun(t *testing.T) {
	scattered := faultsOn("[147]")
	for name, test := range map[string]struct {
		verifier adapter.Verifier
		options  steps.Options
		want     string
	}{
		"goes on after faults":  {faultsOn("[0-35-8]"), steps.Options{}, "FFFF.FFFF."},
		"gives up":              {faultsOn("[1-9]"), steps.Options{}, ".FFFFF----"},
		"expects faults":        {faultsOn("[1-9]"), steps.Options{MayFault: func(v vectors.Vector) bool { return v.ID > "4" }}, ".FFFFFFFFF"},
		"several jobs":          {scattered, steps.Options{Others: []adapter.Verifier{scattered, scattered}}, ".F..F..F.."},
		"told to stop":          {scattered, steps.Options{Observe: func(r steps.Result) bool { return r.Failure == nil }}, ".F--------"},
		"selected":              {scattered, steps.Options{Select: func(v vectors.Vector) bool { return v.ID > "6" }}, "F.."},
		"format not offered":    {fake{formats: []string{"html"}}, steps.Options{}, "oooooooooo"},
		"panics":                {fake{alter: func(adapter.Request, *adapter.Reply) error { panic("on cue") }}, steps.Options{}, "FFFFF-----"},
		"errors are no faults":  {fake{alter: func(_ adapter.Request, r *adapter.Reply) error { r.Status = adapter.StatusError; return nil }}, steps.Options{}, "FFFFFFFFFF"},
		"scribbles on the body": {fake{alter: func(r adapter.Request, _ *adapter.Reply) error { clear(r.Body); return nil }}, steps.Options{}, ".........."},
	} {
		test.options.Suites = suite(t, 10, "")
		results, err := steps.Run(t.Context(), test.verifier, test.options)
		if got := outline(results); err != nil || got != test.want || results.GaveUp != strings.Contains(got, "FFFFF-") {
			t.Errorf("%s: got %s, gave up: %v, error: %v; want %s", name, got, results.GaveUp, err, test.want)
		}
	}
}

func TestRunErrors(t *testing.T) {
	_, err := steps.Run(t.Context(), fake{}, steps.Options{Suites: suite(t, 0, "")})
	if !errors.Is(err, steps.ErrNothingSelected) {
		t.Errorf("no vectors: got %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	results, err := steps.Run(ctx, fake{}, steps.Options{Suites: suite(t, 3, ""), Observe: func(steps.Result) bool { cancel(); return true }})
	if got := outline(results); !errors.Is(err, context.Canceled) || got != ".--" {
		t.Errorf("cancelled: got %s, %v", got, err)
	}

	broken := suite(t, 1, "")
	broken[0].Feature = append(broken[0].Feature, "And nobody has bound this step\n"...)
	results, err = steps.Run(t.Context(), fake{}, steps.Options{Suites: broken})
	if got := outline(results); err == nil || got != "-" {
		t.Errorf("undefined step: got %s, %v", got, err)
	}
}

func TestChecksResendThePage(t *testing.T) {
	for check, test := range map[string]struct {
		resent  []string
		message string
	}{
		"canonicalizing its Markdown again changes nothing": {[]string{text}, "given its own Markdown again: wrong rawHash"},
		"other line endings change only the rawHash": {
			[]string{strings.ReplaceAll(text+"\n", "\n", "\r\n"), strings.ReplaceAll(text+"\n", "\n", "\r")},
			"given the input with CR line endings: wrong rawHash",
		},
	} {
		var sent []string
		results, err := steps.Run(t.Context(), fake{alter: func(request adapter.Request, reply *adapter.Reply) error {
			if sent = append(sent, string(request.Body)); len(sent) > len(test.resent) {
				reply.RawHash = "0"
			}
			return nil
		}}, steps.Options{Suites: suite(t, 1, check)})
		if diff := cmp.Diff(test.resent, sent[1:]); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", check, err, diff)
		}
		if failure := results.Features[0].Results[0].Failure; failure == nil || failure.Message != test.message {
			t.Errorf("%s: got %+v", check, failure)
		}
	}
}

func TestHTMLOnlyVerifierIsSentNoMarkdown(t *testing.T) {
	results, err := steps.Run(t.Context(), fake{formats: []string{"html"}, alter: func(request adapter.Request, _ *adapter.Reply) error {
		if request.Format != "html" {
			return errors.New("not HTML")
		}
		return nil
	}}, steps.Options{Select: func(v vectors.Vector) bool { return v.ID == "normalize/idempotent-html" }})
	if got := outline(results); err != nil || got != "." {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestOptionalFeatureIsOfferedByAnyOfItsOps(t *testing.T) {
	files := fstest.MapFS{"features/extra.feature": {Data: []byte(`Feature: Extra
		Scenario: A
			When the verifier runs "a" on "a.json"
			Then it gives the expected reply
		Scenario: B
			When the verifier runs "b" on "b.json"
			Then it gives the expected reply`)}}
	for _, name := range []string{"a", "b"} {
		files["vectors/extra/"+name+".json"] = &fstest.MapFile{Data: []byte(`{"n":1}`)}
		files["vectors/extra/"+name+".expected.json"] = &fstest.MapFile{Data: []byte(`{"status":"ok","result":{"n":1}}`)}
	}
	extra, err := vectors.Load(files, "extra")
	if err != nil {
		t.Fatal(err)
	}
	for op, want := range map[string]string{"a": ".F", "c": "oo"} {
		results, err := steps.Run(t.Context(), fake{ops: []string{op}, alter: func(request adapter.Request, reply *adapter.Reply) error {
			if request.Op == op {
				*reply = adapter.Reply{Status: adapter.StatusOK, Result: request.Params}
			}
			return nil
		}}, steps.Options{Suites: []*vectors.Suite{extra}})
		if got := outline(results); err != nil || got != want {
			t.Errorf("offering %s: got %s, %v; want %s", op, got, err, want)
		}
	}
}
