package github

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"time"
)

// Repo names a repository.
type Repo struct {
	Owner, Name string
	// ID is 0 if it is not known. Unlike the name, it outlasts a rename.
	ID int64
}

func (r Repo) String() string { return r.Owner + "/" + r.Name }

func (r Repo) path() string { return "repos/" + url.PathEscape(r.Owner) + "/" + url.PathEscape(r.Name) }

// Account is a user, a bot, an organisation or an enterprise.
type Account struct {
	Login string `json:"login"`
	Type  string `json:"type"`
}

// UnmarshalJSON names an enterprise by its slug, since it has no login and no type.
func (a *Account) UnmarshalJSON(text []byte) error {
	var given struct{ Login, Type, Slug string }
	err := json.Unmarshal(text, &given)
	*a = Account{given.Login, given.Type}
	if given.Login == "" && given.Slug != "" {
		*a = Account{given.Slug, "Enterprise"}
	}
	return err
}

// Pull is a pull request as it is now.
type Pull struct {
	// Repo is the base repository, under its present name.
	Repo          Repo
	DefaultBranch string
	Number        int
	HTMLURL       string
	// CloneURL is the base repository's. It also serves a fork's commits.
	CloneURL string
	// Public is set unless GitHub says that the base repository is private.
	Public      bool
	Title, Body string
	// Author is empty for a deleted account.
	Author      string
	Labels      []string
	Open, Draft bool
	Merged      bool
	Base        string
	Head        string
	HeadSHA     string
	// ChangedFiles and Comments are counts.
	ChangedFiles, Comments int
	UpdatedAt              time.Time
	// ChangedLines counts those added and those removed.
	ChangedLines int
}

type repoJSON struct {
	ID            int64
	FullName      string `json:"full_name"`
	DefaultBranch string `json:"default_branch"`
	CloneURL      string `json:"clone_url"`
	Private       *bool
}

// or returns the repository that GitHub described, or else asked.
func (r repoJSON) or(asked Repo) Repo {
	if owner, name, ok := strings.Cut(r.FullName, "/"); ok {
		return Repo{owner, name, r.ID}
	}
	return asked
}

type pullJSON struct {
	HTMLURL            string `json:"html_url"`
	Title, Body, State string
	Draft, Merged      bool
	User               Account
	Labels             []struct{ Name string }
	Head               struct{ Ref, SHA string }
	Base               struct {
		Ref  string
		Repo repoJSON
	}
	ChangedFiles int `json:"changed_files"`
	Additions    int
	Deletions    int
	Comments     int
	UpdatedAt    time.Time `json:"updated_at"`
}

// Pull reads a pull request. If repo has an ID, it is found even after another repository has taken its name.
func (c *Client) Pull(ctx context.Context, repo Repo, number int) (Pull, error) {
	pull, err := c.pull(ctx, repo.path(), repo, number)
	if repo.ID != 0 && (CauseOf(err) == NotFound || err == nil && pull.Repo.ID != repo.ID) {
		return c.pull(ctx, fmt.Sprint("repositories/", repo.ID), repo, number)
	}
	return pull, err
}

func (c *Client) pull(ctx context.Context, under string, repo Repo, number int) (Pull, error) {
	const doing = "reading the pull request"
	p, _, err := get[pullJSON](slim[pullJSON](ctx), c, fmt.Sprintf("%s/pulls/%d", under, number))
	if err != nil {
		return Pull{}, failed(doing, err)
	}
	if p.Head.SHA == "" || p.Base.Ref == "" {
		return Pull{}, incomplete(doing, "head or base")
	}
	pull := Pull{
		Repo: p.Base.Repo.or(repo), DefaultBranch: p.Base.Repo.DefaultBranch, Number: number, HTMLURL: p.HTMLURL,
		Title: p.Title, Body: p.Body, Author: p.User.Login, Open: p.State != "closed", Draft: p.Draft, Merged: p.Merged,
		Base: p.Base.Ref, Head: p.Head.Ref, HeadSHA: p.Head.SHA,
		ChangedFiles: p.ChangedFiles, Comments: p.Comments, UpdatedAt: p.UpdatedAt,
		CloneURL: p.Base.Repo.CloneURL, Public: p.Base.Repo.Private == nil || !*p.Base.Repo.Private, ChangedLines: p.Additions + p.Deletions,
	}
	for _, label := range p.Labels {
		pull.Labels = append(pull.Labels, label.Name)
	}
	return pull, nil
}

// Issue is the text of an issue.
type Issue struct{ Title, Body string }

// Issue reads an issue. A pull request, or an issue that moved to another repository, is NotFound.
func (c *Client) Issue(ctx context.Context, repo Repo, number int) (Issue, error) {
	type issueJSON struct {
		Issue
		RepositoryURL string    `json:"repository_url"`
		PullRequest   *struct{} `json:"pull_request"`
	}
	issue, _, err := get[issueJSON](ctx, c, fmt.Sprintf("%s/issues/%d", repo.path(), number))
	moved := issue.RepositoryURL != "" && !strings.HasSuffix(strings.ToLower(issue.RepositoryURL), strings.ToLower(repo.path()))
	if err == nil && (moved || issue.PullRequest != nil) {
		return Issue{}, &Error{Cause: NotFound, Message: fmt.Sprintf("%s has no issue %d", repo, number)}
	}
	return issue.Issue, failed("reading an issue", err)
}

// MayWrite reports whether a user has write access to a repository. If GitHub will not say, the answer is no:
// as an error, one stranger's command would stop every later update.
func (c *Client) MayWrite(ctx context.Context, repo Repo, login string) (bool, error) {
	access, _, err := get[struct{ Permission string }](ctx, c, repo.path()+"/collaborators/"+url.PathEscape(login)+"/permission")
	if cause := CauseOf(err); cause == NotFound || cause == Forbidden || cause == Invalid {
		return false, nil
	}
	return access.Permission == "admin" || access.Permission == "write", failed("reading a user's permission", err)
}
