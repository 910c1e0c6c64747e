package worker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"pr-walkthrough/internal/output/comment"
)

// storedVersion is that of a StoredState's stored form.
const storedVersion = 1

// StoredState is what the comment can't be trusted to keep, since people can edit and delete it. It holds no code.
type StoredState struct {
	Version int `json:"v"`
	// Comment is the id of our comment, or 0.
	Comment int64         `json:"comment,omitempty"`
	State   comment.State `json:"state"`
	// StateHash is that of the pull request at the last Sync, if its reads were consistent.
	StateHash string `json:"seen,omitempty"`

	// Asked, All, Off and On are the latest commands of their kinds. Keeping these, and not their effect, makes the order
	// in which events arrive of no account.
	Asked      Position             `json:"asked,omitzero"`
	All        Position             `json:"all,omitzero"`
	Off        Position             `json:"off,omitzero"`
	On         Position             `json:"on,omitzero"`
	Dismissals map[string]Dismissal `json:"dismissals,omitempty"`
	// Undone holds, by rule, the latest undo.
	Undone map[string]Position `json:"undone,omitempty"`
	// Notes and Help answer the last commands. They stand in the comment until the next push.
	Notes []string `json:"replies,omitempty"`
	Help  bool     `json:"help,omitempty"`
	// ThreadRead says that the conversation was once searched for commands and answers. From then on, events bring them.
	ThreadRead bool `json:"thread_read,omitempty"`
	// TickedAt holds, by rule, the time of the latest edit of its box.
	TickedAt map[string]int64 `json:"ticked_at,omitempty"`

	Tallies map[string]Tally `json:"tallies,omitempty"`
	// TalliedRules is the digest of the rules that the Tallies were last counted by.
	TalliedRules string `json:"tallied_rules,omitempty"`
	Commented    bool   `json:"commented,omitempty"`

	// Check is the external id of the last check run, or empty if that is not known. Rerun asks for one more.
	Check string `json:"check,omitempty"`
	Rerun bool   `json:"rerun,omitempty"`
}

// Position is a command's place in the conversation. The zero Position is before all.
type Position struct {
	Comment int64 `json:"comment"`
	Index   int   `json:"index,omitempty"`
}

func (p Position) after(other Position) bool {
	return cmp.Or(cmp.Compare(p.Comment, other.Comment), cmp.Compare(p.Index, other.Index)) > 0
}

func (p *Position) advance(to Position) {
	if to.after(*p) {
		*p = to
	}
}

// Dismissal is the latest command that hid a rule's question, and the lines that it and earlier ones cover.
type Dismissal struct {
	At     Position `json:"at"`
	By     string   `json:"by,omitempty"`
	Reason string   `json:"reason,omitempty"`
	Wrong  bool     `json:"wrong,omitempty"`
	Places []string `json:"places,omitempty"`
	// Placed is false until the lines are known. Those that raise the question at the next look are then covered too.
	Placed bool `json:"placed,omitempty"`
}

func (m *StoredState) isOff() bool { return m.Off.after(m.On) }

// requested holds for the life of the pull request, or the next push would take back what was asked for.
func (m *StoredState) requested() bool { return m.Asked.after(m.Off) }

// awaited reports whether someone has given a command that calls for a comment, whatever that has to say.
func (m *StoredState) awaited() bool {
	return m.requested() || m.On.after(m.Off) || len(m.Notes) > 0 || m.Help
}

// undoneSince reports whether an undo, or an "on", follows a command about a rule.
func (m *StoredState) undoneSince(rule string, at Position) bool {
	return m.On.after(at) || m.Undone[rule].after(at)
}

// dismissed returns the dismissals as the comment keeps them, oldest first.
func (m *StoredState) dismissed() []comment.Dismissal {
	var all []comment.Dismissal
	for _, rule := range slices.Sorted(maps.Keys(m.Dismissals)) {
		d := m.Dismissals[rule]
		all = append(all, comment.Dismissal{
			Rule: rule, Remark: comment.Remark{By: d.By, Reason: d.Reason}, Wrong: d.Wrong, Comment: d.At.Comment, Places: d.Places, Pending: !d.Placed,
		})
	}
	slices.SortStableFunc(all, func(a, b comment.Dismissal) int { return cmp.Compare(a.Comment, b.Comment) })
	return all
}

// adopt takes in the dismissals that only the comment knows of, as after the database was lost.
func (m *StoredState) adopt(dismissed []comment.Dismissal) {
	for _, d := range dismissed {
		at := Position{Comment: d.Comment}
		if _, known := m.Dismissals[d.Rule]; !known && !m.undoneSince(d.Rule, at) {
			m.Dismissals[d.Rule] = Dismissal{At: at, By: d.By, Reason: d.Reason, Wrong: d.Wrong, Places: d.Places, Placed: !d.Pending}
		}
	}
}

// clone returns a copy whose maps can be written to.
func (m StoredState) clone() StoredState {
	m.Dismissals, m.Undone, m.TickedAt, m.Tallies = writable(m.Dismissals), writable(m.Undone), writable(m.TickedAt), writable(m.Tallies)
	return m
}

func writable[V Dismissal | Position | Tally | int64](from map[string]V) map[string]V {
	to := make(map[string]V, len(from))
	maps.Copy(to, from)
	return to
}

// Encode returns the state as text.
func (m StoredState) Encode() string {
	m.Version = storedVersion
	text, _ := json.Marshal(m) // plain fields can't fail
	return string(text)
}

// DecodeStoredState reads what Encode wrote. Empty text is the zero StoredState.
func DecodeStoredState(text string) (StoredState, error) {
	var m StoredState
	if text == "" {
		return m, nil
	}
	err := json.Unmarshal([]byte(text), &m)
	switch {
	case m.Version > storedVersion:
		return StoredState{}, fmt.Errorf("a pull request's stored state has version %d, and this release reads version %d: upgrade it", m.Version, storedVersion)
	case err != nil:
		return StoredState{}, fmt.Errorf("reading a pull request's stored state: %w", err)
	}
	return m, nil
}
