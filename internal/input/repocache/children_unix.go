//go:build unix

package repocache

import (
	"os/exec"
	"syscall"
)

// endWithChildren makes the end of cmd's context also end the processes that git has started.
func endWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
