package github

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
)

// GitToken returns the installation's token for a fetch from cloneURL. It refuses an address that is not GitHub's own:
// one with the API's scheme, port and host, or that host without "api.".
func (c *Client) GitToken(ctx context.Context, cloneURL string) (string, error) {
	api := c.api.BaseURL
	clone, err := url.Parse(cloneURL)
	switch {
	case c.tokens == nil:
		return "", errors.New("only an installation can fetch")
	case err != nil || clone.User != nil || clone.Scheme != api.Scheme || portOf(clone) != portOf(api),
		!strings.EqualFold(clone.Hostname(), api.Hostname()) && !strings.EqualFold("api."+clone.Hostname(), api.Hostname()):
		return "", &Error{Cause: Misdirected, Message: "the repository's clone URL is not on GitHub's own host"}
	}
	return c.tokens.token(ctx)
}

func portOf(address *url.URL) string {
	return cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
}

// Remote is a repository as git reaches it.
type Remote struct {
	FullName string `json:"full_name"`
	CloneURL string `json:"clone_url"`
	// Size is in kilobytes. It is 0 for a repository that is empty or new.
	Size int64 `json:"size"`
}

// SmallRemote returns the smallest of the installation's first 100 repositories, and one with content if it can.
func (c *Client) SmallRemote(ctx context.Context) (remote Remote, found bool, err error) {
	page, _, err := get[struct{ Repositories []Remote }](ctx, c, "installation/repositories?per_page=100")
	if err != nil || len(page.Repositories) == 0 {
		return Remote{}, false, failed("listing the installation's repositories", err)
	}
	filled := slices.DeleteFunc(slices.Clone(page.Repositories), func(r Remote) bool { return r.Size == 0 })
	if len(filled) == 0 {
		return page.Repositories[0], true, nil
	}
	return slices.MinFunc(filled, func(a, b Remote) int { return cmp.Compare(a.Size, b.Size) }), true, nil
}
