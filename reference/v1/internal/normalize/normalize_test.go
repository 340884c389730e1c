package normalize

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/nfc"
)

func TestText(t *testing.T) {
	acutes := strings.Repeat("\u0301", 40)
	for _, test := range []struct{ name, in, want string }{
		{"empty", "", "\n"},
		{"line endings", "a\r\nb\rc\r\r\nd", "a\nb\nc\n\nd\n"},
		{"trailing spaces", "a \t\nb \u2028c\t\u2029d\u00a0\ne", "a\nb\u2028c\u2029d\u00a0\ne\n"},
		{"blank lines", "a\n \n\t\n\n\nb\n\nc", "a\n\nb\n\nc\n"},
		{"trim", "\ufeff\u3000a\u0085\u2028 ", "a\u0085\n"},
		{"long run", "e" + acutes, "\u00e9" + acutes[2:] + "\n"},
		{"late mark composes first", "e" + acutes + "\u0323", "\u1eb9" + acutes + "\n"},
		{"run without a starter", acutes + "\u0323", "\u0323" + acutes + "\n"},
		{"joiner in the source", "e\u034f\u0301", "e\u034f\u0301\n"},
	} {
		if got := Text(test.in, nil); got != test.want {
			t.Errorf("%s: Text(%+q) = %+q, want %+q", test.name, test.in, got, test.want)
		}
	}
}

func randomText(rng *rand.Rand, alphabet []rune) string {
	text := make([]rune, rng.IntN(10))
	for i := range text {
		text[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return string(text)
}

// Ten characters are too few for a stream-safe insertion, so x/text is the oracle.
func TestNFCEqualsLibraryOnShortTexts(t *testing.T) {
	alphabet := []rune("aeoAs<\u00e2\u1ead\u212b\u03b1\u1f82\u0300\u0301\u0302\u0307\u0308\u0313\u031b\u0323\u0327\u0338" +
		"\u0344\u0345\u034f\u1100\u1161\u11a8\uac00\uac01\u3160\u0958\u0915\u093c\u09c7\u09be\u0cc6\u0cc2\u0cd5" +
		"\u0dd9\u0dcf\u0dca\u0f71\u0f72\u0f73\u304b\u3099\uff9e\U0001d160\U00011099\U000110ba")
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		text := randomText(rng, alphabet)
		if got, want := nfc.String(text), norm.NFC.String(text); got != want {
			t.Fatalf("nfc.String(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

func TestTextEqualsTheRulesAsPatterns(t *testing.T) {
	endings := regexp.MustCompile(`\r\n?`)
	trailing := regexp.MustCompile(`[ \t]+([\n\x{2028}\x{2029}]|$)`)
	blank := regexp.MustCompile(`\n{3,}`)
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		text := "a" + randomText(rng, []rune("a \t\n\n\r\v\u0085\u00a0\u2028\u2029")) + "z"
		want := trailing.ReplaceAllString(endings.ReplaceAllString(text, "\n"), "$1")
		want = ecma.Trim(blank.ReplaceAllString(want, "\n\n")) + "\n"
		if got := Text(text, nil); got != want {
			t.Fatalf("Text(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

func FuzzTextIsIdempotent(f *testing.F) {
	f.Add("\ufeff a \r\n\r\r\n e\u0301\t\u2028\u2000\n")
	f.Add("e" + strings.Repeat("\u0301\u0323", 20) + "\u1100\u1161\u11a8")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("decoding gives only valid UTF-8")
		}
		once := Text(text, nil)
		if twice := Text(once, nil); twice != once {
			t.Errorf("Text(%+q) = %+q, and again %+q", text, once, twice)
		}
	})
}

func BenchmarkText(b *testing.B) {
	for _, shape := range []struct{ name, unit string }{
		{"prose", "A line of prose.\n\n"},
		{"spaces", "     "},
		{"newlines", "\n"},
		{"marks", "\u0301\u0323"},
	} {
		for _, count := range []int{100_000, 1_000_000} {
			text := "a" + strings.Repeat(shape.unit, count) + "z"
			b.Run(fmt.Sprint(shape.name, "/", count), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Text(text, nil)
				}
			})
		}
	}
}
