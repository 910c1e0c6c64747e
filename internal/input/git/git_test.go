package git_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/testkit/gittest"
)

// branched returns a repository on the branch topic, which main has moved on from.
func branched(t *testing.T) *gittest.Repo {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"a.go": "1\n2\n\n3\n4\n5\n6\n7\n8\n9\n", "sub/old.go": "some\nlines\nthat\nmove\n"})
	r.Git("branch", "topic")
	r.Commit("Elsewhere", map[string]string{"other.go": "x\n"})
	r.Git("switch", "--quiet", "topic")
	r.Git("mv", "sub/old.go", "sub/nëw.go")
	r.Commit("Rétry sends\n\nThree times.", map[string]string{"a.go": "1\n2\n\n3\nfour\n5\n6\n7\n8\n9\n"})
	r.Commit("Add b", map[string]string{"b\nc.go": "a longer file\n"})
	return r
}

func open(t *testing.T, dir string) *git.Repository {
	t.Helper()
	repo, err := git.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return repo
}

func read(t *testing.T, dir, base, head string) change.Change {
	t.Helper()
	repo := open(t, dir)
	span, err := repo.Range(t.Context(), base, head)
	if err != nil {
		t.Fatal(err)
	}
	c, err := repo.Change(t.Context(), span, span.Head.ID)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAChangeIsTheSameFromEveryPlace(t *testing.T) {
	r := branched(t)
	want := read(t, r.Dir, "main", "")
	if len(want.Files) != 3 || want.Files[2].OldPath != "sub/old.go" || want.Title != "Rétry sends" || want.Description != "Three times.\n\nAdd b" {
		t.Fatalf("got %+v", want)
	}
	bare, linked := filepath.Join(t.TempDir(), "bare"), filepath.Join(t.TempDir(), "linked")
	r.Git("clone", "--quiet", "--bare", ".", bare)
	r.Git("-C", bare, "symbolic-ref", "HEAD", "refs/heads/main")
	r.Git("worktree", "add", "--quiet", linked, "main")
	for _, dir := range []string{filepath.Join(r.Dir, "sub"), filepath.Join(r.Dir, ".git", "refs"), bare, linked} {
		if got := read(t, dir, "main", "topic"); !reflect.DeepEqual(got, want) {
			t.Errorf("from %s: got %+v", dir, got)
		}
	}
}

func TestTheUsersConfigurationChangesNothing(t *testing.T) {
	r := branched(t)
	want := read(t, r.Dir, "main", "")
	r.Write(map[string]string{".gitattributes": "* -diff\n", "attributes": "* binary\n", "order": "sub/*\n"})
	r.Git("add", ".gitattributes")
	for key, value := range map[string]string{
		"diff.noprefix": "true", "diff.renames": "false", "diff.renameLimit": "1", "diff.context": "0", "diff.external": "false",
		"diff.suppressBlankEmpty": "true", "diff.orderFile": filepath.Join(r.Dir, "order"), "diff.relative": "true", "color.ui": "always",
		"core.quotePath": "false", "core.abbrev": "4", "core.bigFileThreshold": "1", "core.attributesFile": filepath.Join(r.Dir, "attributes"),
		"i18n.logOutputEncoding": "ISO-8859-1", "log.showSignature": "true", "format.pretty": "oneline", "diff.default.binary": "true",
	} {
		r.Git("config", key, value)
	}
	t.Setenv("GIT_DIR", filepath.Join(gittest.New(t).Dir, ".git"))
	t.Setenv("GIT_DIFF_OPTS", "--unified=0")
	t.Setenv("GIT_TRACE", "/dev/stdout")
	if got := read(t, filepath.Join(r.Dir, "sub"), "main", ""); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestDefaultBase(t *testing.T) {
	r := branched(t)
	for _, step := range []struct{ command, want string }{
		{"status", "main"},
		{"update-ref refs/remotes/upstream/master main", "upstream/master"},
		{"update-ref refs/remotes/origin/main main", "origin/main"},
		{"update-ref refs/remotes/origin/stable main", "origin/main"},
		{"symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/stable", "origin/stable"},
	} {
		r.Git(strings.Fields(step.command)...)
		if got, err := open(t, r.Dir).DefaultBase(t.Context()); got != step.want {
			t.Errorf("after git %s: got %q, %v; want %q", step.command, got, err, step.want)
		}
	}
}

func TestARevisionIsNeverAnOption(t *testing.T) {
	r := branched(t)
	target := filepath.Join(t.TempDir(), "written")
	for _, name := range []string{"--output=" + target, "--all", "-h", "main\ntopic", "main:a.go"} {
		_, err := open(t, r.Dir).Range(t.Context(), name, "")
		if unknown := new(git.UnknownRevisionError); !errors.As(err, &unknown) || unknown.Name != name {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if _, err := open(t, r.Dir).Diff(t.Context(), "--output="+target, "HEAD"); err == nil {
		t.Error("Diff takes an option for an id")
	}
	if _, err := os.Stat(target); err == nil {
		t.Error("git wrote a file")
	}
}

func texts(t *testing.T, tree repo.Tree, paths ...string) repo.Map {
	t.Helper()
	files, err := tree.Read(t.Context(), paths)
	if err != nil {
		t.Fatal(err)
	}
	got := repo.Map{}
	for path, file := range files {
		got[path] = string(file.Content)
		if file.TooLarge {
			got[path] = "too large"
		}
	}
	return got
}

func TestATreeHoldsTheRegularFiles(t *testing.T) {
	r := branched(t)
	if err := os.Symlink("a.go", filepath.Join(r.Dir, "link")); err != nil {
		t.Fatal(err)
	}
	r.Git("add", "link")
	r.Commit("More", map[string]string{"big": strings.Repeat("x", repo.MaxFileSize+1), "sub/deep/empty": ""})
	objects := open(t, r.Dir).Objects()
	defer objects.Close()
	tree := objects.Tree(strings.TrimSpace(r.Git("rev-parse", "HEAD")))
	want := repo.Map{"b\nc.go": "a longer file\n", "big": "too large", "sub/deep/empty": ""}
	for _, tree := range []repo.Tree{tree, git.Folder(r.Dir)} {
		if got := texts(t, tree, "big", "b\nc.go", "missing", "sub", "link", "a.go/x", "../x", "", "sub/deep/empty"); !reflect.DeepEqual(got, want) {
			t.Errorf("%T gives %q", tree, got)
		}
	}
	entries, err := tree.List(t.Context())
	var paths []string
	for _, e := range entries {
		paths = append(paths, e.Path)
	}
	if got := strings.Join(paths, " "); err != nil || got != "a.go b\nc.go big sub/deep/empty sub/nëw.go" || entries[1].Size != 14 || len(entries[1].ID) < 40 {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestUndoingAChangeGivesItsBase(t *testing.T) {
	r := branched(t)
	objects := open(t, r.Dir).Objects()
	defer objects.Close()
	base := objects.Tree(strings.TrimSpace(r.Git("merge-base", "main", "HEAD")))
	undone := repo.Before(objects.Tree(strings.TrimSpace(r.Git("rev-parse", "HEAD"))), read(t, r.Dir, "main", ""))
	paths := []string{"a.go", "sub/old.go", "sub/nëw.go", "b\nc.go"}
	entries, err := undone.List(t.Context())
	if got, want := texts(t, undone, paths...), texts(t, base, paths...); !reflect.DeepEqual(got, want) || err != nil || len(entries) != len(want) {
		t.Errorf("got %q and %v, %v; want %q", got, entries, err, want)
	}
}

func TestASavedDiffIsCompletedFromItsOldBlob(t *testing.T) {
	r := branched(t)
	const edited = "1\n2\n\n3\nfour\n5\n6\n7\n8\nnine\n"
	r.Write(map[string]string{"a.go": edited})
	c, err := change.ParseDiff(strings.NewReader(r.Git("diff", "HEAD") + "\n"))
	if err != nil {
		t.Fatal(err)
	}
	objects := open(t, r.Dir).Objects()
	defer objects.Close()
	if got := texts(t, objects.DiffHead(c), "a.go", "other.go"); !reflect.DeepEqual(got, repo.Map{"a.go": edited}) {
		t.Errorf("got %q", got)
	}
}
