// Package drill is a ten-minute rehearsal of one's own change: its prompts, a check of the answers' form,
// and the pull request description that they make.
package drill

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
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

// Unsorted holds the sentences of plain prose that sound like no answer in particular. They stand under Change too.
const Unsorted Field = "unsorted"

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
	shownFiles = 4
	// anyFollowUp is for a change on which no rule with a follow-up fired.
	anyFollowUp = "This is half rolled out, so that old and new code run together, and traffic is ten times today's. What breaks first?"
)

// NewPlan draws the rounds from a change and its walkthrough.
func NewPlan(w *walkthrough.Walkthrough, changed []change.File) Plan {
	questions, facts, files := slices.Concat(w.Questions, w.Cut), w.Changes, byStake(changed)
	if w.Focus != nil {
		outside := func(path string) bool { return !slices.Contains(w.Focus.Paths, path) }
		questions = narrow(questions, outside)
		facts = slices.DeleteFunc(slices.Clone(facts), func(c walkthrough.Change) bool { return outside(c.Path) })
		files = slices.DeleteFunc(files, func(f change.File) bool { return outside(f.Path) })
	}
	from := startOf(questions, facts, files)
	before := Round{"Before and after", 2, append(describeFiles(files), describeChanges(facts)...), largestEdit(files), []Prompt{
		{Change, "What changed", "What did the code do before, and what does it do now?"},
		{Rejected, "The rejected option", "Which other option did you reject, and why?"},
	}}
	risk := Round{"One risk", 2, []string{from.note}, from.lines, []Prompt{
		{Risk, "What could go wrong", "Which one failure worries you most, with which input or timing, and for whom?"},
	}}
	control := Round{"The control", 3, []string{}, from.lines, []Prompt{
		{Control, "What stops it", "What contains that risk? Name the check, key, lock or limit."},
		{Test, "The test", "Which test fails if that control is taken out?"},
		{Watch, "What to watch", "What will you watch after rollout, and what would show that this failed?"},
	}}
	last := Round{"The follow-up", 3, []string{}, from.lines, []Prompt{{FollowUp, "Follow-up", anyFollowUp}}}
	if len(w.Reading) > 0 && w.Focus == nil {
		control.Notes = []string{"A reviewer would read first: `" + strings.Join(w.Reading[:min(len(w.Reading), 3)], "`, `") + "`"}
	}
	// A question that rests on a path alone has a say only about the file that the drill starts from.
	if i := slices.IndexFunc(questions, func(q walkthrough.Question) bool { return q.FollowUp != "" && (q.HasLine() || from.touches(&q)) }); i >= 0 {
		q := &questions[i]
		last.Prompts[0].Text, last.Notes = q.FollowUp, []string{"From the rule `" + q.Rule + "`."}
		if q.HasLine() {
			last.Evidence = linesOf(q, files)
		}
	}
	return Plan{w.Focus, []Round{before, risk, control, last}}
}

// describeChanges says what the change does to the system's outside.
func describeChanges(changes []walkthrough.Change) []string {
	var notes []string
	for _, c := range changes[:min(len(changes), shownFiles)] {
		notes = append(notes, describeChange(c))
	}
	if rest := len(changes) - shownFiles; rest > 0 {
		notes = append(notes, fmt.Sprintf("And %d more such changes.", rest))
	}
	return notes
}

func narrow(questions []walkthrough.Question, outside func(path string) bool) []walkthrough.Question {
	var kept []walkthrough.Question
	for _, q := range questions {
		q.Evidence = slices.DeleteFunc(slices.Clone(q.Evidence), func(e walkthrough.Evidence) bool { return outside(e.Path) })
		if len(q.Evidence) > 0 {
			kept = append(kept, q)
		}
	}
	return kept
}

// describeFiles lists the first files.
func describeFiles(files []change.File) []string {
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
	for _, g := range p.Slice.Next {
		next = append(next, "`"+g.Name+"`")
	}
	if len(next) > 0 {
		notes = append(notes, "Cover next, with `--slice`: "+strings.Join(next, ", "))
	}
	return notes
}

// FollowUp returns the question of the last round.
func (p *Plan) FollowUp() string { return p.Rounds[len(p.Rounds)-1].Prompts[0].Text }
