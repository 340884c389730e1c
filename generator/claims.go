package generator

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// claim is a file that a vector reads, writes or may remove.
type claim struct{ file, id string }

// claims returns those of the lock first, so that a clash is blamed on the newcomer.
func (p *plan) claims() []claim {
	var all []claim
	for _, id := range p.lock.IDs() {
		for _, d := range p.lock[id].Files {
			all = append(all, claim{d.File, id})
		}
	}
	for _, r := range p.rows {
		files := append(r.outputs(), r.input())
		if !p.lock[r.ID].Frozen() {
			files = append(files, r.formerOutputs()...)
		}
		for _, file := range files {
			all = append(all, claim{file, r.ID})
		}
	}
	return all
}

// checkClaims refuses a file that two vectors share, and returns the files that are claimed.
func checkClaims(claims []claim) (claimed map[string]bool, problems refusal) {
	claimed = map[string]bool{}
	owners := map[string]string{}
	for _, c := range claims {
		if !claimed[c.file] {
			claimed[c.file], owners[c.file] = true, c.id
		} else if owner := owners[c.file]; owner != c.id {
			problems.addf("%s is a file of %s, and would also be one of %s. Rename the new input.", c.file, owner, c.id)
		}
	}
	return claimed, problems
}

// checkSpelling refuses names that are one on the usual file systems of macOS and
// Windows, and a name that would have to be both a file and a folder.
func (p *plan) checkSpelling(claimed map[string]bool) (problems refusal) {
	names := maps.Clone(claimed)
	for _, file := range slices.Concat(slices.Collect(maps.Keys(p.files)), p.passedOver) {
		if !isLitter(file) {
			names[file] = true
		}
	}
	folders := map[string]bool{}
	for file := range names {
		for folder := path.Dir(file); folder != "."; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	maps.Copy(names, folders)

	first := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		twin, taken := first[strings.ToLower(name)]
		switch {
		case claimed[name] && folders[name]:
			problems.addf("%s is a folder, and a vector needs that name for a file. Rename the new one.", name)
		case !taken:
			first[strings.ToLower(name)] = name
		case path.Dir(twin) == path.Dir(name): // otherwise their folders have been named
			problems.addf("%s and %s differ only in letter case, so they are one on macOS and Windows. Rename the new one.", twin, name)
		}
	}
	return problems
}
