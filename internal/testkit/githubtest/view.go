package githubtest

import (
	"fmt"
	"hash/crc32"
	"maps"
	"strings"
)

// The functions here give the world's state in GitHub's JSON. Each result is
// a copy, so a delivery keeps showing the moment of its event.

func nullable(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func userOf(login string) *wireUser {
	user := &wireUser{Login: login, ID: int64(crc32.ChecksumIEEE([]byte(login))), Type: "User"}
	if strings.HasSuffix(login, "[bot]") {
		user.Type = "Bot"
	}
	return user
}

func (in *Installation) wire() *wireInstallation {
	w := &wireInstallation{
		ID: in.ID, Account: userOf(in.Owner), Permissions: maps.Clone(in.permissions), Events: in.hub.app.Events, Selection: "all",
		HTMLURL: fmt.Sprintf("%s/organizations/%s/settings/installations/%d", in.hub.web, in.Owner, in.ID),
	}
	if in.selective {
		w.Selection = "selected"
	}
	if in.suspended {
		w.SuspendedAt = new(in.hub.now())
	}
	return w
}

func (r *Repo) wire() *wireRepo {
	return &wireRepo{
		ID: r.ID, Name: r.name, FullName: r.fullName(), Owner: userOf(r.Owner), Private: !r.public,
		Archived: r.archived, DefaultBranch: "main", HTMLURL: r.hub.web + "/" + r.fullName(),
		CloneURL: r.hub.web + "/" + r.fullName() + ".git",
	}
}

func (p *Pull) wireIssue() *wireIssue {
	w := &wireIssue{
		Number: p.Number, Title: p.draft.Title, Body: nullable(p.draft.Body), State: "open", Locked: p.locked,
		Draft: p.draft.IsDraft, User: userOf(p.draft.Author), Labels: []wireLabel{}, HTMLURL: p.url(), PullRequest: &wireLink{p.url()},
	}
	if p.closed {
		w.State = "closed"
	}
	for _, name := range p.draft.Labels {
		w.Labels = append(w.Labels, wireLabel{name})
	}
	return w
}

func (p *Pull) wire(at revision) *wirePull {
	w := &wirePull{
		wireIssue: *p.wireIssue(), ID: p.id, ChangedFiles: len(at.files), Comments: len(p.comments), UpdatedAt: p.updated,
		Base: wireBranch{p.draft.Base, p.mergeBase.sha, p.Repo.wire()},
		Head: wireBranch{p.draft.Head, at.head.sha, p.Repo.wire()},
	}
	w.PullRequest, w.Merged = nil, p.merged
	if p.draft.Uncounted {
		w.ChangedFiles = 0
	}
	for _, file := range at.files {
		w.Additions += file.Additions
		w.Deletions += file.Deletions
	}
	if p.draft.DeletedFork {
		w.Head.Repo = nil
	}
	return w
}

func (p *Pull) wireComment(c *Comment) *wireComment {
	return &wireComment{
		ID: c.ID, Body: c.Body, User: userOf(c.Author), CreatedAt: c.Created, UpdatedAt: c.Updated,
		HTMLURL: fmt.Sprintf("%s#issuecomment-%d", p.url(), c.ID),
	}
}
