// Package walkthrough turns a change and a rule set into ranked questions with evidence.
//
// It knows no network, clock or disk: [Run] reads the repository through the trees of its [Input].
package walkthrough

import (
	"slices"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
)

// Input is all that a walkthrough is made from.
type Input struct {
	Change change.Change
	Rules  *rules.Set
	// Base is the repository where the change starts, and Head where it ends. Both are nil for a bare diff.
	Base, Head repo.Tree
	// Attributes holds the .gitattributes files that count, if these are not Base's: the base branch may have moved on.
	Attributes repo.Tree
	// Unjudged lists the paths that a rule with a mistake would have looked at. They start a comment, which names it.
	Unjudged []string
	// Ticket is the text that the change is held against. It may be empty.
	Ticket string
	// Dismissed says, by rule, what was dismissed on this pull request.
	Dismissed map[string]Dismissal
	// Mode is the mode of rules that state none. Empty means comment, also in folders with a mode of their own.
	Mode rules.Mode
	// Requested is set when someone asked for the walkthrough. It matters only if Mode is request.
	Requested bool
	// SkipOnRequest spares the work of the rules that are only ever asked on request.
	SkipOnRequest bool
	// All lifts the rules' limit on the number of questions.
	All bool
}

// Walkthrough is the result. Its lists are never nil.
//
// In its texts, backticks come in pairs around code; all else is prose. Secrets in them are masked already.
type Walkthrough struct {
	Files []File `json:"files"`
	// Questions are best first, within the budget. Those on request come last, whether or not anyone asked.
	Questions []Question `json:"questions"`
	// Starts reports whether there is reason to start a comment unasked: a question or a change that passes the threshold, or unread source.
	Starts bool `json:"would_comment"`
	// Changes is what the change does to the system's outside, removals first.
	Changes []Change `json:"changes"`
	// Unread names the source that was not read, or not in full.
	Unread []Unread `json:"unread"`
	// Unchecked lists the rules that needed more of the repository than was at hand. They are neither asked nor settled.
	Unchecked []string `json:"unchecked"`
	Closing   []string `json:"closing"`
	Omitted   int      `json:"omitted"`
	Warnings  []string `json:"warnings"`
	// Topic is what the first questions share, such as "duplicate deliveries to `onPaid`". It may be empty.
	Topic string `json:"topic,omitempty"`
	// Reading lists the paths to read first, in order.
	Reading []string `json:"reading_order"`
	// Focus is set for a large change.
	Focus *Focus `json:"focus,omitempty"`
	// Covered holds, by rule, the places that a dismissal took out of its question.
	Covered map[string][]string `json:"-"`
	// Cut holds the questions that Omitted counts.
	Cut []Question `json:"-"`
	// Observed holds the questions of rules whose mode keeps them silent.
	Observed []Question `json:"-"`
}

// Asked returns the questions that are not on request, which are the first of Questions.
func (w *Walkthrough) Asked() []Question {
	if i := slices.IndexFunc(w.Questions, func(q Question) bool { return q.OnRequest }); i >= 0 {
		return w.Questions[:i:i]
	}
	return w.Questions
}

// Change is one thing that the change does to the system's outside.
type Change struct {
	// Kind is endpoint, table, column, job, setting, permission, test, or a team's own.
	Kind string `json:"kind"`
	// Change is added, removed or changed.
	Change string `json:"change"`
	// Name is as the system's users know it, such as users.email.
	Name string `json:"name"`
	// Detail says more in a few words, such as "behind `require_staff`". It may be empty.
	Detail string `json:"detail,omitempty"`
	Path   string `json:"path"`
	Side   Side   `json:"side"`
	Line   int    `json:"line"`
}

// Unread is source that was not read, or not in full. Path is empty for files that were not even listed.
// Reason is a clause, such as "it is larger than 4 MiB".
type Unread struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// File is a changed file.
type File struct {
	Path      string        `json:"path"`
	OldPath   string        `json:"old_path,omitempty"`
	Status    change.Status `json:"status"`
	Additions int           `json:"additions"`
	Deletions int           `json:"deletions"`
}

// Question is what one rule asks of a change. A rule asks at most once.
type Question struct {
	Rule      string     `json:"rule"`
	Part      rules.Part `json:"part"`
	Text      string     `json:"question"`
	FileCount int        `json:"file_count"`
	// OnRequest marks a question that the App asks only when it is asked to.
	OnRequest bool `json:"on_request"`
	// Evidence is best first, and never empty.
	Evidence []Evidence `json:"evidence"`
	// Related points to lines of the head that the change did not touch, but that the question is about.
	Related  []Evidence `json:"related"`
	Fact     string     `json:"fact,omitempty"`
	Answer   string     `json:"answer,omitempty"`
	FollowUp string     `json:"follow_up,omitempty"`
	Trigger  string     `json:"trigger,omitempty"`
	Failure  string     `json:"failure,omitempty"`
	// Link is the https address of the team's guide.
	Link     string `json:"link,omitempty"`
	Function string `json:"function,omitempty"`
	Weight   int    `json:"weight"`
	// Fingerprint is 8 hex digits that stay the same while the rule and its lines do, wherever these move.
	Fingerprint string `json:"fingerprint"`
	// Places stand for the first line of each hit, or else its file, wherever that line moves. They reveal no code.
	Places []string `json:"-"`
	// Merged holds the questions of other rules on the same lines, which this one stands for.
	Merged  []Question `json:"merged,omitempty"`
	BuiltIn bool       `json:"-"`

	topic, invariant string
	minor, locked    bool
	threshold        rules.Threshold
	replaces         []string
	mode             rules.Mode
	files            []*match.File
}

// HasLine reports whether the question is tied to a line, and not just to files.
func (q *Question) HasLine() bool { return q.Evidence[0].Line > 0 }

// Side is a side of the change.
type Side string

// The sides.
const (
	New Side = "new"
	Old Side = "old"
)

// Evidence is a range of lines that starts on a changed line, or a file if Line is 0, or ticket text if Path is empty.
type Evidence struct {
	Path    string `json:"path"`
	Side    Side   `json:"side"`
	Line    int    `json:"line"`
	EndLine int    `json:"end_line"`
	// HeadLine is Line on the new side, and the nearest line of the head on the old. It is 0 where the head has none.
	HeadLine int `json:"-"`
	// Excerpt is at most three short lines, with secrets masked.
	Excerpt string `json:"excerpt"`
	// Unmasked is the lines as they are, for the author's own screen and nothing else. It may be empty.
	Unmasked string `json:"-"`
	// Language names the excerpt's language in lower-case letters. It may be empty.
	Language string `json:"-"`
}

// Focus is the slice of a large change to cover first.
type Focus struct {
	Group
	Invariant string `json:"invariant"`
	// Test is the path of the changed test that should prove the invariant. It is empty if there is none.
	Test string  `json:"test"`
	Next []Group `json:"cover_next"`
}

// Group is a set of related files, named after what they share.
type Group struct {
	Name  string   `json:"name"`
	Paths []string `json:"paths"`
}
