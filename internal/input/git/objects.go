package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/repo"
)

// cacheBytes bounds the content that an Objects keeps.
const cacheBytes = 64 << 20

// Objects reads a repository's objects through one git process, which starts with the first read, and keeps the latest.
// All the trees that it gives share both. It is safe for concurrent use.
type Objects struct {
	repository *Repository

	mu      sync.Mutex
	process *catFile
	// When recent holds half of cacheBytes it becomes older, and what was older is let go.
	recent, older map[string]object
	recentBytes   int
}

// object has no kind if the repository lacks it.
type object struct {
	kind string
	repo.File
}

// Objects returns a reader of the repository's objects. Close it when its trees are no longer needed.
func (r *Repository) Objects() *Objects {
	return &Objects{repository: r, recent: map[string]object{}}
}

// Close ends the git process. A later read would start another.
func (o *Objects) Close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = o.stop() // every answer has been read
}

func (o *Objects) stop() error {
	if o.process == nil {
		return nil
	}
	p := o.process
	o.process = nil
	p.cancel()
	_ = p.ask.Close()
	_ = p.out.Close()
	return <-p.ended
}

// read returns the object of each name, which must be an id, a short id, or ID^{tree}.
func (o *Objects) read(ctx context.Context, names []string) ([]object, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	objects := make([]object, len(names))
	var missing []int
	var request strings.Builder
	for i, name := range names {
		var known bool
		objects[i], known = o.cached(name)
		if !known {
			missing = append(missing, i)
			request.WriteString(name + "\n")
		}
	}
	if len(missing) == 0 {
		return objects, nil
	}
	if o.process == nil {
		o.process = o.repository.startCatFile()
	}
	p := o.process
	keepAlive := context.AfterFunc(ctx, p.cancel)
	defer func() {
		if !keepAlive() {
			_ = o.stop() // it was ended for this caller, and the next needs another
		}
	}()
	// Git answers while it is still being asked. If it fails, reading says so.
	go func() { _, _ = io.WriteString(p.ask, request.String()) }()
	for _, i := range missing {
		found, err := readObject(p.answers)
		if err != nil {
			return nil, fmt.Errorf("reading %s from git: %w", names[i], errors.Join(ctx.Err(), o.stop(), err))
		}
		objects[i] = found
		o.keep(names[i], found)
	}
	return objects, nil
}

func (o *Objects) cached(name string) (object, bool) {
	found, known := o.recent[name]
	if known {
		return found, true
	}
	found, known = o.older[name]
	if known {
		o.keep(name, found)
	}
	return found, known
}

func (o *Objects) keep(name string, found object) {
	const perEntry = 150
	if o.recentBytes > cacheBytes/2 {
		o.older, o.recent, o.recentBytes = o.recent, map[string]object{}, 0
	}
	o.recent[name] = found
	o.recentBytes += perEntry + len(found.Content)
}

// catFile is a running git cat-file.
type catFile struct {
	ask     *io.PipeWriter
	out     *io.PipeReader
	answers *bufio.Reader
	cancel  func()
	ended   chan error
}

func (r *Repository) startCatFile() *catFile {
	ctx, cancel := context.WithCancel(context.Background())
	names, ask := io.Pipe()
	out, answers := io.Pipe()
	p := &catFile{ask, out, bufio.NewReaderSize(out, 64<<10), cancel, make(chan error, 1)}
	go func() {
		p.ended <- r.Stream(ctx, names, func(stdout io.Reader) error {
			defer func() { _ = names.Close() }()
			_, err := io.Copy(answers, stdout)
			return err
		}, "cat-file", "--batch=%(objecttype) %(objectsize)")
		_ = answers.Close()
	}()
	return p
}

func readObject(answers *bufio.Reader) (object, error) {
	header, err := answers.ReadString('\n')
	if err != nil {
		return object{}, err
	}
	kind, rest, _ := strings.Cut(strings.TrimSuffix(header, "\n"), " ")
	if rest == "missing" || rest == "ambiguous" {
		return object{}, nil
	}
	size, err := strconv.Atoi(rest)
	if err != nil {
		return object{}, err
	}
	found := object{kind: kind}
	if kind == "blob" && size > repo.MaxFileSize {
		found.TooLarge = true
	} else {
		found.Content = make([]byte, size)
	}
	if _, err := io.ReadFull(answers, found.Content); err != nil {
		return object{}, err
	}
	_, err = answers.Discard(size - len(found.Content) + len("\n"))
	return found, err
}
