package replay

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// A rule fires too often above this share of the changes, once it has fired often enough for a share to mean something.
const (
	tooOftenShare = 0.15
	tooOftenCount = 3
)

// Summary is what a set of rules would have asked.
type Summary struct {
	// Changes counts those that were judged: neither skipped nor unread.
	Changes int      `json:"changes"`
	Skipped int      `json:"skipped"`
	Unread  []Unread `json:"unread"`
	// Comments counts the changes whose questions would start a comment.
	Comments  int `json:"comments"`
	Questions int `json:"questions"`
	// Rules holds every rule in force: the team's own first, and then by rate.
	Rules []Rate `json:"rules"`
	// Repositories is set where several were replayed.
	Repositories []Repository `json:"repositories,omitempty"`
}

// Repository is the totals of one of several.
type Repository struct {
	Name      string `json:"name"`
	Changes   int    `json:"changes"`
	Comments  int    `json:"comments"`
	Questions int    `json:"questions"`
}

// Unread is a commit that could not be replayed.
type Unread struct {
	Commit string `json:"commit"`
	Reason string `json:"reason"`
}

// Rate is how often one rule fired.
type Rate struct {
	Rule    string `json:"rule"`
	BuiltIn bool   `json:"built_in"`
	Fired   int    `json:"fired"`
	// Shown counts the times that its question was among those of the comment.
	Shown    int      `json:"shown"`
	Share    float64  `json:"share"`
	TooOften bool     `json:"too_often"`
	Samples  []Sample `json:"samples"`

	// silence says why a comment leaves the rule out. It is empty for a rule that speaks unasked.
	silence string
}

// Sample is one question that a rule raised.
type Sample struct {
	Repository string               `json:"repository,omitempty"`
	Commit     string               `json:"commit"`
	Title      string               `json:"title"`
	Rule       string               `json:"rule"`
	Question   string               `json:"question"`
	Evidence   walkthrough.Evidence `json:"evidence"`
}

// Summarise adds up the outcomes of one set, and keeps the newest samples of each rule.
func Summarise(set *rules.Set, outcomes []Outcome, samples int) Summary {
	s := Summary{Unread: []Unread{}, Rules: make([]Rate, len(set.Rules))}
	rates := make(map[string]*Rate, len(set.Rules))
	for i, r := range set.Rules {
		s.Rules[i] = Rate{Rule: r.ID, BuiltIn: r.Origin.BuiltIn, Samples: []Sample{}, silence: silenceOf(r)}
		rates[r.ID] = &s.Rules[i]
	}
	for _, o := range outcomes {
		switch {
		case o.Err != nil:
			s.Unread = append(s.Unread, Unread{o.Commit.ID, o.Err.Error()})
		case o.Skipped:
			s.Skipped++
		default:
			s.add(&o, rates, samples)
		}
	}
	for _, r := range set.Rules {
		rate := rates[r.ID]
		rate.Share = float64(rate.Fired) / float64(max(s.Changes, 1))
		rate.TooOften = rate.Share > tooOftenShare && rate.Fired >= tooOftenCount && !meantToBeBroad(r)
	}
	slices.SortStableFunc(s.Rules, func(a, b Rate) int {
		return cmp.Or(count(a.BuiltIn)-count(b.BuiltIn), cmp.Compare(b.Fired, a.Fired), cmp.Compare(a.Rule, b.Rule))
	})
	return s
}

func (s *Summary) add(o *Outcome, rates map[string]*Rate, samples int) {
	s.Changes, s.Comments, s.Questions = s.Changes+1, s.Comments+count(o.Comments), s.Questions+len(o.Shown)
	if name := o.Commit.Repository; name != "" {
		if len(s.Repositories) == 0 || s.Repositories[len(s.Repositories)-1].Name != name {
			s.Repositories = append(s.Repositories, Repository{Name: name})
		}
		r := &s.Repositories[len(s.Repositories)-1]
		r.Changes, r.Comments, r.Questions = r.Changes+1, r.Comments+count(o.Comments), r.Questions+len(o.Shown)
	}
	for id, sample := range o.Fired {
		rate := rates[id]
		if rate == nil {
			continue // a gap, which is no rule
		}
		if rate.Fired++; len(rate.Samples) < samples {
			rate.Samples = append(rate.Samples, sample)
		}
		rate.Shown += count(slices.Contains(o.Shown, id))
	}
}

// meantToBeBroad is true of a minor rule, which starts no comment, and of the built-in questions about whole areas.
func meantToBeBroad(r *rules.Rule) bool {
	return r.Minor || isArea(r)
}

func isArea(r *rules.Rule) bool {
	return r.Origin.BuiltIn && !slices.ContainsFunc(r.Cases(), func(c rules.Case) bool { return c.HasLine() })
}

func silenceOf(r *rules.Rule) string {
	switch {
	case r.Mode == rules.ModeObserve:
		return "observed"
	case r.Mode == rules.ModeRequest, isArea(r):
		return "on request"
	}
	return ""
}
