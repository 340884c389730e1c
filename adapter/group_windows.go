package adapter

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts command in a job object, which its children join and kill ends.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// This fails for a process that has exited already, which then needs no job.
	_ = command.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
		_ = command.Process.Kill()
	}, nil
}
