package setup

import (
	"cmp"
	"strings"

	"pr-walkthrough/internal/input/github"
)

// manifest is the App as GitHub's manifest flow takes it.
type manifest struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	URL         string            `json:"url"`
	Hook        hook              `json:"hook_attributes"`
	RedirectURL string            `json:"redirect_url"`
	Public      bool              `json:"public"`
	Permissions map[string]string `json:"default_permissions"`
	Events      []string          `json:"default_events"`
}

type hook struct {
	URL    string `json:"url"`
	Active bool   `json:"active"`
}

const longestAppName = 34

// manifest needs a suffix for the name, which must be unique across GitHub, if there is no organisation to name it after.
func (p Plan) manifest(redirectURL, suffix string) manifest {
	name := "pr-walkthrough-" + strings.ToLower(cmp.Or(p.Organization, suffix))
	return manifest{
		Name:        name[:min(len(name), longestAppName)],
		Description: "Asks the few questions that a careful reviewer would, in one comment on each pull request.",
		URL:         strings.TrimSuffix(p.WebhookURL, "/webhook"),
		Hook:        hook{URL: p.WebhookURL, Active: true},
		RedirectURL: redirectURL,
		Permissions: github.WantedPermissions(),
		Events:      github.WantedEvents(),
	}
}

// registrationURL is where the browser posts the manifest.
func (p Plan) registrationURL(state string) string {
	owner := ""
	if p.Organization != "" {
		owner = "/organizations/" + p.Organization
	}
	return p.WebURL + owner + "/settings/apps/new?state=" + state
}
