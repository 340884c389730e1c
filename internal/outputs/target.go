package outputs

import (
	"fmt"
	"os"
	"path/filepath"
)

// mostLinks is how many symbolic links may lead to a file, as on Linux.
const mostLinks = 40

// Target returns the file to write for an output's path: its own, or the one that a symbolic
// link there leads to. It refuses one of the inputs, and a file that exists in an input folder.
func Target(path string, inputs ...string) (string, error) {
	info, statErr := os.Stat(path)
	if path == "" || statErr == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("cannot write %q: it is not a regular file", path)
	}
	target, err := resolve(path)
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, err)
	}
	for _, input := range inputs {
		if input != "" && (statErr == nil && isWithin(target, input) || statErr != nil && leadsTo(input, target)) {
			return "", fmt.Errorf("cannot write %s: that would replace the input %s. Choose another name", path, input)
		}
	}
	return target, nil
}

// resolve follows symbolic links, also to a file that does not exist yet.
func resolve(path string) (string, error) {
	for range mostLinks {
		parent, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(parent + ".")
		if err != nil {
			return "", fmt.Errorf("there is no folder %s", filepath.Clean(parent))
		}
		path = filepath.Join(folder, name)
		link, err := os.Readlink(path)
		switch {
		case err != nil:
			return absolute(path)
		case filepath.IsAbs(link):
			path = link
		default:
			path = folder + string(filepath.Separator) + link
		}
	}
	return "", fmt.Errorf("more than %d symbolic links lead to it", mostLinks)
}

// absolute starts from the working folder itself, where filepath.Abs may start from a link to it.
func absolute(path string) (string, error) {
	if filepath.IsAbs(path) {
		return path, nil
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, path), err
}

func leadsTo(path, target string) bool {
	resolved, err := resolve(path)
	return err == nil && resolved == target
}

// isWithin reports whether target is the file at path, or lies under the folder there.
func isWithin(target, path string) bool {
	input, err := os.Stat(path)
	if err != nil {
		return false
	}
	for below := ""; target != below; below, target = target, filepath.Dir(target) {
		if info, err := os.Stat(target); err == nil && os.SameFile(info, input) {
			return true
		}
		if !input.IsDir() {
			break
		}
	}
	return false
}
