package githubtest

import (
	"maps"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Past these limits GitHub lists no more files, and leaves a file's patch out.
const (
	maxListedFiles = 3000
	maxPatchLines  = 2000
)

// difference lists the changed files by path. A file counts as renamed when
// its content, unchanged, has left one path and come to another.
func difference(before, after Files) []wireFile {
	left := map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(before)) {
		if _, stays := after[path]; !stays {
			left[before[path]] = append(left[before[path]], path)
		}
	}
	var files []wireFile
	for _, path := range slices.Sorted(maps.Keys(after)) {
		content := after[path]
		switch old, existed := before[path]; {
		case existed && old != content:
			files = append(files, changedFile(path, "modified", old, content))
		case !existed && len(left[content]) > 0:
			files = append(files, wireFile{SHA: blobID(content), Filename: path, Status: "renamed", Previous: left[content][0]})
			left[content] = left[content][1:]
		case !existed:
			files = append(files, changedFile(path, "added", "", content))
		}
	}
	for content, paths := range left {
		for _, path := range paths {
			files = append(files, changedFile(path, "removed", content, ""))
		}
	}
	slices.SortFunc(files, func(a, b wireFile) int { return strings.Compare(a.Filename, b.Filename) })
	return files
}

func changedFile(path, status, before, after string) wireFile {
	file := wireFile{SHA: blobID(after), Filename: path, Status: status}
	if status == "removed" {
		file.SHA = blobID(before)
	}
	if binary := strings.Contains(before+after, "\x00"); binary || before == after {
		return file
	}
	_, hunks, _ := strings.Cut(string(diff.Diff("a", []byte(before), "b", []byte(after))), "\n+++ b\n")
	file.Additions, file.Deletions = strings.Count(hunks, "\n+"), strings.Count(hunks, "\n-")
	if file.Changes = file.Additions + file.Deletions; file.Changes <= maxPatchLines {
		file.Patch = strings.TrimSuffix(hunks, "\n")
	}
	return file
}
