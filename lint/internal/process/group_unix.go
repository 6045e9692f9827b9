//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// killAsGroup also ends the real program behind a version manager's shim.
func killAsGroup(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
