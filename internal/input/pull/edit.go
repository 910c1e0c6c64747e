package pull

import (
	"context"
	"slices"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
)

// rulesEdit says what the pull request's own rules file would do once merged. It is nil if it leaves that alone.
func (r *Reader) rulesEdit(ctx context.Context, client *github.Client, pull github.Pull, c change.Change, inForce Rules) (*rules.Proposal, error) {
	edited, proposed, err := readProposal(ctx, client, pull, c)
	if edited == nil || err != nil {
		return nil, err
	}
	after, err := r.under(ctx, client, pull, proposed, false)
	if err != nil {
		return nil, err
	}
	before := inForce
	// The base branch may have gained rules since this branch left it. The merge will not switch those off.
	if edited.Status == change.Modified && edited.Path == proposed.path && len(edited.Hunks) > 0 {
		if before, err = r.under(ctx, client, pull, file{path: edited.Path, content: undo(proposed.content, edited)}, false); err != nil {
			return nil, err
		}
	}
	edit := &rules.Proposal{Path: edited.Path, Difference: rules.Compare(before.Set, after.Set)}
	for _, problem := range after.Problems {
		if problem.File == proposed.path {
			edit.Problems = append(edit.Problems, problem)
		}
	}
	return edit, nil
}

// readProposal finds the change's edit of the rules file, and reads the file at the head. edited is nil if there is none.
func readProposal(ctx context.Context, client *github.Client, pull github.Pull, c change.Change) (edited *change.File, proposed file, err error) {
	names := rules.FilePaths()
	i := slices.IndexFunc(c.Files, func(f change.File) bool {
		return slices.Contains(names, f.Path) || f.Status == change.Renamed && slices.Contains(names, f.OldPath)
	})
	if i < 0 {
		return nil, file{}, nil
	}
	proposed, err = rulesLookup(pull.Repo, pull.HeadSHA).run(ctx, client)
	return &c.Files[i], proposed, err
}

// undo returns what content was before the file's change.
func undo(content []byte, f *change.File) []byte {
	whole, _ := f.WholeFromNew(string(content)) // if the head moved meanwhile, the pull request is read again
	return []byte(whole.OldText())
}
