package change

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
)

// The size of the largest diff that is read. Lines have a limit of their own, as a short one costs many times its bytes.
const (
	MaxDiffBytes = 256 << 20
	MaxDiffLines = 5_000_000
)

// The ways in which a whole input can be unfit.
var (
	ErrEmpty    = errors.New("the diff is empty")
	ErrNotDiff  = errors.New("this is not a unified diff: it has no `diff --git` line and no `---`, `+++` and `@@` lines")
	ErrTooLarge = fmt.Errorf("the diff is larger than the limit of %d MiB or %d million lines: leave out the largest files, "+
		"as in git diff BASE... -- . ':!PATH', and pass that with --diff", MaxDiffBytes>>20, MaxDiffLines/1_000_000)
)

// ParseDiff reads a unified diff as people save it: the output of git diff, git show, git format-patch or diff -u,
// coloured or not, in UTF-8 or UTF-16, with either line end. A series of patches gives their net change.
func ParseDiff(r io.Reader) (Change, error) {
	text, err := readAll(plaintext.Decoder(r))
	if err != nil {
		return Change{}, err
	}
	if strings.TrimSpace(text) == "" {
		return Change{}, ErrEmpty
	}
	if strings.Contains(text, "\r@@ ") && !strings.Contains(text, "\n@@ ") {
		return Change{}, errors.New("its lines end in CR alone: save the diff with LF or CRLF")
	}
	p := parser{lines: lines{rest: uncolour(text)}}
	if err := p.parse(); err != nil {
		return Change{}, err
	}
	if len(p.files) == 0 && p.unlisted == 0 {
		return Change{}, ErrNotDiff
	}
	if len(p.commits) > 1 && strings.HasPrefix(p.commits[0], "commit ") {
		// Its commits may stand in either order, and need not follow from each other.
		return Change{}, errors.New("this is a log of several commits; save their change with git diff or git format-patch")
	}
	c := Change{Files: net(p.files), Unlisted: p.unlisted}
	c.Describe(p.messages())
	return c, nil
}

// ParseGitDiff reads what git's plumbing prints for two trees. No output is a change with no files.
func ParseGitDiff(r io.Reader) (Change, error) {
	text, err := readAll(r)
	if err != nil {
		return Change{}, err
	}
	p := parser{lines: lines{rest: text}}
	if err := p.parse(); err != nil {
		return Change{}, err
	}
	// Git prints a file that became a symbolic link as a removal and an addition.
	return Change{Files: net(p.files)}, nil
}

// ParsePatch reads the hunks of one file with no header before them, as GitHub's API gives them.
func ParsePatch(patch string) ([]Hunk, error) {
	l := lines{rest: patch}
	var f File
	if err := l.hunks(&f); err != nil {
		return nil, err
	}
	if strings.TrimSpace(l.rest) != "" {
		return nil, fmt.Errorf("line %d: expected a hunk header such as @@ -1,3 +1,4 @@", l.number+1)
	}
	return f.Hunks, nil
}

// readAll returns one string, of which every parsed line is then a substring.
func readAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxDiffBytes+1))
	if err != nil {
		return "", fmt.Errorf("reading the diff: %w", err)
	}
	if len(data) > MaxDiffBytes || bytes.Count(data, []byte("\n")) > MaxDiffLines {
		return "", ErrTooLarge
	}
	return string(data), nil
}

// uncolour removes a terminal's colours. No line of a plain diff starts with one, so code that holds some keeps them.
func uncolour(text string) string {
	if !strings.HasPrefix(text, "\x1b[") && !strings.Contains(text, "\n\x1b[") {
		return text
	}
	return regexp.MustCompile("\x1b\\[[0-9;]*[mK]").ReplaceAllLiteralString(text, "")
}
