package replay

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"pr-walkthrough/internal/input/git"
)

// maxDiffBytes is the largest diff that is replayed. A larger one is an import or a reformatting.
const maxDiffBytes = 8 << 20

// diff is the text of one commit's diff, or why there is none.
type diff struct {
	text []byte
	err  error
}

// readDiffs calls each once for every commit, in order. One git process prints all the diffs.
// Where git stops at a commit, as at a missing object, that one fails and another process goes on after it.
func readDiffs(ctx context.Context, repo *git.Repository, commits []Commit, each func(index int, d diff)) error {
	for next := 0; next < len(commits); {
		var pairs strings.Builder
		for _, c := range commits[next:] {
			pairs.WriteString(c.ID + " " + c.Parent + "\n")
		}
		var current diff
		err := repo.Stream(ctx, strings.NewReader(pairs.String()), func(out io.Reader) error {
			lines := bufio.NewReaderSize(out, 1<<16)
			for atStart := true; ; {
				line, err := lines.ReadSlice('\n')
				switch {
				case atStart && isHeader(line, commits[next:]):
				case atStart && isHeader(line, commits[next+1:]):
					each(next, current)
					next, current = next+1, diff{}
				default:
					current.add(line)
				}
				if errors.Is(err, io.EOF) {
					return nil
				} else if atStart = err == nil; !atStart && !errors.Is(err, bufio.ErrBufferFull) {
					return err
				}
			}
		}, append([]string{"diff-tree", "--stdin", "--always"}, git.DiffOptions()...)...)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			// Git may have died on the commit after this one, before it printed its name.
			current = diffAlone(ctx, repo, commits[next])
		}
		each(next, current)
		next++
	}
	return nil
}

// isHeader reports whether line is the id of the first of commits. No line of a diff is a bare id.
func isHeader(line []byte, commits []Commit) bool {
	return len(commits) > 0 && len(line) == len(commits[0].ID)+1 && string(line[:len(line)-1]) == commits[0].ID
}

func (d *diff) add(text []byte) {
	switch {
	case d.err != nil:
	case len(d.text)+len(text) > maxDiffBytes:
		*d = diff{err: fmt.Errorf("its diff is larger than %d MiB", maxDiffBytes>>20)}
	default:
		d.text = append(d.text, text...)
	}
}

func diffAlone(ctx context.Context, repo *git.Repository, c Commit) diff {
	var d diff
	err := repo.Stream(ctx, nil, func(out io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(out, maxDiffBytes+1))
		d.add(text)
		return errors.Join(err, d.err)
	}, append(append([]string{"diff-tree"}, git.DiffOptions()...), c.Parent, c.ID, "--")...)
	if err != nil {
		return diff{err: err}
	}
	return d
}
