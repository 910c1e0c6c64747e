package github

import (
	"context"
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/change"
)

// The limits on a change. GitHub lists 3,000 files at most. Patches past MaxPatchBytes in all count as withheld.
const (
	MaxFilePages  = 30
	MaxPatchBytes = 16 << 20
)

type fileJSON struct {
	SHA, Filename, Status, Patch string
	Previous                     string `json:"previous_filename"`
	Additions, Deletions         int
	ContentsURL                  string `json:"contents_url"`
}

// Change reads what a pull request changes.
//
// GitHub lists the files of whichever head it knows at that moment. settled is false if they show signs of belonging
// to another head than pull's, or if GitHub would not list them.
func (c *Client) Change(ctx context.Context, pull Pull) (whole change.Change, settled bool, err error) {
	whole = change.Change{Title: pull.Title, Description: pull.Body}
	settled = true
	pages, room := 0, MaxPatchBytes
	path := fmt.Sprintf("%s/pulls/%d/files", pull.Repo.path(), pull.Number)
	err = list(ctx, c, path, MaxFilePages, func(page []fileJSON) bool {
		pages++
		for _, f := range page {
			settled = settled && !f.ofAnotherHead(pull.HeadSHA)
			whole.Files = append(whole.Files, f.file(&room))
		}
		return len(whole.Files) != pull.ChangedFiles
	})
	refused := CauseOf(err) == Invalid || CauseOf(err) == TooLarge // a huge change can get 422 on every try
	if refused {
		settled, err = false, nil
	}
	if err != nil {
		return whole, false, failed("listing the files", err)
	}
	doubtRenames(whole.Files, pull)
	const mostListed = MaxFilePages * pageSize
	count := pull.ChangedFiles
	// GitHub gives a count of 0 for some large pull requests. A list that is full, or refused, then leaves some file out.
	if count == 0 {
		count = len(whole.Files)
		if count == mostListed || refused {
			count++
		}
	}
	whole.Unlisted = max(count-len(whole.Files), 0)
	settled = settled && len(whole.Files) == min(count, mostListed)
	if settled && pages > 1 {
		now, err := c.Pull(ctx, pull.Repo, pull.Number)
		return whole, now.HeadSHA == pull.HeadSHA && now.Base == pull.Base, err
	}
	return whole, settled, nil
}

// doubtRenames marks the renamed files that show no lines as hidden, if the list accounts for fewer lines than the pull
// request has. A rename whose patch was withheld looks just like one that changes nothing.
func doubtRenames(files []change.File, pull Pull) {
	listed := 0
	for _, f := range files {
		listed += f.Additions + f.Deletions
	}
	for i, f := range files {
		if listed < pull.ChangedLines && f.OldPath != "" && f.Additions+f.Deletions == 0 {
			files[i].Binary = true
		}
	}
}

// ofAnotherHead goes by the commit in the file's address. A removed file's is the base.
func (f fileJSON) ofAnotherHead(head string) bool {
	_, commit, found := strings.Cut(f.ContentsURL, "?ref=")
	return found && f.Status != "removed" && len(commit) == len(head) && commit != head
}

// file converts f, and takes its patch out of room.
func (f fileJSON) file(room *int) change.File {
	file := change.File{Path: f.Filename, Status: change.Modified, Additions: f.Additions, Deletions: f.Deletions, Blob: f.SHA}
	switch status := change.Status(f.Status); status {
	case change.Renamed, change.Copied:
		file.Status, file.OldPath = status, f.Previous
	case change.Added, change.Removed:
		file.Status = status
	case change.Modified: // as are GitHub's "changed" and "unchanged"
	}
	switch {
	case f.Patch == "" && f.Additions+f.Deletions == 0:
		// A binary file looks like this, and so does a patch that was withheld for the size of the whole diff.
		// "changed" is said of a file's mode.
		file.Binary = file.OldPath == "" && f.Status != "changed" && f.Status != "unchanged"
	case f.Patch == "" || len(f.Patch) > *room:
		file.NoPatch = true
	case isSubmodule(f.Patch):
		file.Binary = true
	default:
		*room -= len(f.Patch)
		hunks, err := change.ParsePatch(f.Patch)
		file.Hunks, file.NoPatch = hunks, err != nil
	}
	return file
}

func isSubmodule(patch string) bool {
	_, lines, _ := strings.Cut(patch, "\n")
	return len(lines) > 0 && len(lines) < 200 && strings.HasPrefix(lines[1:], "Subproject commit ")
}
