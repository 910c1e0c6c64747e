package git_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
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
	c, err := repo.Change(t.Context(), span)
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

func TestReadingFiles(t *testing.T) {
	r := branched(t)
	repo, c := open(t, r.Dir), read(t, r.Dir, "main", "")
	whole, err := repo.Whole(t.Context(), c, []string{"a.go", "b\nc.go", "missing"}, 15)
	if want := map[string]string{"b\nc.go": "a longer file\n"}; err != nil || !maps.Equal(whole, want) {
		t.Errorf("got %q, %v; want only the file within the limit", whole, err)
	}
	blobs, err := repo.Blobs(t.Context(), 4, "main:sub", "main:no such blob", "main:sub/old.go", "main:other.go")
	if want := map[string]git.Blob{"main:sub/old.go": {"some", 21}, "main:other.go": {"x\n", 2}}; err != nil || !maps.Equal(blobs, want) {
		t.Errorf("got %v, %v", blobs, err)
	}
}
