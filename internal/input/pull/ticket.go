package pull

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/input/github"
)

// MaxIssues is the most linked issues that are read for one pull request.
const MaxIssues = 3

// ticket returns the description, followed by the issues that it closes. One that the App can't see is left out.
func ticket(ctx context.Context, client *github.Client, pull github.Pull) (string, error) {
	parts := []string{pull.Body}
	for _, number := range closedIssues(pull) {
		issue, err := client.Issue(ctx, pull.Repo, number)
		if cause := github.CauseOf(err); cause == github.NotFound || cause == github.Forbidden {
			continue
		}
		if err != nil {
			return "", err
		}
		parts = append(parts, issue.Title, issue.Body)
	}
	return strings.Join(parts, "\n\n"), nil
}

// closing matches a keyword and its issue. It also matches code and HTML comments, so as to pass over them:
// templates hold examples there.
var closing = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?is)<!--.*?(?:-->|$)|```.*?(?:```|$)|`[^`\n]*`|" +
		`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+/[\w.-]+)?#|gh-|(https?://\S+?)/issues/)(\d{1,9})\b`)
})

// closedIssues lists the issues of its own repository that a pull request closes by keyword.
// As on GitHub, keywords count only if the base is the default branch.
func closedIssues(pull github.Pull) []int {
	if pull.Base != pull.DefaultBranch {
		return nil
	}
	home := strings.TrimSuffix(pull.HTMLURL, "/pull/"+strconv.Itoa(pull.Number))
	var numbers []int
	for _, m := range closing().FindAllStringSubmatch(pull.Body, -1) {
		repo, address := m[1], m[2]
		number, _ := strconv.Atoi(m[3]) // 0 for code and comments
		elsewhere := repo != "" && !strings.EqualFold(repo, pull.Repo.String()) || address != "" && !strings.EqualFold(address, home)
		if number > 0 && number != pull.Number && !elsewhere && !slices.Contains(numbers, number) && len(numbers) < MaxIssues {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
