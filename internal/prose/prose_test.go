package prose

import "testing"

func TestNumbersInSentences(t *testing.T) {
	for got, want := range map[string]string{
		Number(999): "999", Number(1234567): "1,234,567", Number(-123456): "-123,456",
		Count(0, "page"): "0 pages", Count(1, "page"): "1 page", Count(1200, "page"): "1200 pages",
		FirstOf([]string{"a", "b"}, 2): "a, b", FirstOf([]string{"a", "b", "c"}, 2): "a, b and 1 more",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
