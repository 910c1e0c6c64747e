package walkthrough

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
)

// Run makes the walkthrough of a change. It fails only if a tree does, or ctx ends.
func Run(ctx context.Context, input Input) (Walkthrough, error) {
	r, err := newRun(ctx, input)
	if err != nil {
		return Walkthrough{}, err
	}
	return r.walkthrough(ctx)
}

// run is one walkthrough under way.
type run struct {
	input   Input
	subject *match.Subject
	// There is a query for each of rules, and then those of each of probes.
	queries []match.Query
	rules   []*rules.Rule
	probes  []probe
}

func newRun(ctx context.Context, input Input) (*run, error) {
	if input.Attributes == nil {
		input.Attributes = input.Base
	}
	subject, err := match.NewSubject(ctx, match.Input{
		Change: input.Change, Ignore: input.Rules.Ignore, Forms: input.Rules.Forms(), Base: input.Base, Head: input.Head, Attributes: input.Attributes,
	})
	if err != nil {
		return nil, err
	}
	r := &run{input: input, subject: subject}
	for i, rule := range input.Rules.Rules {
		if input.SkipOnRequest && rule.Mode == rules.ModeRequest && len(rule.Local) == 0 {
			continue
		}
		if !rule.Locked || input.Rules.Locked == nil {
			r.rules, r.queries = append(r.rules, rule), append(r.queries, ruleQuery(rule, input.Rules.Cases()[i]))
		}
	}
	r.probes = probesOf(match.ReadTicket(input.Ticket), input.Rules)
	for _, p := range r.probes {
		r.queries = append(r.queries, p.queries...)
	}
	return r, nil
}

func ruleQuery(rule *rules.Rule, cases []rules.Case) match.Query {
	return match.Query{Cases: cases, BuiltIn: rule.Origin.BuiltIn, OffUnder: rule.OffUnder}
}

func (r *run) walkthrough(ctx context.Context) (Walkthrough, error) {
	results, err := r.subject.Search(ctx, r.queries)
	if err != nil {
		return Walkthrough{}, err
	}
	changes, err := r.subject.Changes(ctx)
	if err != nil {
		return Walkthrough{}, err
	}
	w := Walkthrough{Files: r.files(), Changes: changesOf(changes), Unread: r.unread(), Unchecked: r.unchecked(results), Closing: []string{}, Warnings: []string{}}
	w.Covered = map[string][]string{}
	questions := r.questions(results, w.Covered)
	if r.input.Rules.Locked != nil {
		questions, err = r.withLocked(ctx, &w, questions)
		if err != nil {
			return Walkthrough{}, err
		}
	}
	var spoken []Question
	for _, q := range questions {
		if r.speaks(q.mode) {
			spoken = append(spoken, q)
		} else {
			w.Observed = append(w.Observed, q)
		}
	}
	w.Questions = choose(spoken)
	w.Starts = r.starts(&w)
	if !r.input.All {
		w.Questions, w.Cut = withinBudget(w.Questions, r.input.Rules.MaxQuestions)
	}
	w.Observed, w.Omitted = choose(w.Observed), len(w.Cut)
	if len(w.Questions) > 0 {
		w.Closing = append(w.Closing, r.input.Rules.Closing...)
	}
	w.Topic = topicOf(w.Questions)
	w.Reading = readingOrder(r.subject.Files, w.Questions)
	w.Focus = focusOf(r.subject.Files, w.Changes, w.Questions)
	return w, nil
}

func (r *run) starts(w *Walkthrough) bool {
	speaksOf := func(path string) bool {
		speaks, _ := r.unprompted(path)
		return speaks
	}
	return slices.ContainsFunc(w.Questions, func(q Question) bool { return q.startsComment() }) ||
		slices.ContainsFunc(w.Unread, func(u Unread) bool { return speaksOf(u.Path) }) ||
		slices.ContainsFunc(r.input.Unjudged, func(path string) bool { return speaksOf(path) && !r.input.Rules.Ignore.Match(path) }) ||
		slices.ContainsFunc(w.Changes, func(c Change) bool {
			speaks, threshold := r.unprompted(c.Path)
			return speaks && c.startsComment(threshold)
		})
}

func (r *run) unchecked(results []match.Result) []string {
	ids := []string{}
	for i, rule := range r.rules {
		if results[i].Unchecked {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

func (r *run) unread() []Unread {
	unread := []Unread{}
	for _, f := range r.subject.Files {
		if reason := f.Unread(); reason != "" {
			unread = append(unread, Unread{f.Path, reason})
		}
	}
	if n := r.input.Change.Unlisted; n > 0 {
		unread = append(unread, Unread{Reason: plaintext.Count(n, "more file") + " changed, but could not be listed"})
	}
	return unread
}

func (r *run) questions(results []match.Result, covered map[string][]string) []Question {
	var questions []Question
	for i, rule := range r.rules {
		if result := r.undismissed(rule.ID, results[i], covered); len(result.Hits) > 0 {
			questions = append(questions, r.ask(rule, result))
		}
	}
	results = results[len(r.rules):]
	for _, p := range r.probes {
		if q, raised := p.ask(results[:len(p.queries)]); raised && !r.coversGap(q.Rule, covered) {
			r.settle(&q, q.Evidence[0].Path)
			questions = append(questions, q)
		}
		results = results[len(p.queries):]
	}
	return questions
}

// speaks reports whether a rule with this mode of its own, which may be empty, is among the questions.
func (r *run) speaks(own rules.Mode) bool {
	if own == "" && r.input.Mode == rules.ModeRequest {
		return r.input.Requested
	}
	return cmp.Or(own, r.input.Mode) != rules.ModeObserve
}

func (r *run) files() []File {
	files := make([]File, len(r.input.Change.Files))
	for i, f := range r.input.Change.Files {
		files[i] = File{f.Path, f.OldPath, f.Status, f.Additions, f.Deletions}
	}
	return files
}
