package parse

const (
	whitespace = "\t\n\f "
	letters    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

type byteSet [256]bool

func setOf(members string) *byteSet {
	var set byteSet
	for _, b := range []byte(members) {
		set[b] = true
	}
	return &set
}

var (
	spaces       = setOf(whitespace)
	endsTagName  = setOf(whitespace + "/>")      // clause token.names
	opensMarkup  = setOf(letters + "/!?")        // clause token.names
	alphabetic   = setOf(letters)                // clause token.names
	alphanumeric = setOf(letters + "0123456789") // clause token.references
)

// until returns the length of the prefix of s that has no member of set.
func until(s string, set *byteSet) int {
	for i := range len(s) {
		if set[s[i]] {
			return i
		}
	}
	return len(s)
}

// while returns the length of the prefix of s that has only members of set.
func while(s string, set *byteSet) int {
	for i := range len(s) {
		if !set[s[i]] {
			return i
		}
	}
	return len(s)
}

func skipSpaces(s string) string { return s[while(s, spaces):] }
