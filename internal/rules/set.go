package rules

// Threshold says which questions are enough to start a comment.
type Threshold string

// The thresholds.
const (
	// ThresholdAny lets any question start a comment.
	ThresholdAny Threshold = "any"
	// ThresholdNormal wants a question whose rule is not minor.
	ThresholdNormal Threshold = "normal"
	// ThresholdLines wants a line question or a team's own rule.
	ThresholdLines Threshold = "lines"
)

// Set is the rules and settings in force, after layering. It is not changed once made.
type Set struct {
	// Layers names the layers that applied, the built-in one first.
	Layers       []string
	MaxQuestions int
	Threshold    Threshold
	// Mode is empty if no layer sets it.
	Mode    Mode
	Closing []string
	Ignore  Globs
	// Rules are those in force. Off are those that are switched off everywhere.
	Rules    []*Rule
	Off      []*Rule
	Gaps     []*Gap
	Controls []*Control
}
