package vectors

import "testing"

func TestAListedSuiteHasTheDigestOfTheLoadedOne(t *testing.T) {
	for _, name := range []string{Canonicalize, Snapshot} {
		listed, errList := List(name)
		loaded, errLoad := Embedded(name)
		if errList != nil || errLoad != nil {
			t.Fatal(errList, errLoad)
		}
		if listed.Vectors[0].Input != nil || Digest(listed) != Digest(loaded) {
			t.Errorf("%s: List read a file, or the digests differ", name)
		}
	}
}
