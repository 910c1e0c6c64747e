package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

const (
	// mostOwners is how many owners' rules are read, at about three requests each.
	mostOwners = 50
	// mostRepositories is how many repositories of an owner have their rules read, at one request each and one for each file.
	mostRepositories = 500
)

// checkRules reads the owner's rules, and then each repository's on top of them.
func (a app) checkRules(ctx context.Context, reader *pull.Reader, in github.Installation) {
	c, client := a.check("owner's rules"), a.Installation(in.ID)
	shared := reader.OwnerRepository(in.Account.Login)
	var owner config.Files
	seen, err := client.Sees(ctx, shared)
	if seen {
		owner, err = reader.Files(ctx, client, shared)
	}
	switch {
	case github.CauseOf(err) == github.Forbidden:
		c.fail(err.Error(), "Give the App contents: read, and accept that at "+in.HTMLURL)
		return
	case err != nil:
		c.unanswered(err)
		return
	case !seen && (in.Selection != "all" || a.config.OwnerRepository != ""):
		c.warn("the App can't see "+shared.String()+", so no shared rules apply", "If that repository exists, add it to the installation at "+in.HTMLURL)
	case len(owner.Sources) == 0:
		c.ok(shared.Owner + " has none")
	default:
		if mistakes := describeMistakes(reader.Loader().Load(config.Layers{Owner: owner}).Problems, shared); mistakes != "" {
			c.warn(mistakes, checkAdvice(shared))
		} else {
			c.ok(owner.Name() + " is valid")
		}
	}
	a.repositoryRules(ctx, reader, client, shared, owner)
}

func (a app) repositoryRules(ctx context.Context, reader *pull.Reader, client *github.Client, shared github.Repo, owner config.Files) {
	c := a.check("teams' rules")
	repos, total, err := client.Repositories(ctx, mostRepositories)
	repos = slices.DeleteFunc(repos, func(r github.Repo) bool { return strings.EqualFold(r.Name, shared.Name) })
	found := make([]config.Files, len(repos))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for i, repo := range repos {
		group.Go(func() (err error) {
			found[i], err = reader.Files(ctx, client, repo)
			return err
		})
	}
	if err := cmp.Or(err, group.Wait()); err != nil {
		c.unanswered(err)
		return
	}
	valid := 0
	for i, repo := range repos {
		if len(found[i].Sources) == 0 {
			continue
		}
		loaded := reader.Loader().Load(config.Layers{Owner: owner, Own: found[i], Target: rules.Target{Repository: repo.Name}})
		if mistakes := describeMistakes(loaded.Problems, repo); mistakes != "" {
			c.warn(mistakes, checkAdvice(repo))
		} else {
			valid++
		}
	}
	if valid > 0 {
		c.ok(fmt.Sprintf("valid on the default branch in %d of %s's repositories", valid, shared.Owner))
	}
	if total > mostRepositories {
		c.report(Skipped, fmt.Sprintf("only the first %d of %s's are checked", mostRepositories, shared.Owner), "")
	}
}

// describeMistakes is empty if a repository's files have none.
func describeMistakes(problems []rules.Problem, repo github.Repo) string {
	mistakes := slices.DeleteFunc(slices.Clone(problems), func(p rules.Problem) bool { return p.Warning || !strings.HasPrefix(p.File, repo.String()+"/") })
	if len(mistakes) == 0 {
		return ""
	}
	var lost []string
	for _, p := range mistakes {
		if p.Lost != nil && p.Lost.ID != "" && !slices.Contains(lost, p.Lost.ID) {
			lost = append(lost, p.Lost.ID)
		}
	}
	text := plaintext.Count(len(mistakes), "mistake") + ", first " + mistakes[0].String()
	if len(lost) > 0 {
		text += "; not asked: " + plaintext.Clip(strings.Join(lost, ", "), 200)
	}
	return text
}

func checkAdvice(repo github.Repo) string {
	return "Run `pr-walkthrough rules check` in " + repo.String() + ". What is valid applies meanwhile."
}
