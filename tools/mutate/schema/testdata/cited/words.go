package cited

// These belong to clause a.group.
const (
	constant = "constant" // clause a.constant
	group    = "group"
)

const plain = "plain"

func none() string { return "none" }

func key(list []int) {
	list[0] = 1 + // no part of a key
		list[1]
}
