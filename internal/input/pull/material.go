package pull

import (
	"context"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
)

// RulesFile is a rules file as it was saved.
type RulesFile struct {
	Name string
	Data []byte
}

// RulesFiles are a pull request's rules files, unjudged, for a caller that may bring rules of its own.
type RulesFiles struct {
	// Owner and Own are the rules in force, and Proposed is the head's file if the change edits it. Each may be nil.
	Owner, Own, Proposed *RulesFile
	// Before is what Proposed was before the change.
	Before []byte
}

// RulesFiles reads the rules files of a pull request, whatever its state.
func (r *Reader) RulesFiles(ctx context.Context, client *github.Client, pull github.Pull, c change.Change) (m RulesFiles, err error) {
	if m.Owner, err = r.OwnerFile(ctx, client, pull.Repo.Owner); err != nil {
		return m, err
	}
	own, err := rulesLookup(pull.Repo, pull.Base).run(ctx, client)
	if github.CauseOf(err) == github.NotFound { // a merged pull request's base branch may be gone
		own, err = rulesLookup(pull.Repo, "").run(ctx, client)
	}
	if err != nil {
		return m, err
	}
	m.Own = own.saved("")
	if m.Owner != nil && m.Own != nil && m.Owner.Name == pull.Repo.String()+"/"+m.Own.Name && pull.Base == pull.DefaultBranch {
		m.Owner = nil // in the owner's repository the two are one file
	}
	err = m.readProposed(ctx, client, pull, c)
	return m, err
}

func (m *RulesFiles) readProposed(ctx context.Context, client *github.Client, pull github.Pull, c change.Change) error {
	edited, proposed, err := readProposal(ctx, client, pull, c)
	if edited == nil || err != nil {
		return err
	}
	if m.Proposed = proposed.saved(""); m.Proposed == nil {
		m.Proposed = &RulesFile{Name: edited.Path}
	}
	if m.Own != nil {
		m.Before = m.Own.Data
	}
	if edited.Path == proposed.path && len(edited.Hunks) > 0 {
		m.Before = undo(proposed.content, edited)
	}
	return nil
}

// OwnerFile reads the rules that an owner's repositories share. It is nil if the client sees none.
func (r *Reader) OwnerFile(ctx context.Context, client *github.Client, owner string) (*RulesFile, error) {
	l := r.ownerLookup(owner)
	found, err := l.run(ctx, client)
	return found.saved(l.repo.String() + "/"), err
}

// Check returns the mistakes and warnings in an owner's file.
func (r *Reader) Check(owners *RulesFile) []rules.Problem {
	layer, problems := rules.Parse(owners.Name, owners.Data)
	_, layering := rules.Combine(r.builtIn, layer)
	return append(problems, layering...)
}

func (f file) saved(prefix string) *RulesFile {
	switch {
	case f.path == "":
		return nil
	case f.tooLarge:
		f.content = make([]byte, rules.MaxFileBytes+1) // so that Parse says so, in its own words
	}
	return &RulesFile{prefix + f.path, f.content}
}
