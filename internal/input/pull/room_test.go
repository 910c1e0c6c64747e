package pull

import (
	"errors"
	"testing"
	"testing/synctest"

	"pr-walkthrough/internal/input/github"
)

func TestLargePullRequestsTakeTurnsAndSmallOnesPassThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom()
		huge, uncounted := github.Pull{ChangedFiles: 280, ChangedLines: 420_000}, github.Pull{}
		wide, small := github.Pull{ChangedFiles: 500, ChangedLines: 500}, github.Pull{ChangedFiles: 12, ChangedLines: 300}
		enter := func(pull github.Pull, want error) func() {
			t.Helper()
			leave, err := r.enter(t.Context(), pull)
			if !errors.Is(err, want) {
				t.Fatalf("%d files of %d lines: %v, want %v", pull.ChangedFiles, pull.ChangedLines, err, want)
			}
			return leave
		}
		leave := enter(huge, nil)
		for _, pull := range []github.Pull{huge, uncounted, wide} {
			enter(pull, ErrNoRoom)
		}
		for range 50 {
			enter(small, nil)
		}
		leave()
		enter(wide, nil)
		enter(wide, nil)
		enter(wide, ErrNoRoom)
	})
}
