package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/input/pull"
)

// isAddress tells a pull request's address from a revision. No branch's name can hold "://".
func isAddress(base string) bool {
	return strings.Contains(base, "://") || strings.HasPrefix(strings.ToLower(base), "github.com/")
}

func clientFor(address pull.Address) (*github.Client, pull.Access, error) {
	access := address.Access(os.Getenv(variableOf("github-api-url")), os.Getenv)
	client, err := github.NewClient(github.Options{APIURL: access.APIURL, CAFile: os.Getenv(variableOf("ca-file"))}, access.Token)
	return client, access, err
}

// pullSource reads a pull request through GitHub's API, with the rules that the App would find for it.
func pullSource(cmd *cobra.Command, text string) (*source, error) {
	address, err := pull.ParseAddress(text)
	if err != nil {
		return nil, badUsage(err)
	}
	client, access, err := clientFor(address)
	if err != nil {
		return nil, err
	}
	title := fmt.Sprintf("%s#%d", address.Repo, address.Number)
	s, err := readPull(cmd, client, address)
	switch cause := github.CauseOf(err); {
	case cause == github.NotFound, cause == github.Unauthorized, cause == github.Forbidden, cause == github.RateLimited && access.Token == "":
		return nil, fmt.Errorf("%s at %s: %w\n%s", title, access.APIURL, err, access.Advice)
	case err != nil:
		return nil, fmt.Errorf("%s at %s: %w", title, access.APIURL, err)
	case len(s.Change.Files) == 0 && s.Change.Unlisted > 0:
		return nil, errors.New("GitHub would not list the files of " + title + ": fetch its branch, and run this in the clone")
	case s.inconsistent:
		warn(cmd, title+" changed while it was read, or GitHub left files out: run this again")
	}
	s.Title = title
	return s, nil
}

func readPull(cmd *cobra.Command, client *github.Client, address pull.Address) (*source, error) {
	ctx, reader := cmd.Context(), pull.New(os.Getenv(variableOf("owner-repository")))
	p, err := client.Pull(ctx, address.Repo, address.Number)
	if err != nil {
		return nil, err
	}
	content, err := reader.Read(ctx, client, p, true)
	if err != nil {
		return nil, err
	}
	files, err := reader.Layers(ctx, client, p, true)
	return &source{Source: &local.Source{Input: content.Input, Commit: p.HeadSHA}, pullURL: p.HTMLURL, files: files, inconsistent: !content.Consistent()}, err
}
