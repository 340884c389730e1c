package style

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

// Each result is jsdom's. The vectors under style/ pin the rules in full.
var examples = map[string]bool{
	"":                                      false,
	"display:none":                          true,
	"color:red; visibility : HIDDEN ;":      true,
	"DISPLAY:none":                          false,
	"display:/**/none/* open":               true,
	"display:none;display:-moz-box":         false,
	"display:none;display:-ms-flexbox":      true,
	"display:none;display:list-item inline": false,
	"display:none!ie;display:block":         true,
	"display:none;Display:var(--d)":         false,
	`display:none\9`:                        false,
	`content:"\";display:none;"`:            false,
	"x:url(it's);display:none":              true,
	"x:(];display:none":                     false,
	"@media print{a{b:c}}display:none":      true,
	"&a{}display:none":                      false,
}

func TestHidden(t *testing.T) {
	for attribute, want := range examples {
		if got := Hidden(attribute); got != want {
			t.Errorf("Hidden(%q) = %v, want %v", attribute, got, want)
		}
	}
}

func TestTokens(t *testing.T) {
	want := []string{`a\3A b`, ":", "url( ;' )", "url", "(", `"\""`, ")", "/*;*/", "<!--", "@a", "#url", "(", "1url", "'open\n", `\`}
	if diff := cmp.Diff(want, tokens(strings.Join(want, ""))); diff != "" {
		t.Errorf("tokens (-want +got):\n%s", diff)
	}
}

func tokens(text string) []string {
	var list []string
	for s := newScanner(text); s.token != ""; s.next() {
		list = append(list, s.token)
	}
	return list
}

// checkProperties asserts what holds for any attribute at all.
func checkProperties(t *testing.T, attribute string) {
	t.Helper()
	attribute = " " + attribute // keeps a byte order mark from coming first
	if joined := strings.Join(tokens(attribute), ""); joined != attribute {
		t.Fatalf("the tokens of %q spell %q", attribute, joined)
	}
	if Hidden("color:red;"+attribute) != Hidden(attribute) {
		t.Fatalf("an unrelated declaration before %q changes the result", attribute)
	}
	if !strings.Contains(attribute, "var(") && !Hidden("display:none!important;"+attribute) {
		t.Fatalf("%q overrides an important declaration", attribute)
	}
}

func TestPropertiesOfGeneratedAttributes(t *testing.T) {
	pieces := strings.Split(`display:none|visibility:hidden|display:block|!important|;|;|;| |:|(|)|{|}|"|\|/*|*/|url(|@a|&|é`, "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		var attribute strings.Builder
		for range random.IntN(10) {
			attribute.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkProperties(t, attribute.String())
	}
}

func FuzzHidden(f *testing.F) {
	for attribute := range examples {
		f.Add(attribute)
	}
	f.Fuzz(func(t *testing.T, attribute string) {
		if !utf8.ValidString(attribute) {
			t.Skip()
		}
		checkProperties(t, attribute)
	})
}

// Each shape should run at about the same MB/s at both sizes.
func BenchmarkHiddenLong(b *testing.B) {
	for name, unit := range map[string]string{
		"declarations": "block;display:", "words": "block ", "blocks": "(", "rules": ";&", "urls": "url( '", "vars": "xvar(", "spaces": " ",
	} {
		for _, size := range []int{100_000, 1_000_000} {
			attribute := "display:" + strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(attribute)))
				for b.Loop() {
					Hidden(attribute)
				}
			})
		}
	}
}
