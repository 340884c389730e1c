package audit

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/canoncheck/canoncheck/internal/pages"
)

// shard returns part index of count, from 1. It goes by a record's URL, so that no two
// parts fetch one page, and a record stays in its part however the list grows.
func shard(list []Result, index, count int) []Result {
	if count <= 1 {
		return list
	}
	return slices.DeleteFunc(list, func(result Result) bool {
		r := result.Record
		sum := sha256.Sum256([]byte(cmp.Or(pages.Requested(r.URL), r.UID, r.Origin)))
		return binary.BigEndian.Uint64(sum[:])%uint64(count) != uint64(index-1)
	})
}
