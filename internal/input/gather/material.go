package gather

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

// Material is what a walkthrough is made from, unjudged, for a caller that brings rules or a ticket of its own.
type Material struct {
	Pull   github.Pull
	Change change.Change
	// Settled is as in [Result].
	Settled bool
	Ticket  string
	// Owner and Own are the rules in force, and Proposed is the head's file if the change edits it. Each may be nil.
	Owner, Own, Proposed *RulesFile
	// Before is what Proposed was before the change.
	Before     []byte
	Attributes []byte
	// Whole reads files of the change at its head.
	Whole func(ctx context.Context, paths []string) (map[string]string, error)
}

// Material reads a pull request, whatever its state.
func (r *Reader) Material(ctx context.Context, client *github.Client, repo github.Repo, number int) (m Material, err error) {
	if m.Pull, err = client.Pull(ctx, repo, number); err != nil {
		return m, err
	}
	if m.Change, m.Settled, err = client.Change(ctx, m.Pull); err != nil {
		return m, err
	}
	if m.Ticket, err = ticket(ctx, client, m.Pull); err != nil {
		return m, err
	}
	if m.Owner, err = r.OwnerFile(ctx, client, m.Pull.Repo.Owner); err != nil {
		return m, err
	}
	m.Whole = func(ctx context.Context, paths []string) (map[string]string, error) {
		whole, _, err := readWhole(ctx, client, m.Pull, m.Change, paths)
		return whole, err
	}
	err = m.readSettings(ctx, client, m.Pull.Base)
	if github.CauseOf(err) == github.NotFound { // a merged pull request's base branch may be gone
		err = m.readSettings(ctx, client, "")
	}
	if err != nil {
		return m, err
	}
	if m.Owner != nil && m.Own != nil && m.Owner.Name == m.Pull.Repo.String()+"/"+m.Own.Name && m.Pull.Base == m.Pull.DefaultBranch {
		m.Owner = nil // in the owner's repository the two are one file
	}
	err = m.readProposed(ctx, client)
	return m, err
}

func (m *Material) readSettings(ctx context.Context, client *github.Client, ref string) error {
	own, err := rulesLookup(m.Pull.Repo, ref).run(ctx, client)
	if err != nil {
		return err
	}
	attributes, err := attributesLookup(m.Pull.Repo, ref).run(ctx, client)
	m.Own, m.Attributes = own.saved(""), attributes.content
	return err
}

func (m *Material) readProposed(ctx context.Context, client *github.Client) error {
	edited, proposed, err := readProposal(ctx, client, m.Pull, m.Change)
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
		m.Before = undo(proposed.content, edited.Hunks)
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
