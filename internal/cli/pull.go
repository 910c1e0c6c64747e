package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
)

// isAddress tells a pull request's address from a revision. No branch's name can hold "://".
func isAddress(base string) bool {
	return strings.Contains(base, "://") || strings.HasPrefix(strings.ToLower(base), "github.com/")
}

// pullAddress is a pull request's page on some GitHub.
type pullAddress struct {
	web    *url.URL
	repo   github.Repo
	number int
}

// parsePullAddress also takes the addresses of the page's tabs, comments and diff.
func parsePullAddress(text string) (pullAddress, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	web, err := github.ParseURL(text)
	if err != nil {
		return pullAddress{}, err
	}
	parts := regexp.MustCompile(`(?i)^/(\w[\w-]*)/([\w.-]*[\w-][\w.-]*)/pulls?/([1-9]\d{0,8})(?:$|[/.])`).FindStringSubmatch(web.Path)
	if parts == nil {
		return pullAddress{}, fmt.Errorf("%q is no pull request's address: that has the form https://github.com/OWNER/REPO/pull/N", text)
	}
	number, _ := strconv.Atoi(parts[3]) // nine digits fit
	return pullAddress{web, github.Repo{Owner: parts[1], Name: parts[2]}, number}, nil
}

// access returns the REST root to ask, and whether the user's token may go there.
// Anyone can send a link, so the host in one is trusted only if it is GitHub's or the user has named it.
func (a pullAddress) access() (apiURL string, trusted bool) {
	if set := strings.TrimSpace(os.Getenv(variableOf("github-api-url"))); set != "" {
		return set, true
	}
	apiURL = github.APIURLOf(a.web)
	return apiURL, apiURL == github.DefaultAPIURL || strings.HasSuffix(apiURL, ".ghe.com") || strings.EqualFold(a.web.Host, os.Getenv("GH_HOST"))
}

// pullSource reads a pull request through GitHub's API, with the rules that the App would find for it.
func pullSource(cmd *cobra.Command, text string) (*source, error) {
	address, err := parsePullAddress(text)
	if err != nil {
		return nil, badUsage(err)
	}
	apiURL, trusted := address.access()
	token, advice := "", "to send your token to this host, set GH_HOST="+address.web.Host
	if trusted {
		token = cmp.Or(strings.TrimSpace(os.Getenv("GH_TOKEN")), strings.TrimSpace(os.Getenv("GITHUB_TOKEN")))
		advice = "check the address, and that GH_TOKEN or GITHUB_TOKEN holds a token that may read the repository's contents and pull requests"
	}
	client, err := github.NewClient(github.Options{APIURL: apiURL, CAFile: os.Getenv(variableOf("ca-file"))}, token)
	if err != nil {
		return nil, err
	}
	title := fmt.Sprintf("%s#%d", address.repo, address.number)
	s, err := readPull(cmd, client, address)
	switch cause := github.CauseOf(err); {
	case cause == github.NotFound, cause == github.Unauthorized, cause == github.Forbidden, cause == github.RateLimited && token == "":
		return nil, fmt.Errorf("%s at %s: %w\n%s", title, apiURL, err, advice)
	case err != nil:
		return nil, fmt.Errorf("%s at %s: %w", title, apiURL, err)
	case len(s.Change.Files) == 0 && s.Change.Unlisted > 0:
		return nil, errors.New("GitHub would not list the files of " + title + ": fetch its branch, and run this in the clone")
	case len(s.Change.Files) == 0:
		return nil, fmt.Errorf("%w in %s", errNoChanges, title)
	case s.inconsistent:
		warn(cmd, title+" changed while it was read, or GitHub left files out: run this again")
	}
	s.title = title
	return s, nil
}

func readPull(cmd *cobra.Command, client *github.Client, address pullAddress) (*source, error) {
	ctx, reader := cmd.Context(), pull.New(os.Getenv(variableOf("owner-repository")))
	p, err := client.Pull(ctx, address.repo, address.number)
	if err != nil {
		return nil, err
	}
	content, err := reader.Read(ctx, client, p, true)
	if err != nil {
		return nil, err
	}
	m, err := reader.RulesFiles(ctx, client, p, content.Input.Change)
	if err != nil {
		return nil, err
	}
	files := repositoryFiles{owner: savedLayer(m.Owner), rules: savedLayer(m.Own)}
	if m.Proposed != nil {
		files.proposed = &proposedRules{m.Before, *savedLayer(m.Proposed)}
	}
	return &source{Input: content.Input, head: p.HeadSHA, pullURL: p.HTMLURL, files: files, inconsistent: !content.Consistent()}, nil
}

func savedLayer(file *pull.RulesFile) *layerFile {
	if file == nil {
		return nil
	}
	return &layerFile{name: file.Name, data: file.Data}
}
