// Package drill is a ten-minute rehearsal of one's own change: its prompts, a check of the answers' form,
// and the pull request description that they make.
package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
)

// Field names one answer.
type Field string

// The answers, in the order in which they are asked for.
const (
	Change   Field = "change"
	Rejected Field = "rejected"
	Risk     Field = "risk"
	Control  Field = "control"
	Test     Field = "test"
	Watch    Field = "watch"
	FollowUp Field = "follow_up"
)

// Answers holds what the author has said so far.
type Answers map[Field]string

// Plan is the drill for one change.
type Plan struct {
	// Slice is set when the change is too large for ten minutes. The rounds are then about it alone.
	Slice  *walkthrough.Focus `json:"slice,omitempty"`
	Rounds []Round            `json:"rounds"`
}

// Round is a timed part of the drill.
type Round struct {
	Title   string `json:"title"`
	Minutes int    `json:"minutes"`
	// Notes and Evidence stay in sight during the round.
	Notes    []string               `json:"notes"`
	Evidence []walkthrough.Evidence `json:"evidence"`
	Prompts  []Prompt               `json:"prompts"`
}

// Prompt asks for one answer.
type Prompt struct {
	Field Field  `json:"field"`
	Label string `json:"label"`
	Text  string `json:"question"`
}

const (
	shownFiles = 6
	// anyFollowUp is for a change on which no rule with a follow-up fired.
	anyFollowUp = "This is half rolled out, so that old and new code run together, and traffic is ten times today's. What breaks first?"
)

// NewPlan draws the rounds from a walkthrough.
func NewPlan(w *walkthrough.Walkthrough) Plan {
	questions, files := slices.Concat(w.Questions, w.Cut), w.Files
	if w.Focus != nil {
		questions, files = narrow(w.Focus, questions, files)
	}
	before := Round{"Before and after", 2, describeFiles(files), []walkthrough.Evidence{}, []Prompt{
		{Change, "What changed", "What did the code do before, and what does it do now?"},
		{Rejected, "The rejected option", "Which other option did you reject, and why?"},
	}}
	risk := Round{"One risk", 2, []string{}, []walkthrough.Evidence{}, []Prompt{
		{Risk, "What could go wrong", "Which one failure worries you most, with which input or timing, and for whom?"},
	}}
	control := Round{"The control", 3, []string{}, []walkthrough.Evidence{}, []Prompt{
		{Control, "What stops it", "What contains that risk? Name the check, key, lock or limit."},
		{Test, "The test", "Which test fails if that control is taken out?"},
		{Watch, "What to watch", "What will you watch after rollout, and what would show that this failed?"},
	}}
	last := Round{"The follow-up", 3, []string{}, []walkthrough.Evidence{}, []Prompt{{FollowUp, "Follow-up", anyFollowUp}}}
	if len(questions) == 0 {
		risk.Notes = append([]string{"No rule fired, so the risk is yours to find."}, before.Notes...)
	} else {
		top := questions[0]
		risk.Notes, risk.Evidence = []string{strings.TrimSpace(top.Fact + " A reviewer would ask: " + top.Text)}, top.Evidence[:1]
		control.Evidence = risk.Evidence
	}
	before.Notes = append(before.Notes, describeChanges(w.Changes)...)
	if len(w.Reading) > 0 && w.Focus == nil {
		control.Notes = []string{"A reviewer would read first: `" + strings.Join(w.Reading[:min(len(w.Reading), 3)], "`, `") + "`"}
	}
	if i := slices.IndexFunc(questions, func(q walkthrough.Question) bool { return q.FollowUp != "" }); i >= 0 {
		last.Prompts[0].Text, last.Evidence = questions[i].FollowUp, questions[i].Evidence[:1]
		last.Notes = []string{"From the rule `" + questions[i].Rule + "`."}
	}
	return Plan{w.Focus, []Round{before, risk, control, last}}
}

// describeChanges says what the change does to the system's outside.
func describeChanges(changes []walkthrough.Change) []string {
	var notes []string
	for _, c := range changes[:min(len(changes), shownFiles)] {
		notes = append(notes, fmt.Sprintf("The %s `%s` is %s.", c.Kind, strings.ReplaceAll(c.Name, "`", "'"), c.Change))
	}
	if rest := len(changes) - shownFiles; rest > 0 {
		notes = append(notes, fmt.Sprintf("And %d more such changes.", rest))
	}
	return notes
}

func narrow(focus *walkthrough.Focus, questions []walkthrough.Question, files []walkthrough.File) ([]walkthrough.Question, []walkthrough.File) {
	inside := map[string]bool{}
	for _, path := range focus.Paths {
		inside[path] = true
	}
	var kept []walkthrough.Question
	for _, q := range questions {
		if q.Evidence = slices.DeleteFunc(slices.Clone(q.Evidence), func(e walkthrough.Evidence) bool { return !inside[e.Path] }); len(q.Evidence) > 0 {
			kept = append(kept, q)
		}
	}
	return kept, slices.DeleteFunc(slices.Clone(files), func(f walkthrough.File) bool { return !inside[f.Path] })
}

// describeFiles lists the files that changed most.
func describeFiles(files []walkthrough.File) []string {
	files = slices.SortedStableFunc(slices.Values(files), func(a, b walkthrough.File) int {
		return cmp.Compare(b.Additions+b.Deletions, a.Additions+a.Deletions)
	})
	notes := []string{}
	for _, f := range files[:min(len(files), shownFiles)] {
		notes = append(notes, fmt.Sprintf("%s `%s` +%d -%d", f.Status, strings.ReplaceAll(f.Path, "`", "'"), f.Additions, f.Deletions))
	}
	if len(files) > shownFiles {
		notes = append(notes, fmt.Sprintf("and %d more", len(files)-shownFiles))
	}
	return notes
}

// Narrowing says which part of a large change the drill is about. It is empty for any other change.
func (p *Plan) Narrowing() []string {
	if p.Slice == nil {
		return nil
	}
	notes := []string{fmt.Sprintf("This change is too large for ten minutes, so the drill is narrowed to one slice: `%s` (%d of its files).",
		p.Slice.Name, len(p.Slice.Paths))}
	if p.Slice.Invariant != "" {
		notes = append(notes, "At stake: "+p.Slice.Invariant)
	}
	if p.Slice.Test != "" {
		notes = append(notes, "The test that should prove it: `"+p.Slice.Test+"`")
	}
	var next []string
	for _, g := range p.Slice.Next[:min(len(p.Slice.Next), shownFiles)] {
		next = append(next, "`"+g.Name+"`")
	}
	if len(next) > 0 {
		notes = append(notes, "Cover next, with `--slice`: "+strings.Join(next, ", "))
	}
	return notes
}

// FollowUp returns the question of the last round.
func (p *Plan) FollowUp() string { return p.Rounds[len(p.Rounds)-1].Prompts[0].Text }
