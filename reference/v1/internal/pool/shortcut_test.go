package pool

import "testing"

// The second round gets the blocks of the first, and the last is too large for its bin.
func TestValuesAreZeroAndApart(t *testing.T) {
	var bin Bin
	for _, count := range []int{3 * blockSize, 3 * blockSize, blockSize * mostBlocks} {
		var p Pool[int]
		var ones []*int
		var lists [][]int
		for i := range count {
			one := p.One(&bin)
			if *one != 0 {
				t.Fatalf("value %d of %d is %d", i, count, *one)
			}
			*one = i
			ones, lists = append(ones, one), append(lists, append(p.Copy(&bin, []int{i}), -1))
		}
		for i := range count {
			if *ones[i] != i || lists[i][0] != i {
				t.Fatalf("value %d of %d became %d and %v", i, count, *ones[i], lists[i])
			}
		}
		if small := count < blockSize*mostBlocks; bin.IsSmall() != small || small != (len(bin.blocks) > 0) {
			t.Errorf("after %d values the bin holds %d blocks", count, len(bin.blocks))
		}
		bin.Empty()
	}
}
