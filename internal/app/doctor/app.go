package doctor

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/input/github"
)

// app holds the checks that need GitHub to have accepted the key.
type app struct {
	*examination
	*github.App
	info github.AppInfo
}

const (
	clockFix = "Set this machine's clock by NTP, such as with `timedatectl set-ntp true`."
	// GitHub refuses the App once the clock is 30 seconds fast.
	tolerableSkew = 15 * time.Second
)

func (e *examination) signIn(ctx context.Context) (a app, ok bool) {
	c, config := e.check("key"), e.config
	if config.AppID == 0 || len(config.PrivateKey) == 0 {
		c.fail("the App's id or key is not set", "Run `pr-walkthrough setup --url https://…`, or set WALKTHROUGH_APP_ID and WALKTHROUGH_PRIVATE_KEY_FILE.")
		return a, false
	}
	key, err := github.ParseKey(config.PrivateKey)
	if err != nil {
		c.fail(err.Error(), "Generate a key in the App's settings on GitHub, and name the file in WALKTHROUGH_PRIVATE_KEY_FILE.")
		return a, false
	}
	a.examination = e
	a.App, err = github.NewApp(github.Options{APIURL: config.APIURL, CAFile: config.CAFile}, config.AppID, key)
	if err != nil {
		e.check("settings").fail(err.Error(), "Correct WALKTHROUGH_GITHUB_API_URL or WALKTHROUGH_CA_FILE.")
		return a, false
	}
	a.info, err = a.Info(ctx)
	switch cause := github.CauseOf(err); {
	case cause == github.WrongClock:
		e.check("clock").fail(err.Error(), clockFix)
	case cause == github.Unauthorized, cause == github.NotFound:
		c.fail(err.Error(), fmt.Sprintf("Check that %d is the App ID (not the client's or an installation's), that the App still lists this key, "+
			"and that WALKTHROUGH_GITHUB_API_URL names the GitHub that has it.", config.AppID))
	case err != nil:
		c.unanswered(err)
	default:
		c.ok(fmt.Sprintf("GitHub accepts it for %s, App %d of %s", a.info.Slug, config.AppID, a.info.Owner.Login))
		if skew := a.info.ClockSkew.Abs(); skew > tolerableSkew {
			e.check("clock").warn(fmt.Sprintf("differs from GitHub's by %v", skew.Round(time.Second)), clockFix)
		} else {
			e.check("clock").ok("agrees with GitHub's")
		}
	}
	return a, err == nil
}

// settingsPage is where the App's owner edits it.
func (a app) settingsPage() string {
	page, err := url.Parse(a.info.HTMLURL)
	if err != nil {
		page = &url.URL{}
	}
	page.Path = "/settings/apps/" + a.info.Slug
	switch a.info.Owner.Type {
	case "Organization":
		page.Path = "/organizations/" + a.info.Owner.Login + page.Path
	case "Enterprise":
		page.Path = "/enterprises/" + a.info.Owner.Login + page.Path
	}
	return page.String()
}

// grants checks what the App asks of its installations.
func (a app) grants() {
	where := " at " + a.settingsPage() + "/permissions"
	c := a.check("permissions")
	lacking, spare := exceeding(github.NeededPermissions(), a.info.Permissions), exceeding(a.info.Permissions, github.WantedPermissions())
	hasChecks := a.info.Permissions["checks"] == "write"
	switch {
	case lacking != "":
		c.fail("the App lacks "+lacking, "Add that"+where+", then accept it in each installation.")
	case spare != "":
		c.warn("the App has more than it needs: "+spare, "Take that away"+where)
	case hasChecks:
		c.ok("the App has what it needs, and no more")
	}
	if !hasChecks {
		c.warn("the App lacks checks: write, so it makes no check run", `Set Checks to "Read and write"`+where+", then accept it in each installation.")
	}
	c, lacking = a.check("events"), lackingEvents(a.info.Events)
	switch {
	case lacking != "":
		c.fail("the App does not get "+lacking, "Subscribe to that"+where)
	case a.config.RepositoryCache != "" && !slices.Contains(a.info.Events, "repository"):
		c.warn("the App does not get repository, so a deleted repository may stay in the cache for a week", "Subscribe to that"+where)
	default:
		c.ok(strings.Join(slices.Sorted(slices.Values(a.info.Events)), ", "))
	}
}

// exceeding lists the permissions that go beyond the limit's.
func exceeding(permissions, limit map[string]string) string {
	levels := []string{"", "read", "write", "admin"}
	var found []string
	for _, name := range slices.Sorted(maps.Keys(permissions)) {
		// GitHub grants metadata along with any other permission, and need not list it.
		if name != "metadata" && slices.Index(levels, permissions[name]) > slices.Index(levels, limit[name]) {
			found = append(found, name+": "+permissions[name])
		}
	}
	return strings.Join(found, ", ")
}

func lackingEvents(events []string) string {
	return strings.Join(slices.DeleteFunc(github.NeededEvents(), func(name string) bool { return slices.Contains(events, name) }), ", ")
}
