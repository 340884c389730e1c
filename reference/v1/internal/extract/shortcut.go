package extract

// The lengths from which to look a value up is cheaper than to read it again. A page repeats its classes, but few of its URLs.
const longName, longValue = 8, 256

// rememberLong makes read remember its results for values of a length or more.
// Each reopened formatting element repeats its attributes, and so does each attempt.
func rememberLong[T any](length int, read func(string) T) func(string) T {
	known := map[string]T{}
	return func(value string) T {
		if len(value) < length {
			return read(value)
		}
		result, has := known[value]
		if !has {
			result = read(value)
			known[value] = result
		}
		return result
	}
}

func rememberNames[T any](read func(string) T) func(string) T { return rememberLong(longName, read) }

func rememberValues[T any](read func(string) T) func(string) T { return rememberLong(longValue, read) }
