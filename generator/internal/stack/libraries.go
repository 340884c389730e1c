package stack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

const (
	manifestName = "package.json"
	lockName     = "package-lock.json"
)

// pinFields are the fields of package.json that choose a package's version.
var pinFields = []string{"dependencies", "devDependencies", "optionalDependencies", "overrides"}

// Libraries are the packages that some imports come to use, directly or through others.
type Libraries struct {
	uses map[string][]use  // by the name under which they are imported
	pins map[string]string // by package and field of package.json, such as "parse5 overrides"
}

// use is one package's use of another. It leaves out the place in node_modules,
// which changes when a later version's libraries are installed beside these.
type use struct{ by, version, content string }

type lockedPackage struct {
	Name, Version, Integrity, Resolved                   string
	Dependencies, OptionalDependencies, PeerDependencies map[string]string
}

// ReadLibraries resolves imports in a folder's package-lock.json, as Node would.
func ReadLibraries(read Reader, folder string, imports []string) (Libraries, error) {
	var lock struct{ Packages map[string]lockedPackage }
	var manifest map[string]any
	if err := errors.Join(readJSON(read, path.Join(folder, lockName), &lock), readJSON(read, path.Join(folder, manifestName), &manifest)); err != nil {
		return Libraries{}, err
	}

	l := Libraries{map[string][]use{}, map[string]string{}}
	visited := map[string]bool{}
	var visit func(from, by string, names []string)
	visit = func(from, by string, names []string) {
		for _, name := range names {
			place := resolve(lock.Packages, from, name)
			if place == "" {
				continue // optional, and not installed
			}
			p := lock.Packages[place]
			if u := (use{by, p.Version, p.Name + " " + cmp.Or(p.Integrity, p.Resolved)}); !slices.Contains(l.uses[name], u) {
				l.uses[name] = append(l.uses[name], u)
			}
			if !visited[place] {
				visited[place] = true
				for _, needs := range []map[string]string{p.Dependencies, p.OptionalDependencies, p.PeerDependencies} {
					visit(place, name, slices.Collect(maps.Keys(needs)))
				}
			}
		}
	}
	visit("", "", imports)

	for _, field := range pinFields {
		pins, _ := manifest[field].(map[string]any)
		for key, pin := range pins {
			// The key of an override may end in a range of versions.
			name := key
			if at := strings.LastIndex(key, "@"); at > 0 {
				name = key[:at]
			}
			if l.uses[name] != nil || slices.Contains(imports, name) {
				l.pins[fmt.Sprintf("%s in the %s of %s", key, field, manifestName)] = fmt.Sprint(pin)
			}
		}
	}
	return l, nil
}

// resolve returns where the package at from finds name, or "".
func resolve(packages map[string]lockedPackage, from, name string) string {
	for ; ; from = path.Dir(from) {
		place := path.Join(from, "node_modules", name)
		if _, found := packages[place]; found {
			return place
		}
		if from == "." || from == "" {
			return ""
		}
	}
}

// readJSON leaves value as it is if the file is missing.
func readJSON(read Reader, file string, value any) error {
	data, err := read(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), value); err != nil {
		return fmt.Errorf("%s is not JSON of the shape that npm writes: %w", file, err)
	}
	return nil
}

// Since describes each change from was, the pins first.
func (l Libraries) Since(was Libraries) (changes []string) {
	for _, key := range keysOfBoth(was.pins, l.pins) {
		if was.pins[key] != l.pins[key] {
			changes = append(changes, fmt.Sprintf("%s (%s → %s)", key, cmp.Or(was.pins[key], "none"), cmp.Or(l.pins[key], "none")))
		}
	}
	for _, name := range keysOfBoth(was.uses, l.uses) {
		before, after := was.uses[name], l.uses[name]
		switch {
		case len(before) == len(after) && !slices.ContainsFunc(before, func(u use) bool { return !slices.Contains(after, u) }):
		case versions(before) != versions(after):
			changes = append(changes, fmt.Sprintf("%s (%s → %s)", name, versions(before), versions(after)))
		default:
			changes = append(changes, fmt.Sprintf("%s (still %s, with other content or other users)", name, versions(after)))
		}
	}
	return changes
}

func versions(uses []use) string {
	var all []string
	for _, u := range uses {
		all = append(all, u.version)
	}
	slices.Sort(all)
	return cmp.Or(strings.Join(slices.Compact(all), " and "), "none")
}

func keysOfBoth[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// OnlyPinsChanged reports whether a changed file is one of npm's, in which neither the
// runtime nor anything but the choice of packages changed. Since judges that choice.
func OnlyPinsChanged(before, after Reader, file string) bool {
	if path.Base(file) != manifestName {
		return path.Base(file) == lockName
	}
	rest := func(read Reader) (manifest map[string]any) {
		if readJSON(read, file, &manifest) != nil || manifest == nil {
			return nil
		}
		for _, field := range pinFields {
			pins, _ := manifest[field].(map[string]any)
			manifest[field] = pins["bun"]
		}
		return manifest
	}
	return reflect.DeepEqual(rest(before), rest(after))
}
