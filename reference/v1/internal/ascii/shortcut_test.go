package ascii

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestStridesEqualThePlainWay(t *testing.T) {
	pieces := []string{"a", "tide", "high water", " ", "  ", ",", "!", "-", "\n", "\t", "\x00", "\x1F", "\x7F", "é", "&", `"`, "<", ">", "$=?"}
	words, indentation, prefix := regexp.MustCompile(`^( ?[!-+\--\x7F])*`), regexp.MustCompile(`^[ \t\n]*`), regexp.MustCompile(`^[\x00-\x7F]*`)
	plain := regexp.MustCompile(`^[^&"<>é]*`)
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		s := ""
		for range random.IntN(12) {
			s += pieces[random.IntN(1+random.IntN(len(pieces)))]
		}
		if want := len(plain.FindString(s)); Unmarked(s) != min(want, len(s)/8*8) {
			t.Fatalf("%q: got %d unmarked bytes, want %d", s, Unmarked(s), want)
		}
		if Words(s, ',') != len(words.FindString(s)) || Indentation(s) != len(indentation.FindString(s)) || Prefix(s) != len(prefix.FindString(s))/8*8 {
			t.Fatalf("%q: got %d, %d and %d", s, Words(s, ','), Indentation(s), Prefix(s))
		}
	}
}
