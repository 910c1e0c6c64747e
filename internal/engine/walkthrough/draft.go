package walkthrough

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

// MaxWhole is the most files that a draft wants whole, and MaxWholeBytes the largest that is worth reading.
const (
	MaxWhole      = 12
	MaxWholeBytes = 1 << 20
)

// Draft is a walkthrough that may still want some files whole. It is not safe for concurrent use.
type Draft struct {
	input   Input
	subject *match.Subject
	// The search has a query for each of rules, and then one for each choice of each of gaps.
	search *match.Search
	rules  []*rules.Rule
	gaps   []match.OpenGap
}

// Prepare finds the candidates in a change.
func Prepare(input Input) *Draft {
	d := &Draft{input: input, subject: match.NewSubject(input.Change, input.Rules.Ignore, input.Attributes)}
	queries := make([]match.Query, 0, len(input.Rules.Rules))
	for i, rule := range input.Rules.Rules {
		if !slices.Contains(input.Dismissed, rule.ID) {
			d.rules, queries = append(d.rules, rule), append(queries, ruleQuery(rule, input.Rules.Cases()[i]))
		}
	}
	for _, open := range match.Gaps(input.Ticket, input.Rules.Gaps) {
		if !slices.Contains(input.Dismissed, open.Gap.ID) {
			d.gaps, queries = append(d.gaps, open), append(queries, choiceQueries(open.Gap)...)
		}
	}
	d.search = d.subject.Search(queries)
	return d
}

func ruleQuery(rule *rules.Rule, cases []rules.Case) match.Query {
	return match.Query{Cases: cases, BuiltIn: rule.Origin.BuiltIn, OffUnder: rule.OffUnder}
}

// Wants lists the paths whose new content would sharpen the result, most useful first.
func (d *Draft) Wants() []string {
	paths := d.search.Wants()
	return paths[:min(len(paths), MaxWhole)]
}

// Finish builds the walkthrough. whole maps paths to their new content, and may lack any.
func (d *Draft) Finish(whole map[string]string) Walkthrough {
	w := Walkthrough{Files: d.files(), Changes: []Change{}, Unread: []Unread{}, Unchecked: []string{}, Closing: []string{}, Warnings: []string{}}
	var spoken []Question
	for _, q := range d.questions(d.search.Results(whole)) {
		if d.speaks(q.mode) {
			spoken = append(spoken, q)
		} else {
			w.Observed = append(w.Observed, q)
		}
	}
	w.Questions, w.Cut = withinBudget(choose(spoken), d.input.Rules.MaxQuestions)
	w.Observed, w.Omitted = choose(w.Observed), len(w.Cut)
	if len(w.Questions) > 0 {
		w.Closing = append(w.Closing, d.input.Rules.Closing...)
	}
	w.Starts = slices.ContainsFunc(w.Questions, func(q Question) bool { return q.passes(d.input.Rules.Threshold) })
	w.Topic = topicOf(w.Questions)
	w.Reading = readingOrder(d.subject.Files, w.Questions)
	w.Focus = focusOf(d.subject.Files, w.Questions)
	return w
}

func (d *Draft) questions(results []match.Result) []Question {
	var questions []Question
	for i, rule := range d.rules {
		if len(results[i].Hits) > 0 {
			questions = append(questions, ruleQuestion(rule, results[i]))
		}
	}
	results = results[len(d.rules):]
	for _, open := range d.gaps {
		if choice, made := firstChoice(open.Gap, results); made {
			questions = append(questions, gapQuestion(open, choice))
		}
		results = results[len(open.Gap.Choices):]
	}
	return questions
}

func (d *Draft) speaks(own rules.Mode) bool {
	switch cmp.Or(own, d.input.Mode) {
	case rules.ModeObserve:
		return false
	case rules.ModeRequest:
		return d.input.Requested
	default:
		return true
	}
}

func (d *Draft) files() []File {
	files := make([]File, len(d.input.Change.Files))
	for i, f := range d.input.Change.Files {
		files[i] = File{f.Path, f.OldPath, f.Status, f.Additions, f.Deletions}
	}
	return files
}
