package unidata

// Hangul syllables are numbered by their jamo: a leading consonant, a vowel, and a trailing consonant or none.
const (
	firstSyllable, firstLeading, firstVowel, noTrailing = 0xAC00, 0x1100, 0x1161, 0x11A7
	leadings, vowels, trailings                         = 19, 21, 28
)

func hangulComposite(first, second rune) rune {
	leading, vowel := first-firstLeading, second-firstVowel
	if 0 <= leading && leading < leadings && 0 <= vowel && vowel < vowels {
		return firstSyllable + (leading*vowels+vowel)*trailings
	}
	syllable, trailing := first-firstSyllable, second-noTrailing
	if 0 <= syllable && syllable < leadings*vowels*trailings && syllable%trailings == 0 && 0 < trailing && trailing < trailings {
		return first + trailing
	}
	return 0
}
