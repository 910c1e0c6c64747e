package event

import (
	"encoding/json"
	"fmt"
	"strings"

	"pr-walkthrough/internal/output/comment"
)

// userActionVersion is that of a UserAction's stored form.
const userActionVersion = 1

// UserAction is a command, the change of one tick box, a reply, or a press of "Re-run". Nobody has checked yet whether
// its Actor may give it, or whether a ticked Comment is ours.
type UserAction struct {
	Version int    `json:"v"`
	Comment int64  `json:"comment"`
	Actor   string `json:"actor"`
	// Reply says that the Comment may hold answers, or did. Rerun asks for a new check run.
	Reply bool `json:"reply,omitempty"`
	Rerun bool `json:"rerun,omitempty"`
	// Verb is empty for all but a command.
	Verb comment.Verb `json:"verb,omitempty"`
	// Index is the command's place in its comment.
	Index int `json:"index,omitempty"`
	// Rule and Reason are a command's Name and Rest.
	Rule   string `json:"rule,omitempty"`
	Reason string `json:"reason,omitempty"`

	Fingerprint string `json:"fingerprint,omitempty"`
	Ticked      bool   `json:"ticked,omitempty"`
	// At is the time of the tick in seconds since 1970, by GitHub's clock.
	At int64 `json:"at,omitempty"`
}

// Commands returns the commands in someone's comment.
func Commands(id int64, actor, body string) []UserAction {
	var actions []UserAction
	for i, command := range comment.Commands(body) {
		actions = append(actions, UserAction{Version: userActionVersion, Comment: id, Actor: actor, Verb: command.Verb, Index: i, Rule: command.Name, Reason: command.Rest})
	}
	return actions
}

func (p *payload) actions() []UserAction {
	var actions []UserAction
	action := UserAction{Version: userActionVersion, Comment: p.Comment.ID, Actor: p.Sender.Login}
	byBot := p.Comment.User.Type == "Bot"
	switch {
	case p.Action == "created":
		actions = Commands(p.Comment.ID, p.Sender.Login, p.Comment.Body)
	// Our own writes come back as events too. The sender tells them from a person's edit of our comment.
	case p.Action == "edited" && byBot && p.Sender.Login != p.Comment.User.Login && strings.Contains(p.Comment.Body, comment.Marker):
		for _, tick := range comment.Edited(p.Changes.Body.From, p.Comment.Body) {
			action.Rule, action.Fingerprint, action.Ticked, action.At = tick.Rule, tick.Fingerprint, tick.Ticked, max(p.Comment.UpdatedAt.Unix(), 0)
			actions = append(actions, action)
		}
		return actions
	}
	// A bot answers only on a pull request of its own. The reports of others are full of lines such as "coverage: 80%".
	mayAnswer := !byBot || p.Comment.User.Login == p.Issue.User.Login
	if mayAnswer && len(comment.Statements(p.Comment.Body))+len(comment.Statements(p.Changes.Body.From)) > 0 {
		action.Reply = true
		actions = append(actions, action)
	}
	return actions
}

// Encode returns the action as one line.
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
