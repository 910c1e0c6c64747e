package cli

import (
	"runtime/debug"

	"pr-walkthrough/internal/engine/change"
)

// headroom is allocated and never touched, so it takes no memory. The garbage collector counts it as live, and so
// seldom runs for an ordinary change. A higher GOGC would do that too, but multiply a large change's memory.
const headroom = 32 << 20

// memoryTarget is the heap at which the collector starts to work harder, where it would else let the heap double.
// It grows with the change, to stay above what the engine keeps of each file and line. A lower GOMEMLIMIT wins.
func memoryTarget(c change.Change) int64 {
	const least, perFile, perLine, perByte = 112 << 20, 2 << 10, 380, 4
	var need int64
	for _, f := range c.Files {
		need += perFile
		for _, h := range f.Hunks {
			for _, line := range h.Lines {
				need += perLine + perByte*int64(len(line.Text))
			}
		}
	}
	return min(headroom+max(least, need), debug.SetMemoryLimit(-1))
}
