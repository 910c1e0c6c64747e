// Package comment writes the pull request's comment and reads it back. It is pure.
//
// The comment carries its own State, so that bringing it up to date needs only its last body:
//
//	state, err := comment.Read(old)      // "" where there is no comment yet
//	state.Apply(ticks...)                // from Edited, so that a tick which an update overwrote comes back
//	input.Dismissed = state.Dismissed
//	body, state := comment.Render(page, state)
//	if !comment.Same(old, body) { write(body) }
//
// Rendering is idempotent: the same Page with the State read from its own body gives that body again.
// A body that someone emptied or deleted gives the zero State; to outlive that, store State.MarshalText.
package comment

import (
	"sort"
	"strings"

	"pr-walkthrough/internal/engine/change"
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
	// Unread is what the change's source withheld.
	Unread change.Unread
	// RulesEdit is set if the pull request edits the rules file.
	RulesEdit *rules.Proposal
	// Skipped completes "skipped because", and Observing says that its mode is observe.
	// With either, the comment gives that reason and shows no question.
	Skipped   string
	Observing bool
	// Notes are further sentences, such as the answer to a mistyped command.
	Notes []string
	// NoCommands leaves out the mention of /walkthrough, where nothing listens for it.
	NoCommands bool
}

// Render returns the comment's body, and the state that the body carries.
func Render(page Page, previous State) (string, State) {
	if page.silenced() {
		page.Walkthrough = walkthrough.Walkthrough{}
	}
	attempt := func(r room) (string, State) {
		w := newWriter(page, previous, r)
		return w.body(), w.state
	}
	all := min(len(page.Walkthrough.Questions), maxQuestions)
	if body, state := attempt(room{questions: all}); len(body) <= MaxBytes {
		return body, state
	}
	fitting := sort.Search(all, func(n int) bool {
		body, _ := attempt(room{n + 1, true})
		return len(body) > MaxBytes
	})
	return attempt(room{fitting, true})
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
