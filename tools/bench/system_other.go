//go:build !linux

package main

// useOneCore can do nothing here, where Go offers no way to pin a process.
func useOneCore() (description string, _ error) {
	return "GOMAXPROCS=1, not pinned to a core", nil
}

// peakMemory is only known on Linux.
func peakMemory(int) int64 { return 0 }

func processor() string { return "" }
