package extract

// longValue is the length from which to look a value up is cheaper than to read it again.
const longValue = 256

// rememberLong makes read remember its results for long values. Each reopened
// formatting element repeats its attributes, and so does each attempt.
func rememberLong[T any](read func(string) T) func(string) T {
	known := map[string]T{}
	return func(value string) T {
		if len(value) < longValue {
			return read(value)
		}
		if _, has := known[value]; !has {
			known[value] = read(value)
		}
		return known[value]
	}
}
