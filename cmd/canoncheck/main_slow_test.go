//go:build slow

package main

import "testing"

// These scripts run much of the suite, or export it, several times.
func TestSlowScripts(t *testing.T) { runScripts(t, "testdata/slow") }
