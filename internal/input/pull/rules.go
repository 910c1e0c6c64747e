package pull

import (
	"context"
	"crypto/sha256"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/github"
)

// OwnerAbsence is how long an owner that had no rules file is taken to have none. Asking costs a request each time.
const OwnerAbsence = 3 * time.Minute

// Rules are those in force on a pull request.
type Rules struct {
	Set *rules.Set
	// Problems are the mistakes and warnings in the layers' files. What is valid in these applies.
	Problems []rules.Problem
}

// Invalid reports whether a file has a mistake.
func (r Rules) Invalid() bool {
	return slices.ContainsFunc(r.Problems, func(p rules.Problem) bool { return !p.Warning })
}

// Rules reads the owner's rules file, and the repository's as it is now on the pull request's base branch.
// fresh looks for the owner's even if there was none a moment ago. A failed read is an error, never "no file".
func (r *Reader) Rules(ctx context.Context, client *github.Client, pull github.Pull, fresh bool) (Rules, error) {
	l := rulesLookup(pull.Repo, pull.Base)
	l.likely = true
	own, err := r.find(ctx, client, l)
	if err != nil {
		return Rules{}, err
	}
	return r.under(ctx, client, pull, own, fresh)
}

// under returns the rules that would be in force with own as the repository's file.
func (r *Reader) under(ctx context.Context, client *github.Client, pull github.Pull, own file, fresh bool) (Rules, error) {
	top, shared := r.parse("", own), &layer{}
	// In the owner's repository the two are one file.
	if top.parsed.Inherits() && (!strings.EqualFold(pull.Repo.Name, r.ownerRepository) || pull.Base != pull.DefaultBranch) {
		l := r.ownerLookup(pull.Repo.Owner)
		if !fresh {
			l.trustAbsence = OwnerAbsence
		}
		found, err := r.find(ctx, client, l)
		if err != nil {
			return Rules{}, err
		}
		shared = r.parse(l.repo.String()+"/", found)
	}
	s, _ := r.stacks.ComputeIfAbsent([2]digest{shared.digest, top.digest}, func() (*stack, bool) {
		const setBytes = 32 << 10 // the set's own lists, and what the engine derives from them
		set, problems := rules.Combine(r.builtIn, shared.parsed, top.parsed)
		return &stack{Rules{set, slices.Concat(shared.problems, top.problems, problems)}, setBytes + shared.weight + top.weight}, false
	})
	return s.Rules, nil
}

type digest [sha256.Size]byte

// layer is a parsed file, or with the zero value, the lack of one.
type layer struct {
	digest   digest
	parsed   *rules.Layer
	problems []rules.Problem
	// weight estimates its bytes in memory.
	weight uint32
}

type stack struct {
	Rules
	weight uint32
}

// parse does so once for each name and content, however many repositories and pushes share these.
func (r *Reader) parse(prefix string, f file) *layer {
	const growth = 50 // from text to compiled patterns
	if f.path == "" {
		return &layer{}
	}
	saved := f.saved(prefix)
	key := digest(sha256.Sum256(append([]byte(saved.Name+"\x00"), saved.Data...)))
	l, _ := r.layers.ComputeIfAbsent(key, func() (*layer, bool) {
		parsed, problems := rules.Parse(saved.Name, saved.Data)
		return &layer{key, parsed, problems, uint32(1024 + growth*min(len(saved.Data), rules.MaxFileBytes))}, false
	})
	return l
}
