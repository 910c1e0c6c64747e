// Package git reads changes and files from a repository by running git.
//
// It uses only plumbing commands, with every option that shapes their output given, so that the user's
// configuration changes nothing. Names from the user reach git on standard input, and only object ids as arguments.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNotRepository is wrapped by Open for a directory that no repository holds.
var ErrNotRepository = errors.New("not in a git repository")

// Repository is a git repository, bare or not. It is safe for concurrent use.
type Repository struct {
	dir, gitDir string
	// WorkTree is the top directory of the working copy. It is empty if there is none.
	WorkTree string
	shallow  bool
	// env is added to the environment of each command.
	env []string
}

// Open finds the repository that holds dir. The empty dir is the current one.
func Open(ctx context.Context, dir string) (*Repository, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the repository: %w", err)
	}
	r := &Repository{dir: dir}
	out, err := r.Output(ctx, nil, "rev-parse", "--is-shallow-repository", "--is-inside-work-tree", "--absolute-git-dir", "--show-cdup")
	if err != nil {
		if strings.Contains(err.Error(), "not a git repository") {
			return nil, fmt.Errorf("%s is %w", dir, ErrNotRepository)
		}
		return nil, err
	}
	shallow, rest, _ := strings.Cut(out, "\n")
	inside, rest, _ := strings.Cut(rest, "\n")
	gitDir, up, _ := strings.Cut(rest, "\n")
	r.shallow, r.gitDir = shallow == "true", gitDir
	if inside == "true" {
		r.WorkTree = filepath.Join(dir, strings.TrimSpace(up))
		r.dir = r.WorkTree
	}
	return r, nil
}

// OpenIfRepository is Open for a command that also works without one: outside a repository, or without git, it returns nil.
func OpenIfRepository(ctx context.Context, dir string) (*Repository, error) {
	r, err := Open(ctx, dir)
	if errors.Is(err, ErrNotRepository) || errors.Is(err, exec.ErrNotFound) {
		return nil, nil
	}
	return r, err
}

// GitDir is where git keeps what belongs to this working copy alone.
func (r *Repository) GitDir() string { return r.gitDir }

// Name is the last part of origin's address, or else that of the repository's own directory.
func (r *Repository) Name(ctx context.Context) string {
	address, err := r.Output(ctx, nil, "config", "--get", "remote.origin.url")
	if err != nil {
		address = filepath.ToSlash(r.dir)
	}
	address = strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(address, "/\r\n"), "/.git"), ".git")
	return address[strings.LastIndexAny(address, "/:")+1:]
}

// Output runs a git command at the top of the repository and returns what it printed. stdin may be nil.
func (r *Repository) Output(ctx context.Context, stdin io.Reader, args ...string) (string, error) {
	var out strings.Builder
	err := r.Stream(ctx, stdin, func(stdout io.Reader) error {
		_, err := io.Copy(&out, stdout)
		return err
	}, args...)
	return out.String(), err
}

// Stream runs a git command and hands its output to read, which must read to the end or fail.
func (r *Repository) Stream(ctx context.Context, stdin io.Reader, read func(io.Reader) error, args ...string) error {
	cmd := r.command(ctx, args)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = stdin, &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("git is not installed, or not on the PATH: %w", err)
	} else if err != nil {
		return fmt.Errorf("starting git: %w", err)
	}
	readErr := read(stdout)
	if readErr != nil {
		_ = cmd.Process.Kill() // it may have ended already
	}
	err = cmd.Wait()
	if said := strings.TrimSpace(stderr.String()); err != nil && (readErr == nil || strings.Contains(said, "fatal:")) {
		return fmt.Errorf("git %s: %s (%w)", args[0], strings.TrimPrefix(said, "fatal: "), err)
	}
	return readErr
}

func (r *Repository) command(ctx context.Context, args []string) *exec.Cmd {
	place, env := []string{"-C", r.dir}, append(environment(), r.env...)
	if args[0] == "diff-tree" {
		// Away from the working copy and its index, whose attributes could hide a file's lines
		// and would make a diff of two commits depend on what is checked out.
		place = []string{"-C", r.gitDir, "--bare", "-c", "attr.tree=", "-c", "diff.default.binary=auto"}
		env = append(env, "GIT_INDEX_FILE="+filepath.Join(r.gitDir, "no-such-index"))
	}
	if args[0] == "ls-tree" {
		env = append(env, "GIT_NO_LAZY_FETCH=1") // for the sizes, a partial clone would fetch each file by itself
	}
	cmd := exec.CommandContext(ctx, "git", slices.Concat(place, []string{
		"--no-replace-objects", "-c", "core.attributesFile=" + os.DevNull, "-c", "core.bigFileThreshold=512m", "-c", "core.fsmonitor=false",
		"-c", "core.hooksPath=" + os.DevNull, "-c", "core.splitIndex=false",
	}, args)...)
	cmd.Env = env
	return cmd
}

// environment is the process's, less what would make git read another repository or print something else.
// Configuration files stay in force, as safe.directory and a partial clone's credentials live there.
func environment() []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		switch name {
		case "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_DIFF_OPTS", "GIT_EXTERNAL_DIFF", "GIT_ATTR_SOURCE":
			return true
		}
		return strings.HasPrefix(name, "GIT_TRACE") || strings.HasSuffix(name, "_PATHSPECS")
	})
	return append(env, "LC_ALL=C", "GIT_ATTR_NOSYSTEM=1", "GIT_OPTIONAL_LOCKS=0", "GIT_FLUSH=0")
}
