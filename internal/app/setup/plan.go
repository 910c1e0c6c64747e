package setup

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"pr-walkthrough/internal/input/github"
)

// Plan says which App to register, and where.
type Plan struct {
	// WebhookURL is where GitHub is to send deliveries.
	WebhookURL string
	// Organization is what the page offers as the App's owner; "" is the user's own account.
	Organization string
	// WebURL and APIURL are GitHub's roots, with no trailing slash.
	WebURL, APIURL string
	// RepositoryCache is the directory that the server is to fetch into. It may be empty.
	RepositoryCache string
}

// organizationPattern is also given to the browser, so it keeps to what both read alike.
const organizationPattern = `[A-Za-z0-9][A-Za-z0-9_\-]{0,38}`

// NewPlan checks what the user typed. Either of GitHub's roots follows from the other; with neither it is github.com.
func NewPlan(serverURL, organization, webURL, apiURL string) (Plan, error) {
	plan := Plan{Organization: strings.TrimPrefix(strings.TrimSpace(organization), "@")}
	if plan.Organization != "" && !regexp.MustCompile("^"+organizationPattern+"$").MatchString(plan.Organization) {
		return plan, fmt.Errorf("--org %q is no organisation's name: give it as in github.com/NAME", organization)
	}
	if webURL == "" {
		api, err := github.ParseURL(cmp.Or(apiURL, github.DefaultAPIURL))
		if err != nil {
			return plan, fmt.Errorf("--github-api-url: %w", err)
		}
		webURL, apiURL = github.WebURLOf(api), api.String()
	}
	web, err := github.ParseURL(webURL)
	if err != nil {
		return plan, fmt.Errorf("--github-url: %w", err)
	}
	plan.WebURL = web.Scheme + "://" + web.Host
	plan.APIURL = strings.TrimRight(cmp.Or(apiURL, github.APIURLOf(web)), "/")
	plan.WebhookURL, err = webhookURL(serverURL, web)
	return plan, err
}

func webhookURL(serverURL string, web *url.URL) (string, error) {
	if serverURL == "" {
		return "", errors.New("--url is missing: give the address at which GitHub will reach this server, such as https://walkthrough.example.com")
	}
	server, err := github.ParseURL(serverURL)
	switch {
	case err != nil:
		return "", fmt.Errorf("--url: %w", err)
	case isLocal(server) && !isLocal(web):
		return "", fmt.Errorf("--url: GitHub can't reach %s; give a public address, or that of a tunnel to this machine", server.Hostname())
	case server.Scheme == "http" && github.APIURLOf(web) == github.DefaultAPIURL:
		return "", errors.New("--url: use https, because deliveries cross the internet and hold the text of private pull requests")
	}
	path := strings.TrimSuffix(strings.TrimRight(server.EscapedPath(), "/"), "/webhook")
	return server.Scheme + "://" + server.Host + path + "/webhook", nil
}

func isLocal(address *url.URL) bool {
	ip, err := netip.ParseAddr(address.Hostname())
	return strings.EqualFold(address.Hostname(), "localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}
