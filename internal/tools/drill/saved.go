package drill

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"pr-walkthrough/internal/input/git"
)

// Saved is the path of the worksheet that holds a drill's answers so far.
type Saved string

// FindSaved keeps one for each branch and slice, in git's own directory, where it is never committed by accident.
func FindSaved(ctx context.Context, repo *git.Repository, head, slice string) (Saved, error) {
	dir, err := repo.Output(ctx, nil, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return "", err
	}
	if head == "" || head == "HEAD" {
		branch, _ := repo.Output(ctx, nil, "symbolic-ref", "--quiet", "--short", "HEAD") // a detached HEAD has none
		head = cmp.Or(strings.TrimSpace(branch), "HEAD")
	}
	name := url.QueryEscape(strings.TrimSpace(head + " " + slice))
	return Saved(filepath.Join(strings.TrimSpace(dir), "pr-walkthrough", "drill-"+name[max(len(name)-200, 0):]+".md")), nil
}

// Write renames, so that a crash leaves the earlier answers whole.
func (s Saved) Write(worksheet string) error {
	path := string(s)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = os.WriteFile(path+".new", []byte(worksheet), 0o600)
	}
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err != nil {
		return fmt.Errorf("saving the answers: %w", err)
	}
	return nil
}
