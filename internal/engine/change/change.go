// Package change describes what a pull request or a branch changes: files, hunks and lines.
package change

// Status says what happened to a file.
type Status string

// The statuses of a file.
const (
	Added    Status = "added"
	Modified Status = "modified"
	Removed  Status = "removed"
	Renamed  Status = "renamed"
	Copied   Status = "copied"
)

// Change is everything that one pull request, branch or diff changes.
type Change struct {
	Title       string
	Description string
	// Author, Labels and BaseBranch are those of the pull request, as far as they are known.
	Author, BaseBranch string
	Labels             []string
	Files              []File
	// Unlisted counts changed files that the source would not list, as GitHub does past 3,000.
	Unlisted int
}

// File is one changed file.
type File struct {
	// Path is the new path, or the last path of a removed file.
	Path string
	// OldPath is set only for a renamed or copied file.
	OldPath   string
	Status    Status
	Additions int
	Deletions int
	// Binary is set for a file that has no lines to read: binary content or a submodule.
	Binary bool
	// NoPatch is set when lines changed but the source withheld them.
	NoPatch bool
	// Blob and OldBlob are the object ids of the new and the old content, where the source gives them.
	Blob, OldBlob string
	Hunks         []Hunk
}

// Hunk is a run of changed lines with their context.
type Hunk struct {
	// OldStart and NewStart are the numbers in the hunk's header.
	OldStart int
	NewStart int
	Lines    []Line
}

// Op says which sides of a change hold a line.
type Op byte

// The operations, as a diff writes them.
const (
	Keep   Op = ' '
	Add    Op = '+'
	Remove Op = '-'
)

// Line is one line of a hunk, without its operation mark and line end (LF or CRLF).
type Line struct {
	Op   Op
	Text string
}

// NewLineNear returns the line of the new file that stands where an old line stood, or else the one before.
// It is 0 if the hunks show no such line, as in a removed file.
func (f *File) NewLineNear(oldLine int) int {
	for _, hunk := range f.Hunks {
		old, now, reached := hunk.OldStart, hunk.NewStart, false
		for _, line := range hunk.Lines {
			if line.Op != Add {
				reached = reached || old == oldLine
				old++
			}
			if line.Op == Remove {
				continue
			}
			if reached {
				return now
			}
			now++
		}
		if reached {
			return max(now-1, hunk.NewStart) // an empty side is numbered by the line before it
		}
	}
	return 0
}

// Paths lists the new path of each file, and the old one of a file that moved.
func (c Change) Paths() []string {
	var paths []string
	for _, f := range c.Files {
		paths = append(paths, f.Path)
		if f.Status == Renamed {
			paths = append(paths, f.OldPath)
		}
	}
	return paths
}
