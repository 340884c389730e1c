//go:build slow

package main

import "testing"

// These scripts run or export the whole suite several times.
func TestSlowScripts(t *testing.T) { runScripts(t, "testdata/slow") }
