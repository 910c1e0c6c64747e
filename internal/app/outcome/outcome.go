// Package outcome describes what became of one pull request's questions.
// The worker fills it in, the queue stores it, and stats adds it up.
package outcome

// Pull covers a pull request's whole life so far. It holds no code, path or title.
type Pull struct {
	// URL is the pull request's page, and Author a login. Either may be empty.
	URL    string `json:"url,omitempty"`
	Author string `json:"author,omitempty"`
	// Commented says that it has had a comment at some time.
	Commented bool `json:"commented,omitempty"`
	// Off says that someone has switched the comment off, and nobody on again.
	Off    bool `json:"off,omitempty"`
	Merged bool `json:"merged,omitempty"`
	// Rules are in order of id.
	Rules []Rule `json:"rules,omitempty"`
}

// Rule is what became of one rule's question. Several things can happen to one question.
type Rule struct {
	ID string `json:"id"`
	// Locked says that the owner had locked the rule when it was last raised.
	Locked bool `json:"locked,omitempty"`
	// Asked says that a comment showed it. Observed says that it was raised while its mode kept it silent.
	Asked    bool `json:"asked,omitempty"`
	Observed bool `json:"observed,omitempty"`
	// Answered is by a reply or in the description.
	Answered bool `json:"answered,omitempty"`
	Ticked   bool `json:"ticked,omitempty"`
	// Changed says that a later push changed the lines that raised it, or settled it.
	Changed bool `json:"changed,omitempty"`
	// Dismissed is nil unless someone accepted the question as true and hid it.
	Dismissed *Remark `json:"dismissed,omitempty"`
	// Wrong has one remark for each person who called it a bad question.
	Wrong []Remark `json:"wrong,omitempty"`
}

// Remark is who gave a command, and why. Either may be empty.
type Remark struct {
	By     string `json:"by,omitempty"`
	Reason string `json:"reason,omitempty"`
}
