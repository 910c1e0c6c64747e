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

// isAddress tells a web address from a revision or a file. No branch's name can hold "://".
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
	switch {
	case err != nil:
		return nil, refusal(address, access, err)
	case len(s.Change.Files) == 0 && s.Change.Unlisted > 0:
		return nil, errors.New("GitHub would not list the files of " + title + ": fetch its branch, and run this in the clone")
	case s.inconsistent:
		warn(cmd, title+" changed while it was read, or GitHub left files out: run this again")
	}
	s.Title = title
	return s, nil
}

// refusal names what could not be read, with advice if a token would help.
func refusal(address pull.Address, access pull.Access, err error) error {
	err = fmt.Errorf("%s#%d at %s: %w", address.Repo, address.Number, access.APIURL, err)
	switch cause := github.CauseOf(err); {
	case cause == github.NotFound, cause == github.Unauthorized, cause == github.Forbidden, cause == github.RateLimited && access.Token == "":
		return fmt.Errorf("%w\n%s", err, access.Advice)
	}
	return err
}

// readIssue returns an issue as a ticket: its title on line 1, and its body from line 3.
func readIssue(cmd *cobra.Command, text string) (string, error) {
	address, err := pull.ParseIssue(text)
	if err != nil {
		return "", badUsage(err)
	}
	client, access, err := clientFor(address)
	if err != nil {
		return "", err
	}
	issue, err := client.Issue(cmd.Context(), address.Repo, address.Number)
	if err != nil {
		return "", refusal(address, access, err)
	}
	return "# " + issue.Title + "\n\n" + issue.Body, nil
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
