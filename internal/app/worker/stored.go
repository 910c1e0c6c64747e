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

	// Asked, Off and On are the latest commands of their kinds. Keeping these, and not their effect, makes the order
	// in which events arrive of no account.
	Asked      Position             `json:"asked,omitzero"`
	Off        Position             `json:"off,omitzero"`
	On         Position             `json:"on,omitzero"`
	Dismissals map[string]Dismissal `json:"dismissals,omitempty"`
	// Replies answer the last commands. They stand in the comment until the next push.
	Replies []string `json:"replies,omitempty"`
	// TickedAt holds, by rule, the time of the latest edit of its box.
	TickedAt map[string]int64 `json:"ticked_at,omitempty"`
	Tallies  map[string]Tally `json:"tallies,omitempty"`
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

// Dismissal is a command that dropped a rule's question from the pull request.
type Dismissal struct {
	At     Position `json:"at"`
	Reason string   `json:"reason,omitempty"`
}

func (m *StoredState) isOff() bool { return m.Off.after(m.On) }

// requested holds for the life of the pull request, or the next push would take back what was asked for.
func (m *StoredState) requested() bool { return m.Asked.after(m.Off) }

func (m *StoredState) dismissed() []string { return slices.Sorted(maps.Keys(m.Dismissals)) }

// clone returns a copy whose maps can be written to.
func (m StoredState) clone() StoredState {
	m.Dismissals, m.TickedAt, m.Tallies = writable(m.Dismissals), writable(m.TickedAt), writable(m.Tallies)
	return m
}

func writable[V Dismissal | Tally | int64](from map[string]V) map[string]V {
	to := make(map[string]V, len(from))
	maps.Copy(to, from)
	return to
}

// Encode returns the memory as text.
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
