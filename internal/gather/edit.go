package gather

import (
	"context"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/change"
	"pr-walkthrough/internal/comment"
	"pr-walkthrough/internal/github"
	"pr-walkthrough/internal/rules"
)

// rulesEdit says what the pull request's own rules file would do once merged. It is nil if it leaves that alone.
func (r *Reader) rulesEdit(ctx context.Context, client *github.Client, pull github.Pull, c change.Change, inForce Rules) (*comment.RulesEdit, error) {
	i := slices.IndexFunc(c.Files, func(f change.File) bool {
		return isRulesFile(f.Path) || f.Status == change.Renamed && isRulesFile(f.OldPath)
	})
	if i < 0 {
		return nil, nil
	}
	edited := c.Files[i]
	proposed, err := lookup{repo: pull.Repo, ref: pull.HeadSHA, dir: rulesDir, names: rulesNames()}.run(ctx, client)
	if err != nil {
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

func isRulesFile(name string) bool {
	dir, base := path.Split(name)
	return dir == rulesDir+"/" && slices.Contains(rulesNames(), base)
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
