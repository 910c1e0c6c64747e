// Package rules reads, validates and layers rules files.
//
// ParseLayer turns a rules.yaml and the files of its folder into a Layer and its problems. Combine stacks layers into the Set that the engine runs.
package rules

// Part is a part of the story that an author should be able to tell.
type Part string

// The parts of the story.
const (
	Context  Part = "context"
	Decision Part = "decision"
	Safety   Part = "safety"
	Outcome  Part = "outcome"
)

// Mode says when the App speaks. The empty Mode inherits.
type Mode string

// The modes.
const (
	ModeComment Mode = "comment"
	ModeRequest Mode = "request"
	ModeObserve Mode = "observe"
)

// DefaultWeight is the weight of a rule that states none. Weights run from 1 to 100.
const DefaultWeight = 50

// Rule is one question and the conditions that raise it.
//
// Its texts are templates: ${name} stands for a capture and ${name|words} gives words to use when it is empty.
type Rule struct {
	ID   string `yaml:"id"`
	Part Part   `yaml:"part,omitempty"`
	// Topic says in a few words what the question is about, for the comment's first line.
	Topic string `yaml:"topic,omitempty"`
	// Failure names the kind of failure at stake. It is a row in the table of compare.
	Failure string `yaml:"failure,omitempty"`
	// Replaces lists rules that say less on the same change, and are dropped when this one fires.
	Replaces []string `yaml:"replaces,omitempty"`
	// Answer says what a good answer contains.
	Answer string `yaml:"answer,omitempty"`
	// FollowUp is a harder question for drill.
	FollowUp string `yaml:"follow_up,omitempty"`
	// Trigger is the input or timing that would bring the failure about.
	Trigger string `yaml:"trigger,omitempty"`
	// Invariant is what must stay true, for the focus of a large change.
	Invariant string `yaml:"invariant,omitempty"`
	// Link is the https address of the team's guide.
	Link string `yaml:"link,omitempty"`
	// Minor marks a question that matches most changes, and by default starts no comment alone.
	Minor bool `yaml:"minor,omitempty"`
	// Enabled is false for a rule that is shipped switched off.
	Enabled *bool `yaml:"enabled,omitempty"`
	Mode    Mode  `yaml:"mode,omitempty"`

	// Locked keeps a rule of the owner's out of every repository's reach.
	Locked bool `yaml:"locked,omitempty"`

	Case `yaml:",inline"`
	// Any lists alternatives. Each adds to the rule's own conditions, and one is enough.
	Any []Case `yaml:"any,omitempty"`

	Examples   []Example `yaml:"examples,omitempty"`
	NearMisses []Example `yaml:"near_misses,omitempty"`

	// Origin is where the rule was written.
	Origin Origin `yaml:"-"`
	// OffUnder holds the files on which the rule is switched off.
	OffUnder PathSet `yaml:"-"`
	// Local holds the overrides that count only for some paths.
	Local []LocalOverride `yaml:"-"`
}

// Origin is a place in a layer.
type Origin struct {
	Layer   string
	File    string
	BuiltIn bool
	Line    int
}

// Example is a small change that a rule must, or must not, fire on.
type Example struct {
	Path string `yaml:"path,omitempty"`
	// Code is the text of a new file. An example that is a plain string is its Code.
	Code string `yaml:"code,omitempty"`
	// Diff is the text of a changed file, each line after a +, a - or a space.
	Diff        string `yaml:"diff,omitempty"`
	Title       string `yaml:"title,omitempty"`
	Description string `yaml:"description,omitempty"`
	// Also lists the other files of the change.
	Also []Example `yaml:"also,omitempty"`
	// Line is where the example stands in its rules file.
	Line int `yaml:"-"`
}

// Cases returns each way in which the rule can fire.
func (r *Rule) Cases() []Case { return r.Expand(r.Any) }
