package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

// installations returns those that the server serves.
func (a app) installations(ctx context.Context) (served []github.Installation) {
	c := a.check("installations")
	all, err := a.Installations(ctx)
	if err != nil {
		c.unanswered(err)
		return nil
	}
	if len(all) == 0 {
		c.fail("the App is installed nowhere", "Install it at "+a.info.HTMLURL+"/installations/new")
	}
	for _, in := range all {
		owner := in.Account.Login
		// What the App itself lacks has been reported, and is not the installation's to accept.
		unaccepted := exceeding(github.NeededPermissions(), in.Permissions)
		switch allowed := a.config.AllowedOwners; {
		case len(allowed) > 0 && !slices.ContainsFunc(allowed, func(name string) bool { return strings.EqualFold(name, owner) }):
			c.warn(owner+" is not among the allowed owners, so it is ignored", "Add it to WALKTHROUGH_ALLOWED_OWNERS if it is yours.")
		case !in.SuspendedAt.IsZero():
			c.fail(owner+" has suspended the App", "Unsuspend it at "+in.HTMLURL)
		case unaccepted != "" && unaccepted != exceeding(github.NeededPermissions(), a.info.Permissions):
			c.fail(owner+" has not accepted "+unaccepted, "An owner of "+owner+" accepts the request at "+in.HTMLURL)
		case a.info.Permissions["checks"] == "write" && in.Permissions["checks"] != "write":
			c.warn(owner+" has not accepted checks: write, so it gets no check run", "An owner of "+owner+" accepts the request at "+in.HTMLURL)
			served = append(served, in)
		default:
			c.ok(owner + ", " + cmp.Or(in.Selection, "its") + " repositories")
			served = append(served, in)
		}
	}
	reader := pull.New(a.config.OwnerRepository)
	for _, in := range served[:min(len(served), mostOwners)] {
		a.checkRules(ctx, reader, in)
	}
	if len(served) > mostOwners {
		a.check("owner's rules").report(Skipped, fmt.Sprintf("only the first %d owners' are checked", mostOwners), "")
	}
	return served
}
