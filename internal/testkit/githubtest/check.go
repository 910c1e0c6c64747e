package githubtest

import (
	"encoding/json"
	"net/http"
	"slices"
)

const maxAnnotations = 50 // in one request

// CheckRun is a check run of the App's, in GitHub's JSON.
type CheckRun struct {
	ID         int64  `json:"id"`
	Name       string `json:"name"`
	HeadSHA    string `json:"head_sha"`
	ExternalID string `json:"external_id"`
	Status     string `json:"status"`
	Conclusion string `json:"conclusion"`
	Output     struct {
		Title       string       `json:"title"`
		Summary     string       `json:"summary"`
		Annotations []Annotation `json:"annotations,omitempty"`
	} `json:"output"`
}

// Annotation marks lines of a check run's commit.
type Annotation struct {
	Path      string `json:"path"`
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Level     string `json:"annotation_level"`
	Title     string `json:"title"`
	Message   string `json:"message"`
}

func (a Annotation) incomplete() bool {
	return a.Path == "" || a.Message == "" || a.StartLine < 1 || a.EndLine < a.StartLine || !slices.Contains([]string{"notice", "warning", "failure"}, a.Level)
}

// CheckRuns returns those of the newest head, oldest first.
func (p *Pull) CheckRuns() []CheckRun {
	defer p.hub.lock()()
	return p.Repo.checkRunsOf(p.now.head.sha)
}

func (r *Repo) checkRunsOf(commit string) []CheckRun {
	return slices.DeleteFunc(slices.Clone(r.checkRuns), func(run CheckRun) bool { return run.HeadSHA != commit })
}

// Rerun presses a check run's "Re-run". As for a fork, the event names no pull request.
func (p *Pull) Rerun(run CheckRun, sender string) *Delivery {
	defer p.hub.lock()()
	return p.Repo.event("check_run", sender, payload{Action: "rerequested", CheckRun: &run})
}

func (h *Hub) createCheckRun(c *call) answer {
	run := CheckRun{ID: h.nextID()}
	switch out := &run.Output; {
	case json.Unmarshal(c.body, &run) != nil:
		return badJSON()
	case run.Name == "" || c.repo.commits[run.HeadSHA] == nil, run.Status == "completed" && run.Conclusion == "",
		out.Title == "" || out.Summary == "" || len(out.Summary) >= maxCommentBytes,
		len(out.Annotations) > maxAnnotations || slices.ContainsFunc(out.Annotations, Annotation.incomplete):
		return refusal(http.StatusUnprocessableEntity, "Validation Failed")
	}
	c.repo.checkRuns = append(c.repo.checkRuns, run)
	return reply(http.StatusCreated, run)
}

func (h *Hub) listCheckRuns(c *call) answer {
	runs := slices.DeleteFunc(c.repo.checkRunsOf(c.args[0]), func(run CheckRun) bool { return run.Name != c.URL.Query().Get("check_name") })
	slices.Reverse(runs)
	page, link := pageOf(h, c, runs)
	return linked(struct {
		Total int        `json:"total_count"`
		Runs  []CheckRun `json:"check_runs"`
	}{len(runs), page}, link)
}
