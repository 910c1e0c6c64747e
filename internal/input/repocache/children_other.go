//go:build !unix

package repocache

import "os/exec"

// endWithChildren leaves git's children to end when their pipes close.
func endWithChildren(*exec.Cmd) {}
