package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/steps"
)

// runProgress returns a bar for the selected vectors. Only a terminal shows it.
func runProgress(options steps.Options) *progressbar.ProgressBar {
	selected := 0
	for _, suite := range options.Suites {
		for _, vector := range suite.Vectors {
			if options.Select(vector) {
				selected++
			}
		}
	}
	return progressbar.NewOptions(selected,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(outputs.IsTerminal(os.Stderr)),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond),
	)
}
