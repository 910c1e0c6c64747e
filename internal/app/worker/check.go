package worker

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// CheckName is the name of the check run.
const CheckName = "pr-walkthrough"

// renderCheck works out the check run that goes with the comment. Observing, the App leaves no trace, so there is none.
func (r *run) renderCheck(ctx context.Context, p plan, state comment.State) {
	unasked := p.silence != ""
	r.checkDue = (!unasked || !r.mute(p.mode)) && r.Client.MayWriteChecks(ctx)
	if unasked && p.judged && p.mode == rules.ModeRequest {
		p.page.Skipped = "the mode here is `request`; `/walkthrough` asks for the questions"
	}
	if r.checkDue || r.AlwaysRenderCheck {
		r.result.Check = comment.RenderCheck(p.page, state)
	}
}

// putCheck makes the head's latest check run the one that is due. Its external id stands for all that it says.
func (r *run) putCheck(ctx context.Context) error {
	if !r.checkDue {
		r.stored.Rerun = false
		return nil
	}
	check := r.result.Check
	run := github.CheckRun{Name: CheckName, HeadSHA: r.pull.HeadSHA, Success: check.Clear, Title: check.Title, Summary: check.Summary}
	for _, a := range check.Annotations {
		run.Annotations = append(run.Annotations, github.Annotation(a))
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%#v", run))
	run.ExternalID = fmt.Sprintf("%s%x", event.CheckPrefix(r.Number), digest[:12])

	latest, err := r.latestCheck(ctx)
	r.stored.Check = ""
	if err == nil && (latest != run.ExternalID || r.stored.Rerun) {
		err = r.write(ctx, Check, func(ctx context.Context) error { return r.Client.CreateCheckRun(ctx, r.pull.Repo, run) })
	}
	switch {
	case github.CauseOf(err) == github.Forbidden: // the owner has taken the permission back
		r.Client.RenewToken(ctx)
		return nil
	case err == nil:
		r.stored.Check, r.stored.Rerun = run.ExternalID, false
	}
	return err
}

// latestCheck returns the external id of this pull request's last run. It asks GitHub only if that is in doubt.
func (r *run) latestCheck(ctx context.Context) (string, error) {
	if r.stored.Check != "" && !r.WriteMayHaveLanded {
		return r.stored.Check, nil
	}
	ids, err := r.Client.CheckRunIDs(ctx, r.pull.Repo, r.pull.HeadSHA, CheckName)
	for _, id := range slices.Backward(ids) {
		if strings.HasPrefix(id, event.CheckPrefix(r.Number)) {
			return id, nil
		}
	}
	return "", err
}
