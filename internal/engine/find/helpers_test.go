package find_test

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
)

// scene is a rule's conditions, as the inside of a YAML mapping, and a change.
type scene struct {
	name, rule string
	// before is the whole base. after holds the files that differ, with "" for one that is deleted.
	before, after repo.Map
	// want is what outcome gives.
	want string
}

func (s scene) head() repo.Map {
	head := repo.Map{}
	maps.Copy(head, s.before)
	maps.Copy(head, s.after)
	maps.DeleteFunc(head, func(_, text string) bool { return text == "" })
	return head
}

// change is the diff as git makes it.
func (s scene) change(t testing.TB) change.Change {
	t.Helper()
	dir := t.TempDir()
	for folder, files := range map[string]repo.Map{"a": s.before, "b": s.head()} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o700); err != nil {
			t.Fatal(err)
		}
		for path, text := range files {
			path = filepath.Join(dir, folder, path)
			if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	git := exec.CommandContext(t.Context(), "git", "diff", "--no-index", "--no-prefix", "--no-renames", "--no-color", "a", "b")
	git.Dir = dir
	diff, _ := git.Output() // its status is 1 when there is a difference, and an empty diff is refused below
	c, err := change.ParseDiff(bytes.NewReader(diff))
	if err != nil {
		t.Fatal(err)
	}
	for i, f := range c.Files {
		c.Files[i].Path = strings.TrimPrefix(strings.TrimPrefix(f.Path, "a/"), "b/")
	}
	return c
}

func (s scene) query(t testing.TB) match.Query {
	t.Helper()
	ask := "ask: 'Why?', "
	if strings.Contains(s.rule, "ask:") {
		ask = ""
	}
	layer, problems := rules.Parse("rules.yaml", []byte("rules: [{id: r, "+ask+s.rule+"}]"))
	set, more := rules.Combine(layer)
	if problems = append(problems, more...); len(problems) > 0 {
		t.Fatal(problems)
	}
	return match.Query{Cases: set.Rules[0].Cases()}
}

// outcome lists the hits as "a.py+3" for an added line and "a.py-3" for a removed one, each followed by ">b.py:1" for a related line.
func (s scene) outcome(t *testing.T, head repo.Tree) string {
	t.Helper()
	subject, err := match.NewSubject(t.Context(), match.Input{Change: s.change(t), Head: head})
	if err != nil {
		t.Fatal(err)
	}
	results, err := subject.Search(t.Context(), []match.Query{s.query(t)})
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, hit := range results[0].Hits {
		text := fmt.Sprintf("%s%s%d", hit.File.Path, map[bool]string{false: "+", true: "-"}[hit.Old], hit.Line)
		for _, related := range hit.Related {
			text += fmt.Sprintf(">%s:%d", related.Path, related.Shown[0].Number)
		}
		found = append(found, text)
	}
	if results[0].Unchecked {
		found = append(found, "unchecked")
	}
	return strings.Join(found, " ")
}

func play(t *testing.T, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			if got := s.outcome(t, s.head()); got != s.want {
				t.Errorf("got %q, want %q", got, s.want)
			}
		})
	}
}

// singleFiles is a repository as GitHub's API gives it.
type singleFiles struct{ repo.Map }

func (singleFiles) List(context.Context) ([]repo.Entry, error) { return nil, repo.ErrCannotList }
