package gather

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// rulesEdit says what the pull request's own rules file would do once merged. It is nil if it leaves that alone.
func (r *Reader) rulesEdit(ctx context.Context, client *github.Client, pull github.Pull, c change.Change, inForce Rules) (*comment.RulesEdit, error) {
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
		if before, err = r.under(ctx, client, pull, file{path: edited.Path, content: undo(proposed.content, edited.Hunks)}, false); err != nil {
			return nil, err
		}
	}
	edit := &comment.RulesEdit{Path: edited.Path, Difference: rules.Compare(before.Set, after.Set)}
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

// undo returns what content was before the hunks.
func undo(content []byte, hunks []change.Hunk) []byte {
	lines := slices.Collect(strings.Lines(string(content)))
	var before []byte
	next := 0
	keepUpTo := func(end int) {
		for ; next < min(end, len(lines)); next++ {
			before = append(before, lines[next]...)
		}
	}
	for _, hunk := range hunks {
		keepUpTo(hunk.NewStart - 1)
		for _, line := range hunk.Lines {
			if line.Op != change.Add {
				before = append(before, line.Text+"\n"...)
			}
			if line.Op != change.Remove {
				next++
			}
		}
	}
	keepUpTo(len(lines))
	return before
}
