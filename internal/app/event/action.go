package event

import (
	"encoding/json"
	"fmt"
	"strings"

	"pr-walkthrough/internal/output/comment"
)

// userActionVersion is that of a UserAction's stored form.
const userActionVersion = 1

// maxCommands is the most commands that count in one comment.
const maxCommands = 20

// UserAction is a command, or the change of one tick box. Nobody has checked yet whether its Actor may give it,
// or whether a ticked Comment is ours.
type UserAction struct {
	Version int    `json:"v"`
	Comment int64  `json:"comment"`
	Actor   string `json:"actor"`
	// Verb is empty for a tick.
	Verb comment.Verb `json:"verb,omitempty"`
	// Index is the command's place in its comment.
	Index  int    `json:"index,omitempty"`
	Rule   string `json:"rule,omitempty"`
	Reason string `json:"reason,omitempty"`

	Fingerprint string `json:"fingerprint,omitempty"`
	Ticked      bool   `json:"ticked,omitempty"`
	// At is the time of the tick in seconds since 1970, by GitHub's clock.
	At int64 `json:"at,omitempty"`
}

func (p *payload) actions() []UserAction {
	var actions []UserAction
	action := UserAction{Version: userActionVersion, Comment: p.Comment.ID, Actor: p.Sender.Login}
	switch {
	case p.Action == "created":
		commands := comment.Commands(p.Comment.Body)
		for i, command := range commands[:min(len(commands), maxCommands)] {
			action.Index, action.Verb, action.Rule, action.Reason = i, command.Verb, command.Rule, command.Reason
			actions = append(actions, action)
		}
	// Our own writes come back as events too. The sender tells them from a person's edit of our comment.
	case p.Comment.User.Type == "Bot" && p.Sender.Login != p.Comment.User.Login && strings.Contains(p.Comment.Body, comment.Marker):
		for _, tick := range comment.Edited(p.Changes.Body.From, p.Comment.Body) {
			action.Rule, action.Fingerprint, action.Ticked, action.At = tick.Rule, tick.Fingerprint, tick.Ticked, max(p.Comment.UpdatedAt.Unix(), 0)
			actions = append(actions, action)
		}
	}
	return actions
}

// Encode returns the note as one line.
func (n UserAction) Encode() string {
	line, _ := json.Marshal(n) // plain fields can't fail
	return string(line)
}

// DecodeUserAction reads what Encode wrote.
func DecodeUserAction(line string) (UserAction, error) {
	var n UserAction
	err := json.Unmarshal([]byte(line), &n)
	switch {
	case n.Version > userActionVersion:
		return UserAction{}, fmt.Errorf("a stored command has version %d, and this release reads version %d: upgrade it", n.Version, userActionVersion)
	case err != nil:
		return UserAction{}, fmt.Errorf("reading a stored command: %w", err)
	}
	return n, nil
}
