package agent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/report"
)

// hookTime is less than the 30 seconds that Copilot gives a hook.
const hookTime = 25 * time.Second

// Hook walks through the branch and the work on disk. The reply is nil if there is no question that this session has yet to hear.
func (w Workspace) Hook(ctx context.Context, event Event) (reply *Reply, warnings []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, hookTime)
	defer cancel()
	repo, err := git.OpenIfRepository(ctx, w.Dir)
	if repo == nil {
		return nil, nil, err
	}
	work, err := w.read(ctx, repo, local.Request{Base: w.Base, End: local.Worktree})
	if err != nil {
		return nil, nil, err
	}
	defer work.Close()
	work.SkipOnRequest = true
	result, err := walkthrough.Run(ctx, work.Input)
	if err != nil {
		return nil, work.warnings, err
	}
	warnings = slices.Concat(work.warnings, result.Warnings, report.UnreadWarnings(result.Unread))
	asked, err := recall(repo, event.session())
	if err != nil {
		return nil, warnings, err
	}
	questions, err := work.unheard(ctx, &result, asked, event.tellsOfLoops())
	if err != nil || len(questions) == 0 {
		return nil, warnings, err
	}
	// What can't be noted is not asked, or it would be asked at every stop.
	if err := asked.note(questions); err != nil {
		return nil, warnings, fmt.Errorf("noting what was asked: %w", err)
	}
	return event.reply(message(questions)), warnings, nil
}

// unheard returns the open questions that were not asked yet. With again, a rule that has asked may ask about other lines.
// Without it no edit of the agent's can bring a question back, so it can't be held in a loop.
func (w *work) unheard(ctx context.Context, result *walkthrough.Walkthrough, asked *memory, again bool) ([]walkthrough.Question, error) {
	heard := func(q walkthrough.Question) bool {
		before, known := asked.places[q.Rule]
		return known && (!again || !slices.ContainsFunc(q.Places, func(place string) bool { return !slices.Contains(before, place) }))
	}
	questions := slices.DeleteFunc(w.open(result), heard)
	input := w.Input
	input.Dismissed = map[string]walkthrough.Dismissal{}
	for _, q := range questions {
		if before := asked.places[q.Rule]; len(before) > 0 {
			input.Dismissed[q.Rule] = walkthrough.Dismissal{Places: before}
		}
	}
	if len(input.Dismissed) == 0 {
		return questions, nil
	}
	// A question is worded for its first place, which must be a new one.
	narrowed, err := walkthrough.Run(ctx, input)
	return slices.DeleteFunc(w.open(&narrowed), heard), err
}
