package pull

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/input/github"
)

// Address is the page of a pull request or an issue on some GitHub.
type Address struct {
	Web    *url.URL
	Repo   github.Repo
	Number int
}

// ParseAddress also takes the addresses of the page's tabs, comments and diff.
func ParseAddress(text string) (Address, error) { return parseNumbered(text, "pull request", "pull") }

// ParseIssue reads an issue's address.
func ParseIssue(text string) (Address, error) { return parseNumbered(text, "issue", "issues") }

func parseNumbered(text, what, folder string) (Address, error) {
	web, err := parseWeb(text)
	if err != nil {
		return Address{}, err
	}
	parts := regexp.MustCompile(`(?i)^/(\w[\w-]*)/([\w.-]*[\w-][\w.-]*)/` + folder + `s?/([1-9]\d{0,8})(?:$|[/.])`).FindStringSubmatch(web.Path)
	if parts == nil {
		return Address{}, fmt.Errorf("%q is no %s's address: that has the form https://github.com/OWNER/REPO/%s/N", text, what, folder)
	}
	number, _ := strconv.Atoi(parts[3]) // nine digits fit
	return Address{web, github.Repo{Owner: parts[1], Name: parts[2]}, number}, nil
}

// ParseRepository reads a repository's address, with or without .git. The number is 0.
func ParseRepository(text string) (Address, error) {
	web, err := parseWeb(text)
	if err != nil {
		return Address{}, err
	}
	parts := regexp.MustCompile(`^/(\w[\w-]*)/([\w.-]*?[\w-][\w.-]*?)(?:\.git)?/?$`).FindStringSubmatch(web.Path)
	if parts == nil {
		return Address{}, fmt.Errorf("%q is no repository's address: that has the form https://github.com/OWNER/.github", text)
	}
	return Address{Web: web, Repo: github.Repo{Owner: parts[1], Name: parts[2]}}, nil
}

func parseWeb(text string) (*url.URL, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	return github.ParseURL(text)
}

// Access is how to reach an address.
type Access struct {
	APIURL, Token string
	// Advice says what to do if GitHub refuses.
	Advice string
}

// Access picks the user's token as gh does: one for github.com and ghe.com, another for the Enterprise Server in GH_HOST.
// Anyone can send a link, so any other host gets none. apiURL, if the user has set one, takes the place of the link's host.
func (a Address) Access(apiURL string, getenv func(string) string) Access {
	dotCom, enterprise := []string{"GH_TOKEN", "GITHUB_TOKEN"}, []string{"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"}
	access := Access{APIURL: cmp.Or(strings.TrimSpace(apiURL), github.APIURLOf(a.Web))}
	var variables []string
	switch {
	case access.APIURL == github.DefaultAPIURL, strings.HasSuffix(access.APIURL, ".ghe.com"):
		variables = dotCom
	case strings.TrimSpace(apiURL) != "":
		variables = slices.Concat(enterprise, dotCom)
	case strings.EqualFold(a.Web.Host, getenv("GH_HOST")):
		variables = enterprise
	default:
		access.Advice = "to send the token in GH_ENTERPRISE_TOKEN to this host, set GH_HOST=" + a.Web.Host
		return access
	}
	for _, variable := range variables {
		access.Token = cmp.Or(access.Token, strings.TrimSpace(getenv(variable)))
	}
	access.Advice = "check the address, and that " + strings.Join(variables, " or ") +
		" holds a token that may read the repository's contents, issues and pull requests"
	return access
}
