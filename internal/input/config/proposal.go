package config

import (
	"context"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
)

// Proposal says what a change's edits of the rules would do once merged. It is nil if it makes none.
// head is the repository where the change ends.
func (l *Loader) Proposal(ctx context.Context, inForce Layers, c change.Change, head repo.Tree) (*rules.Proposal, error) {
	var edited, gone, came, was []string
	for _, f := range c.Files {
		switch {
		case !isRulesFile(f.Path):
		case f.Status == change.Removed:
			edited, gone, was = append(edited, f.Path), append(gone, f.Path), append(was, f.Path)
		case f.Status == change.Modified:
			edited, came, was = append(edited, f.Path), append(came, f.Path), append(was, f.Path)
		default:
			edited, came = append(edited, f.Path), append(came, f.Path)
		}
		if f.Status == change.Renamed && isRulesFile(f.OldPath) {
			edited, gone, was = append(edited, f.Path), append(gone, f.OldPath), append(was, f.OldPath)
		}
	}
	if len(edited) == 0 {
		return nil, nil
	}
	// The base branch may have gained rules since this branch left it. The merge will not switch those off.
	old, err := repo.Before(head, c).Read(ctx, was)
	if err != nil {
		return nil, err
	}
	proposed, err := head.Read(ctx, came)
	if err != nil {
		return nil, err
	}
	before, after := l.Load(inForce.with(old, nil)), l.Load(inForce.with(proposed, gone))
	p := &rules.Proposal{Path: edited[0], Difference: rules.Compare(before.Set, after.Set)}
	for _, problem := range after.Problems {
		if slices.Contains(came, problem.File) || !slices.ContainsFunc(before.Problems, func(other rules.Problem) bool { return other.String() == problem.String() }) {
			p.Problems = append(p.Problems, problem)
		}
	}
	for _, path := range came {
		if _, read := proposed[path]; !read {
			p.Problems = append(p.Problems, rules.Problem{File: path, Line: 1, Column: 1, Message: "this file was not read: run rules check on it", Warning: true})
		}
	}
	return p, nil
}

func isRulesFile(path string) bool {
	return slices.Contains(rules.FilePaths(), path) || strings.HasPrefix(path, rules.FolderPath+"/") && rules.IsYAML(path)
}

// with returns the layers after some of the repository's files were written, and others removed.
func (l Layers) with(written map[string]repo.File, removed []string) Layers {
	files := &l.Own
	if l.OwnerIsHere {
		files, l.Target.Repository = &l.Owner, "" // what it does to other repositories counts too
	}
	byPath := map[string]rules.Source{}
	for _, s := range files.Sources {
		if !slices.Contains(removed, rules.Dir+"/"+s.Path) {
			byPath[s.Path] = s
		}
	}
	for name, file := range written {
		path := strings.TrimPrefix(name, rules.Dir+"/")
		byPath[path] = SourceOf(path, file)
	}
	*files = Files{}
	for _, path := range rules.LayerPaths(slices.Collect(maps.Keys(byPath))) {
		files.Sources = append(files.Sources, byPath[path])
	}
	return l
}
