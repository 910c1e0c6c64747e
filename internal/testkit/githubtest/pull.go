package githubtest

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Draft describes a pull request to open. Every field has a default.
type Draft struct {
	Title, Body string
	Author      string // "octo"; a name that ends in [bot] is a bot
	Base, Head  string // branches: main, and one named after the number
	Labels      []string
	IsDraft     bool
	DeletedFork bool  // the head's repository is null
	Uncounted   bool  // changed_files is 0, as for some large pull requests
	Files       Files // the changes to the base
}

// Pull is a pull request.
type Pull struct {
	Number int
	Repo   *Repo

	hub            *Hub
	id             int64
	draft          Draft
	closed, locked bool
	merged         bool
	withheld       []string
	updated        time.Time
	mergeBase      *commit
	now, before    revision
	trailing       int  // reads that will still show the revision before
	trailed        bool // the last read did, so the files do too
	lagging        int  // see LagList
	comments       []*Comment
}

// revision is a head with its difference from the merge base.
type revision struct {
	head  *commit
	files []wireFile
}

// Open opens a pull request.
func (r *Repo) Open(draft Draft) (*Pull, *Delivery) {
	defer r.hub.lock()()
	p := &Pull{Number: r.nextNumber(), Repo: r, hub: r.hub, id: r.hub.nextID()}
	draft.Title = cmp.Or(draft.Title, "A change")
	draft.Author = cmp.Or(draft.Author, "octo")
	draft.Base = cmp.Or(draft.Base, "main")
	draft.Head = cmp.Or(draft.Head, fmt.Sprintf("change-%d", p.Number))
	p.draft, p.mergeBase = draft, r.tip(draft.Base)
	p.moveTo(r.commit(p.mergeBase, draft.Files))
	r.pulls[p.Number] = p
	return p, p.event(payload{Action: "opened"})
}

func (p *Pull) moveTo(head *commit) {
	p.before, p.now = p.now, revision{head, difference(p.mergeBase.files, head.files)}
}

func (p *Pull) event(body payload) *Delivery {
	p.updated = p.hub.now().Truncate(time.Second)
	body.Number, body.PullRequest = p.Number, p.wire(p.now)
	return p.Repo.event("pull_request", p.draft.Author, body)
}

// Head is the id of the newest commit.
func (p *Pull) Head() string {
	defer p.hub.lock()()
	return p.now.head.sha
}

// URL is the pull request's page.
func (p *Pull) URL() string {
	defer p.hub.lock()()
	return p.url()
}

func (p *Pull) url() string {
	return fmt.Sprintf("%s/%s/pull/%d", p.hub.web, p.Repo.fullName(), p.Number)
}

// Push adds a commit with these changes.
func (p *Pull) Push(changes Files) *Delivery {
	defer p.hub.lock()()
	p.moveTo(p.Repo.commit(p.now.head, changes))
	return p.event(payload{Action: "synchronize", Before: p.before.head.sha, After: p.now.head.sha})
}

// Trail makes the next reads of the pull request show it, and its files, as
// before the last push. With no push so far they get 404.
func (p *Pull) Trail(reads int) {
	defer p.hub.lock()()
	p.trailing = reads
}

// Retarget changes the base branch and keeps the head. The branch's tip becomes the merge base.
func (p *Pull) Retarget(base string) *Delivery {
	defer p.hub.lock()()
	changes := &wireChanges{Base: &wireBaseChange{Ref: wireFrom{p.draft.Base}, SHA: wireFrom{p.mergeBase.sha}}}
	p.draft.Base, p.mergeBase = base, p.Repo.tip(base)
	p.moveTo(p.now.head)
	return p.event(payload{Action: "edited", Changes: changes})
}

// Edit replaces the title and the description.
func (p *Pull) Edit(title, body string) *Delivery {
	defer p.hub.lock()()
	changes := &wireChanges{Title: &wireFrom{p.draft.Title}, Body: &wireFrom{p.draft.Body}}
	p.draft.Title, p.draft.Body = title, body
	return p.event(payload{Action: "edited", Changes: changes})
}

// Label puts a label on, or takes it off.
func (p *Pull) Label(name string, on bool) *Delivery {
	defer p.hub.lock()()
	action := "unlabeled"
	p.draft.Labels = slices.DeleteFunc(slices.Clone(p.draft.Labels), func(label string) bool { return label == name })
	if on {
		action, p.draft.Labels = "labeled", append(p.draft.Labels, name)
	}
	return p.event(payload{Action: action, Label: &wireLabel{name}})
}

// SetDraft turns the pull request into a draft, or marks it ready.
func (p *Pull) SetDraft(draft bool) *Delivery {
	return p.set(&p.draft.IsDraft, draft, "converted_to_draft", "ready_for_review")
}

// SetClosed closes or reopens the pull request.
func (p *Pull) SetClosed(closed bool) *Delivery {
	return p.set(&p.closed, closed, "closed", "reopened")
}

// Merge closes the pull request as merged. It leaves the base branch alone.
func (p *Pull) Merge() *Delivery {
	defer p.hub.lock()()
	p.closed, p.merged = true, true
	return p.event(payload{Action: "closed"})
}

// Withhold lists these files with no patch and counts of 0, as GitHub does past its limit for a whole diff.
func (p *Pull) Withhold(paths ...string) {
	defer p.hub.lock()()
	p.withheld = paths
}

// SetLocked locks or unlocks the conversation.
func (p *Pull) SetLocked(locked bool) *Delivery {
	return p.set(&p.locked, locked, "locked", "unlocked")
}

func (p *Pull) set(flag *bool, value bool, whenTrue, whenFalse string) *Delivery {
	defer p.hub.lock()()
	if *flag = value; value {
		return p.event(payload{Action: whenTrue})
	}
	return p.event(payload{Action: whenFalse})
}
