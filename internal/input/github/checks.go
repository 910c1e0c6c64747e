package github

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	gogithub "github.com/google/go-github/v62/github"
)

// CheckRun is a completed check run. It can't be made to fail.
type CheckRun struct {
	Name, HeadSHA, ExternalID string
	// Success is false for a neutral one.
	Success        bool
	Title, Summary string
	// Annotations are at most 50.
	Annotations []Annotation
}

// Annotation is a notice on a line of the check run's commit.
type Annotation struct {
	Path           string
	Line           int
	Title, Message string
}

// CreateCheckRun adds a run. One is never updated, because an update can only add to its annotations.
func (c *Client) CreateCheckRun(ctx context.Context, repo Repo, run CheckRun) error {
	conclusion := "neutral"
	if run.Success {
		conclusion = "success"
	}
	output := &gogithub.CheckRunOutput{Title: &run.Title, Summary: &run.Summary}
	for _, a := range run.Annotations {
		output.Annotations = append(output.Annotations, &gogithub.CheckRunAnnotation{
			Path: &a.Path, StartLine: &a.Line, EndLine: &a.Line, AnnotationLevel: new("notice"), Title: &a.Title, Message: &a.Message,
		})
	}
	_, _, err := c.api.Checks.CreateCheckRun(ctx, repo.Owner, repo.Name, gogithub.CreateCheckRunOptions{
		Name: run.Name, HeadSHA: run.HeadSHA, ExternalID: &run.ExternalID, Status: new("completed"), Conclusion: &conclusion, Output: output,
	})
	return failed("creating the check run", err)
}

// CheckRunIDs returns the external ids of up to 100 of a commit's check runs of one name, oldest first.
func (c *Client) CheckRunIDs(ctx context.Context, repo Repo, commit, name string) ([]string, error) {
	type run struct {
		ID         int64
		ExternalID string `json:"external_id"`
	}
	type listing struct {
		Runs []run `json:"check_runs"`
	}
	path := fmt.Sprintf("%s/commits/%s/check-runs?check_name=%s&filter=all&per_page=%d", repo.path(), url.PathEscape(commit), url.QueryEscape(name), pageSize)
	listed, _, err := get[listing](slim[listing](ctx), c, path)
	slices.SortFunc(listed.Runs, func(a, b run) int { return int(a.ID - b.ID) })
	ids := make([]string, len(listed.Runs))
	for i, r := range listed.Runs {
		ids[i] = r.ExternalID
	}
	return ids, failed("listing the check runs", err)
}
