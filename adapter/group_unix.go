//go:build unix

package adapter

import (
	"os/exec"
	"syscall"
)

// startGroup starts command in a process group of its own, which kill ends.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Either may be gone already. The second is for a leader that left its group.
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Process.Kill()
	}, nil
}
