// Package event reads a webhook's payload down to the little that is kept of it: which pull request may have changed,
// and the commands and ticks that only the event can tell.
package event

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Kind is what an event calls for.
type Kind int

// The kinds of event.
const (
	// Ignored calls for nothing.
	Ignored Kind = iota
	// Changed means that the pull request's comment may have to change, or to start.
	Changed
	// Pushed is Changed, and often one of a burst.
	Pushed
	// Labelled is Changed, but no reason to turn to an old pull request: bots label those by the hundred.
	Labelled
	// Merged matters only to the outcome of a pull request that is known.
	Merged
	// Answered brings UserActions.
	Answered
	// Restored means that an installation may do again what it was refused. It names no pull request.
	Restored
	// Removed means that the App has lost some repositories, or all of an installation. It names no pull request.
	Removed
)

// KindOf tells the most that an event with this name and action can call for.
func KindOf(name, action string) Kind {
	if isRemoval(name, action) {
		return Removed
	}
	switch name {
	case "pull_request", "pull_request_target":
		switch action {
		case "opened", "reopened", "ready_for_review", "edited", "unlabeled", "unlocked":
			return Changed
		case "synchronize":
			return Pushed
		case "labeled":
			return Labelled
		case "closed":
			return Merged
		}
	case "issue_comment":
		if action == "created" || action == "edited" || action == "deleted" {
			return Answered
		}
	case "check_run", "check_suite":
		if action == "rerequested" {
			return Answered
		}
	case "installation":
		if action == "unsuspend" || action == "new_permissions_accepted" {
			return Restored
		}
	}
	return Ignored
}

// Event is a payload without its text.
type Event struct {
	Kind Kind
	// Installation is 0 in a workflow's event.
	Installation int64
	RepositoryID int64
	Owner, Name  string
	Number       int
	// EventStateHash is the [PullState.Hash] of the pull request at the time At. It is empty for a comment's event.
	EventStateHash string
	At             time.Time
	UserActions    []UserAction
	// RemovedRepositories are ids. A Removed event with none is about the whole installation.
	RemovedRepositories []int64
}

// account has a Slug and no Login if it is an enterprise.
type account struct{ Login, Slug, Type string }

func (a account) name() string { return cmp.Or(a.Login, a.Slug) }

type payload struct {
	Action       string
	Sender       account
	Installation struct {
		ID      int64
		Account account
	}
	Repository struct {
		ID       int64
		FullName string `json:"full_name"`
	}
	Pull struct {
		Number             int
		Title, Body, State string
		Draft, Merged      bool
		Labels             []struct{ Name string }
		Head               struct{ SHA string }
		Base               struct{ Ref string }
		UpdatedAt          time.Time `json:"updated_at"`
	} `json:"pull_request"`
	Issue struct {
		Number int
		User   account
		Pull   *struct{} `json:"pull_request"`
	}
	Comment struct {
		ID        int64
		Body      string
		User      account
		UpdatedAt time.Time `json:"updated_at"`
	}
	Changes struct{ Body struct{ From string } }

	CheckRun   checkPayload `json:"check_run"`
	CheckSuite checkPayload `json:"check_suite"`

	RepositoriesRemoved []struct{ ID int64 } `json:"repositories_removed"`
}

// Parse reads the payload of the event with the given name. An event or an action that it does not know is Ignored.
func Parse(name string, data []byte) (Event, error) {
	known := []string{"pull_request", "pull_request_target", "issue_comment", "check_run", "check_suite", "installation", "installation_repositories", "repository"}
	if !slices.Contains(known, name) {
		return Event{}, nil
	}
	var p payload
	err := json.Unmarshal(data, &p)
	kind := KindOf(name, p.Action)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); kind == Ignored && (err == nil || mistyped && p.Action != "") {
		return Event{}, nil
	}
	if err != nil {
		return Event{}, fmt.Errorf("the payload is not the JSON of a %s event: %w", name, err)
	}
	e := Event{Kind: kind, Installation: p.Installation.ID, RepositoryID: p.Repository.ID}
	e.Owner, e.Name, _ = strings.Cut(p.Repository.FullName, "/")
	switch kind {
	case Removed:
		return p.removal(name), nil
	case Restored:
		return Event{Kind: kind, Installation: e.Installation, Owner: p.Installation.Account.name()}, nil
	case Answered:
		if p.Issue.Pull != nil {
			e.Number, e.UserActions = p.Issue.Number, p.actions()
		} else if number := p.rerunNumber(); number > 0 {
			e.Number, e.UserActions = number, []UserAction{{Version: userActionVersion, Actor: p.Sender.Login, Rerun: true}}
		}
		if len(e.UserActions) == 0 {
			return Event{}, nil
		}
	default:
		if kind == Merged && !p.Pull.Merged {
			return Event{}, nil
		}
		e.Number, e.At, e.EventStateHash = p.Pull.Number, p.Pull.UpdatedAt, p.state().Hash()
	}
	if e.RepositoryID <= 0 || e.Number <= 0 || !isName(e.Owner) || !isName(e.Name) {
		return Event{}, errors.New("the payload names no repository or no pull request")
	}
	return e, nil
}

func (p *payload) state() PullState {
	s := PullState{Head: p.Pull.Head.SHA, Base: p.Pull.Base.Ref, Title: p.Pull.Title, Body: p.Pull.Body, Open: p.Pull.State != "closed", Draft: p.Pull.Draft}
	for _, label := range p.Pull.Labels {
		s.Labels = append(s.Labels, label.Name)
	}
	return s
}

// isName accepts what can be one segment of an address.
func isName(name string) bool {
	const longest = 255
	return name != "" && name != "." && name != ".." && len(name) <= longest &&
		!strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII || strings.ContainsRune(`/\?#%`, r) })
}
