package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// useOneCore pins every thread to one core, and with them every later thread and process.
func useOneCore() (description string, _ error) {
	var cores unix.CPUSet
	if err := unix.SchedGetaffinity(0, &cores); err != nil {
		return "", err
	}
	core := 0
	for !cores.IsSet(core) {
		core++
	}
	cores.Zero()
	cores.Set(core)
	threads, err := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name()) // each is named by its number
		err = errors.Join(err, unix.SchedSetaffinity(id, &cores))
	}
	return "pinned to one core", err
}

// peakMemory returns the most memory that a live process has had resident, or 0.
// The figure from wait4 would not do: it starts at the size of the parent, which
// holds all the pages.
func peakMemory(pid int) int64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0
	}
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	if _, err := fmt.Sscan(figure, &kibibytes); err != nil {
		return 0
	}
	return kibibytes << 10
}

// processor returns " of" and the processor's name, or "" if that is not known.
func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // without it, there is no name
	if match := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); match != nil {
		return " of " + string(match[1])
	}
	return ""
}
