// Package comment writes the pull request's comment and reads it back. It is pure.
//
// The comment carries its own State, so that bringing it up to date needs only its last body:
//
//	state, err := comment.Read(old)      // "" where there is no comment yet
//	state.Apply(ticks...)                // from Edited, so that a tick which an update overwrote comes back
//	body, state := comment.Render(page, state)
//	if !comment.Same(old, body) { write(body) }
//
// Rendering is idempotent: the same Page with the State read from its own body gives that body again.
// A body that someone emptied or deleted gives the zero State; to outlive that, store State.MarshalText.
package comment

import (
	"slices"
	"sort"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Marker starts the body of every comment.
const Marker = "<!-- pr-walkthrough"

// MaxBytes is the most that a body holds. GitHub's limit is 65,536, in characters or in bytes.
const MaxBytes = 65_000

// Page is all that a comment says. Only Walkthrough is required.
// In every text, backticks stand around code; nothing in any field can become markup.
type Page struct {
	Walkthrough walkthrough.Walkthrough
	// Head is the id of the commit described. A bare diff has none.
	Head string
	// PullURL is the pull request's web address, such as https://github.com/acme/shop/pull/58. Links need it.
	PullURL string
	// Layers names the layers of rules that applied.
	Layers []string
	// Problems are the mistakes in those layers' files.
	Problems []rules.Problem
	// RulesDigest stands for the rules that applied. InForce reports whether one of them has an id. Both may be unset.
	RulesDigest string
	InForce     func(rule string) bool
	// Requested shows the questions that wait to be asked for, and All also those that the budget cut.
	Requested, All bool
	// AlwaysClosing puts the closing questions in the fold of a comment that nobody asked for.
	AlwaysClosing bool
	// Replies are read for answers. The state keeps the answers of those that are left out.
	Replies []Reply
	// RulesEdit is set if the pull request edits the rules file.
	RulesEdit *rules.Proposal
	// Skipped completes "skipped because", and Observing says that its mode is observe.
	// With either, the comment gives that reason and shows no question.
	Skipped   string
	Observing bool
	// Notes are further sentences, such as the answer to a mistyped command.
	Notes []string
	// Help lists the commands.
	Help bool
	// NoCommands leaves out the mention of /walkthrough, where nothing listens for it.
	NoCommands bool
}

// Render returns the comment's body, and the state that the body carries.
func Render(page Page, previous State) (string, State) {
	if page.silenced() {
		page.Walkthrough = walkthrough.Walkthrough{}
	}
	state := previous.next(&page)
	// An answer is about what its writer can have seen. Before the first comment, that is the command's numbers.
	isFirst := previous.Head == "" && len(previous.Entries) == 0
	if !isFirst {
		state.Answers = previous.withReplies(&page)
	}
	listed, cut := page.choose(&state)
	attempt := func(r room) (string, State) {
		w := newWriter(page, state, r)
		w.shown, w.cut = listed[:r.questions], slices.Concat(listed[r.questions:], cut)
		w.state.number(w.shown, previous.Head != "")
		if isFirst {
			w.state.Answers = w.state.withReplies(&page)
		}
		w.state.forget(w.shown)
		return w.body(), w.state
	}
	all := min(len(listed), maxQuestions)
	if body, state := attempt(room{questions: all}); len(body) <= MaxBytes {
		return body, state
	}
	fitting := sort.Search(all, func(n int) bool {
		body, _ := attempt(room{n + 1, true})
		return len(body) > MaxBytes
	})
	return attempt(room{fitting, true})
}

// choose returns the questions to list, with those to rehearse last, and those that the budget cut.
func (p *Page) choose(state *State) (listed, cut []walkthrough.Question) {
	// A question that someone has dealt with stays, even if its rule has since come to wait for a request.
	hidden := func(q walkthrough.Question) bool {
		e := state.entry(q.Rule)
		return q.OnRequest && !p.Requested && (e == nil || state.IsOpen(*e))
	}
	listed = slices.DeleteFunc(slices.Clone(p.Walkthrough.Questions), hidden)
	cut = slices.DeleteFunc(slices.Clone(p.Walkthrough.Cut), hidden)
	if p.All {
		listed, cut = append(listed, cut...), nil
	}
	return slices.Concat(onRequest(listed, false), onRequest(listed, true)), cut
}

func onRequest(questions []walkthrough.Question, wanted bool) []walkthrough.Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q walkthrough.Question) bool { return q.OnRequest != wanted })
}

func (p *Page) silenced() bool { return p.Skipped != "" || p.Observing }

// Same reports whether two bodies say the same, although GitHub or a browser may have saved one of them.
func Same(a, b string) bool { return normalise(a) == normalise(b) }

func normalise(body string) string {
	return strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\n- [X] ", "\n- [x] ").Replace(body))
}

// room is how much a comment may say. Where a body is too long, first the details go, then the last questions.
type room struct {
	questions int
	tight     bool
}

// maxQuestions is far above any budget. It keeps the state small.
const maxQuestions = 100

// items is how many entries of a list to show, of the usual number.
func (r room) items(usual int) int {
	if r.tight {
		return 1
	}
	return usual
}
