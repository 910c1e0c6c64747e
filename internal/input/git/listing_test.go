package git_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/testkit/gittest"
)

func TestAListingPastItsLimitIsRefused(t *testing.T) {
	t.Parallel()
	repository, err := git.Open(t.Context(), gittest.New(t).Dir)
	if err != nil {
		t.Fatal(err)
	}
	write := func(input string, args ...string) string {
		id, err := repository.Output(t.Context(), strings.NewReader(input), args...)
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(id)
	}
	// Nine folders, each of which holds the one before ten times, list a billion files.
	kind, id := "100644 blob", write("text", "hash-object", "-w", "--stdin")
	for range 9 {
		var folder strings.Builder
		for name := range 10 {
			fmt.Fprintf(&folder, "%s %s\t%0200d\n", kind, id, name)
		}
		kind, id = "040000 tree", write(folder.String(), "mktree")
	}
	objects := repository.Objects()
	defer objects.Close()
	if _, err := objects.Tree(id).List(t.Context()); !errors.Is(err, repo.ErrCannotList) {
		t.Errorf("got %v", err)
	}
}
