package git

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

// Revision is a commit and the name that it was asked for by.
type Revision struct {
	Name string
	ID   string
}

// Range is BASE...HEAD: what Head has changed since it left Base, at the commit Fork.
type Range struct {
	Base, Head Revision
	Fork       string
}

// UnknownRevisionError says that a name is no commit of the repository.
type UnknownRevisionError struct {
	Name string
	// Remote is the name under origin/, if that is a commit.
	Remote string
}

func (e *UnknownRevisionError) Error() string {
	switch {
	case e.Name == "HEAD":
		return "this branch has no commit yet: commit the change, or name another branch"
	case e.Remote != "":
		return fmt.Sprintf("unknown revision %q: did you mean %s?", e.Name, e.Remote)
	}
	return fmt.Sprintf("unknown revision %q: git branch --all lists the branches, and git fetch brings new ones", e.Name)
}

// Range resolves base and head. An empty base is the remote's default branch, and an empty head is HEAD.
func (r *Repository) Range(ctx context.Context, base, head string) (Range, error) {
	if head == "" {
		head = "HEAD"
	}
	var err error
	if base == "" {
		if base, err = r.DefaultBase(ctx); err != nil {
			return Range{}, err
		}
	}
	found, err := r.Resolve(ctx, base, head)
	if err != nil {
		return Range{}, err
	}
	span := Range{Base: found[0], Head: found[1]}
	out, err := r.Output(ctx, nil, "merge-base", span.Base.ID, span.Head.ID)
	if exit := new(exec.ExitError); errors.As(err, &exit) && exit.ExitCode() == 1 {
		if r.shallow {
			return Range{}, fmt.Errorf("%s and %s share no history in this shallow clone: "+
				"deepen it with git fetch --unshallow (in actions/checkout, set fetch-depth: 0)", base, head)
		}
		return Range{}, fmt.Errorf("%s and %s share no history: name the branch that %s started from", base, head, head)
	}
	span.Fork = strings.TrimSpace(out)
	return span, err
}

// Resolve finds the commit of each name, or fails with an *UnknownRevisionError.
func (r *Repository) Resolve(ctx context.Context, names ...string) ([]Revision, error) {
	var asked strings.Builder
	for _, name := range names {
		if name == "" || strings.ContainsAny(name, "\r\n\x00") {
			return nil, &UnknownRevisionError{Name: name}
		}
		fmt.Fprintf(&asked, "%s^{commit}\n", name)
	}
	out, err := r.Output(ctx, strings.NewReader(asked.String()), "cat-file", "--batch-check=%(objectname)")
	if err != nil {
		return nil, err
	}
	found := make([]Revision, len(names))
	for i, name := range names {
		found[i].Name = name
		if found[i].ID, out, _ = strings.Cut(out, "\n"); !isID(found[i].ID) {
			return nil, r.unknown(ctx, name)
		}
	}
	return found, nil
}

func (r *Repository) unknown(ctx context.Context, name string) error {
	e := &UnknownRevisionError{Name: name}
	if !strings.HasPrefix(name, "origin/") {
		if _, err := r.Resolve(ctx, "origin/"+name); err == nil {
			e.Remote = "origin/" + name
		}
	}
	if r.shallow && e.Remote == "" {
		return fmt.Errorf("%w; this is a shallow clone: deepen it with git fetch --unshallow origin "+
			"'+refs/heads/*:refs/remotes/origin/*' (in actions/checkout, set fetch-depth: 0)", e)
	}
	return e
}

func isID(s string) bool { return len(s) >= 40 && strings.Trim(s, "0123456789abcdef") == "" }

// DefaultBase names the remote's default branch. Where the clone does not record it, it goes by the usual names,
// on a remote and then here. A bare repository's default branch is its HEAD.
func (r *Repository) DefaultBase(ctx context.Context) (string, error) {
	patterns := []string{
		"refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master",
		"refs/remotes/*/HEAD", "refs/remotes/*/main", "refs/remotes/*/master",
	}
	if r.WorkTree == "" {
		if branch, err := r.Output(ctx, nil, "symbolic-ref", "--quiet", "HEAD"); err == nil {
			patterns = append(patterns, strings.TrimSpace(branch))
		}
	}
	patterns = append(patterns, "refs/heads/main", "refs/heads/master", "refs/remotes/origin/trunk", "refs/heads/trunk",
		"refs/remotes/origin/develop", "refs/heads/develop")
	out, err := r.Output(ctx, nil, slices.Concat([]string{"for-each-ref",
		"--format=%(refname) %(if)%(symref)%(then)%(symref:short)%(else)%(refname:short)%(end)"}, patterns)...)
	if err != nil {
		return "", err
	}
	for _, pattern := range patterns {
		prefix, suffix, wild := strings.Cut(pattern, "*")
		for line := range strings.Lines(out) {
			ref, name, _ := strings.Cut(strings.TrimSpace(line), " ")
			if ref == pattern || wild && strings.HasPrefix(ref, prefix) && strings.HasSuffix(ref, suffix) {
				return name, nil
			}
		}
	}
	hint := "git remote set-head origin --auto"
	if r.shallow {
		hint = "git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*' to deepen this shallow clone"
	}
	return "", fmt.Errorf("found no default branch to compare with: name the base branch, or run %s", hint)
}

// BranchOf gives the name that a revision's branch has on GitHub.
func BranchOf(revision string) string {
	for _, prefix := range []string{"refs/heads/", "refs/remotes/", "origin/", "upstream/"} {
		revision = strings.TrimPrefix(revision, prefix)
	}
	return revision
}
