package github

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// APIURLOf returns the REST root of the GitHub whose pages are on web's host.
func APIURLOf(web *url.URL) string {
	host := strings.ToLower(web.Host)
	switch {
	case host == "github.com" || host == "www.github.com":
		return DefaultAPIURL
	case strings.HasSuffix(host, ".ghe.com"):
		return "https://api." + host
	}
	return web.Scheme + "://" + host + "/api/v3"
}

// WebURLOf returns the root of the pages that belong to a REST root.
func WebURLOf(api *url.URL) string {
	host := strings.ToLower(api.Host)
	if strings.Trim(api.Path, "/") == "" {
		host = strings.TrimPrefix(host, "api.")
	}
	return api.Scheme + "://" + host
}

// ParseURL reads an http or https address that a person gave.
func ParseURL(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	switch {
	case err == nil && address.User != nil, err != nil && strings.Contains(text, "@"):
		return nil, errors.New("an address must hold no user name or password")
	case err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http":
		return nil, fmt.Errorf("%q is no address of the form https://HOST", text)
	}
	return address, nil
}

// NeededPermissions are the least with which the App works.
func NeededPermissions() map[string]string {
	return map[string]string{
		"pull_requests": "write", // the pull request, its files, and the comment
		"contents":      "read",  // rules files, and the few files that are read whole
		"metadata":      "read",  // who may give commands
		"issues":        "read",  // the issue_comment event, and the tickets that a pull request closes
	}
}

// NeededEvents are the events that the App acts on.
func NeededEvents() []string { return []string{"issue_comment", "pull_request"} }

// WantedPermissions are those that a new App asks for: the needed ones, and that for the check run.
func WantedPermissions() map[string]string {
	permissions := NeededPermissions()
	permissions["checks"] = "write"
	return permissions
}

// WantedEvents are those that a new App subscribes to: the needed ones, that for "Re-run", and that which
// tells of a deleted repository.
func WantedEvents() []string { return append(NeededEvents(), "check_run", "repository") }

// Sees reports whether a repository exists and the client may read it. GitHub does not tell the two apart.
func (c *Client) Sees(ctx context.Context, repo Repo) (bool, error) {
	_, _, err := get[repoJSON](ctx, c, repo.path())
	if CauseOf(err) == NotFound {
		return false, nil
	}
	return err == nil, failed("looking for "+repo.String(), err)
}

// IsPublic is false unless GitHub says that anyone may read a repository.
func (c *Client) IsPublic(ctx context.Context, repo Repo) (bool, error) {
	found, _, err := get[repoJSON](slim[repoJSON](ctx), c, repo.path())
	return found.Private != nil && !*found.Private, failed("looking for "+repo.String(), err)
}

// Repositories lists the installation's first few, and counts all.
func (c *Client) Repositories(ctx context.Context, most int) (repos []Repo, total int, err error) {
	const perPage = 100
	type listing struct {
		Total        int `json:"total_count"`
		Repositories []repoJSON
	}
	for page := 1; len(repos) < most; page++ {
		listed, _, err := get[listing](slim[listing](ctx), c, fmt.Sprintf("installation/repositories?per_page=%d&page=%d", perPage, page))
		if err != nil {
			return nil, 0, failed("listing the installation's repositories", err)
		}
		for _, repo := range listed.Repositories {
			repos = append(repos, repo.or(Repo{}))
		}
		total = listed.Total
		if len(listed.Repositories) < perPage {
			break
		}
	}
	return repos[:min(len(repos), most)], total, nil
}
