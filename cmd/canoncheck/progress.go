package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/canoncheck/canoncheck/internal/outputs"
)

// progressBar returns a bar that only a terminal shows. A total of -1 is not known yet.
func progressBar(total int, what string) *progressbar.ProgressBar {
	if total == 0 || !outputs.IsTerminal(os.Stderr) {
		return progressbar.NewOptions(1, progressbar.OptionSetVisibility(false))
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
}
