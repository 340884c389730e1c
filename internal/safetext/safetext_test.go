package safetext

import (
	"encoding/xml"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRenderings(t *testing.T) {
	const text = "é\te\u0301\u00A0\x1b[0m\xff\u202E\u3164  \r\nb \n"
	for _, test := range [][2]string{
		{Line(text), "é<TAB>e\u0301<U+00A0><U+001B>[0m<0xFF><U+202E><U+3164>  <CR><LF>b <LF>"},
		{Block(text), "é\te\u0301<U+00A0><U+001B>[0m<0xFF><U+202E><U+3164>  <CR>\nb \n"},
		{Visible(text), "é<TAB>e<U+0301><U+00A0><U+001B>[0m<0xFF><U+202E><U+3164>  <CR>\nb<SP>\n"},
		{Indent("a\n::b\n\n", "| "), "| a\n| ::b"},
		{Clip("añb", 2), "añ…"},
		{Clip("añb", 3), "añb"},
		{Markdown("<b>|[a](x:y)`&\n"), "&lt;b&gt;\\|\\[a\\](x\\:y)\\`&amp;&lt;LF&gt;"},
		{Fence("a\n"), "```text\na\n```\n"},
		{Fence("`\n````\n"), "`````text\n`\n````\n`````\n"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestAnyBytesSurviveXML(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"a", "\x00", "\x1b", "\r", "\n", "\xed\xa0\x80", "\xe2", "\uFFFE", "\uFFFF", "\u0085", "]]>", "😀"}
	for range 500 {
		var text string
		for range random.IntN(8) {
			text += parts[random.IntN(len(parts))]
		}
		var back string
		encoded, _ := xml.Marshal(Block(text))
		if err := xml.Unmarshal(encoded, &back); err != nil || back != Block(text) {
			t.Fatalf("%q came back as %q, %v", text, back, err)
		}
	}
}

func TestFirstDifference(t *testing.T) {
	long := strings.Repeat("é", 50)
	for texts, want := range map[[2]string]Difference{
		{"a\nb c\n", "a\nb\u00A0c\n"}: {2, 2, "b c<LF>", "b<U+00A0>c<LF>", "U+0020 ' '", "U+00A0"},
		{"a\n", "a"}:                  {1, 2, "a<LF>", "a<END>", "U+000A", "the end"},
		{"a\n", "a  \n"}:              {1, 2, "a<LF>", "a<SP><SP><LF>", "U+000A", "U+0020 ' '"},
		{"é", "è"}:                    {1, 1, "é<END>", "è<END>", "U+00E9 'é'", "U+00E8 'è'"},
		{"é", "\xc3"}:                 {1, 1, "é<END>", "<0xC3><END>", "U+00E9 'é'", "the byte 0xC3"},
		{long + long, long}:           {1, 51, "…" + strings.Repeat("é", 70) + "…", "…" + strings.Repeat("é", 30) + "<END>", "U+00E9 'é'", "the end"},
	} {
		got, _ := FirstDifference(texts[0], texts[1])
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", texts, diff)
		}
	}
	if _, differ := FirstDifference("a", "a"); differ {
		t.Error("equal texts differ")
	}
}

func TestMarkdownTableFitsAJobSummary(t *testing.T) {
	if got, want := MarkdownTable([]string{Markdown("a:"), "n:"}, [][]string{{"x", "1"}}), "| a\\: | n |\n|---|--:|\n| x | 1 |\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	long := MarkdownTable([]string{"a"}, slices.Repeat([][]string{{strings.Repeat("x", 1019)}}, 2000))
	if len(long) > 1<<20 || !strings.HasSuffix(long, "| and 1100 more |\n") {
		t.Errorf("%d bytes, that end in %q", len(long), long[len(long)-30:])
	}
}

func TestReadableJSONKeepsMarkupAndEscapesControls(t *testing.T) {
	if got, err := ReadableJSON("<b>&\u009b\u202e"); err != nil || string(got) != `"<b>&\u009b\u202e"`+"\n" {
		t.Errorf("got %q and %v", got, err)
	}
}
