package selection

import (
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/vectors"
)

var suites = []*vectors.Suite{{Vectors: []vectors.Vector{
	{ID: "a/html", Format: "html", Clause: "parse.tags"},
	{ID: "a/strip", Format: "html", Clause: "strip.all", Tags: []string{"@strip"}},
	{ID: "b/md", Format: "markdown", Clause: "thin.length"},
	{ID: "b/thin", Format: "markdown", Clause: "thin.trim", Thin: true},
}}}

func TestCriteria(t *testing.T) {
	for criteria, want := range map[Criteria]string{
		{}:                                      "a/html a/strip b/md b/thin",
		{Run: "^a/|md$"}:                        "a/html a/strip b/md",
		{Group: "B/"}:                           "b/md b/thin",
		{Clause: "thin"}:                        "b/md b/thin",
		{Clause: "thin.trim"}:                   "b/thin",
		{Run: "t", Tags: "Markdown"}:            "b/thin",
		{Tags: "not @strip"}:                    "a/html b/md b/thin",
		{Tags: "@html&&~@strip"}:                "a/html",
		{Tags: "@strip or @thin and @markdown"}: "a/strip b/thin",
		{Tags: "@strip,@thin && @markdown"}:     "b/thin",
		{Tags: "NOT (@strip || !@html)"}:        "a/html",
		{Tags: "@html and @markdown"}:           "",
	} {
		chosen, err := criteria.Compile(suites)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, vector := range suites[0].Vectors {
			if chosen(vector) {
				got = append(got, vector.ID)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%+v chose %q, want %s", criteria, got, want)
		}
	}
}

func TestMalformedCriteria(t *testing.T) {
	for criteria, want := range map[Criteria]string{
		{Run: "("}:              "regular expression",
		{Group: "c"}:            `no group "c"`,
		{Clause: "thin.x"}:      `no clause "thin.x"`,
		{Tags: "@html,"}:        "missing at the end",
		{Tags: "@html&&"}:       "missing at the end",
		{Tags: " "}:             "missing at the end",
		{Tags: "(@html"}:        "not closed",
		{Tags: "@html @thin"}:   `found "@thin"`,
		{Tags: "@html & @thin"}: `found "&"`,
		{Tags: "not @stirp"}:    `"@stirp" is not a tag; the tags are @core, @html, @markdown, @strip, @thin`,
	} {
		if _, err := criteria.Compile(suites); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", criteria, err, want)
		}
	}
}

func FuzzTags(f *testing.F) {
	f.Add("@html and not (@strip,@thin) || ~@markdown")
	f.Fuzz(func(t *testing.T, expression string) {
		test, err := parseTags(expression, standardTags)
		if err != nil || expression == "" {
			return
		}
		negated, err := parseTags("not ("+expression+")", standardTags)
		if tags := standardTags[:2]; err != nil || negated(tags) == test(tags) {
			t.Errorf("negating it gives %v, or changes nothing", err)
		}
	})
}
