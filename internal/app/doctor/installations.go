package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

// mostOwners is how many owners' rules are read, at about three requests each.
const mostOwners = 50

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
		a.ownerRules(ctx, reader, in)
	}
	if len(served) > mostOwners {
		a.check("owner's rules").report(Skipped, fmt.Sprintf("only the first %d owners' are checked", mostOwners), "")
	}
	return served
}

func (a app) ownerRules(ctx context.Context, reader *pull.Reader, in github.Installation) {
	c, client := a.check("owner's rules"), a.Installation(in.ID)
	repo := github.Repo{Owner: in.Account.Login, Name: cmp.Or(a.config.OwnerRepository, pull.DefaultOwnerRepository)}
	var file *pull.RulesFile
	seen, err := client.Sees(ctx, repo)
	if seen {
		file, err = reader.OwnerFile(ctx, client, repo.Owner)
	}
	switch {
	case github.CauseOf(err) == github.Forbidden:
		c.fail(err.Error(), "Give the App contents: read, and accept that at "+in.HTMLURL)
	case err != nil:
		c.unanswered(err)
	case !seen && (in.Selection != "all" || a.config.OwnerRepository != ""):
		c.warn("the App can't see "+repo.String()+", so no shared rules apply", "If that repository exists, add it to the installation at "+in.HTMLURL)
	case file == nil:
		c.ok(repo.Owner + " has none")
	default:
		mistakes := slices.DeleteFunc(reader.Check(file), func(p rules.Problem) bool { return p.Warning })
		if len(mistakes) == 0 {
			c.ok(file.Name + " is valid")
			return
		}
		c.warn(plaintext.Count(len(mistakes), "mistake")+", first "+mistakes[0].String(), "Run `pr-walkthrough rules check` in "+repo.String()+". What is valid applies meanwhile.")
	}
}
