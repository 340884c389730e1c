package ecma

import "testing"

func TestNumberRoundTrip(t *testing.T) {
	for in, want := range map[string]string{
		" ": "0", "\u00a0010\n": "10", "+.5": "0.5", "5.": "5", "1e21": "1e+21", "1e20": "100000000000000000000",
		"1e-6": "0.000001", "-1e-7": "-1e-7", "1e-10": "1e-10", "1e999": "Infinity", "-Infinity": "-Infinity",
		"0XfF": "255", "0o17": "15", "0b000": "0", "0x20000000000003": "9007199254740996",
		"inf": "NaN", "1_0": "NaN", "-0x1": "NaN", "0x1p4": "NaN", ".": "NaN",
	} {
		if got := FormatNumber(Number(in)); got != want {
			t.Errorf("String(Number(%q)) = %s, want %s", in, got, want)
		}
	}
}
