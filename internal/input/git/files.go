package git

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/change"
)

// Blob is the content of a file.
type Blob struct {
	// Text is cut short after the limit that was asked for.
	Text string
	Size int
}

// Blobs reads files with one process. A name is an object id, or COMMIT:PATH.
// A name that is no file is missing from the result.
func (r *Repository) Blobs(ctx context.Context, limit int, names ...string) (map[string]Blob, error) {
	var asked []string
	for _, name := range names {
		if name != "" && !strings.ContainsAny(name, "\r\n\x00") {
			asked = append(asked, name)
		}
	}
	blobs := make(map[string]Blob, len(asked))
	if len(asked) == 0 {
		return blobs, nil
	}
	err := r.Stream(ctx, strings.NewReader(strings.Join(asked, "\n")+"\n"), func(out io.Reader) error {
		batch := bufio.NewReader(out)
		for _, name := range asked {
			blob, found, err := readBlob(batch, limit)
			if err != nil {
				return fmt.Errorf("reading %s from git: %w", name, err)
			}
			if found {
				blobs[name] = blob
			}
		}
		return nil
	}, "cat-file", "--batch=%(objectsize) %(objecttype)")
	return blobs, err
}

func readBlob(batch *bufio.Reader, limit int) (blob Blob, found bool, err error) {
	header, err := batch.ReadString('\n')
	if err != nil {
		return Blob{}, false, err
	}
	size, kind, _ := strings.Cut(strings.TrimSuffix(header, "\n"), " ")
	if kind != "blob" && kind != "tree" && kind != "commit" && kind != "tag" {
		return Blob{}, false, nil // the name, and why it gave nothing
	}
	if blob.Size, err = strconv.Atoi(size); err != nil {
		return Blob{}, false, err
	}
	text := make([]byte, min(blob.Size, limit))
	if _, err = io.ReadFull(batch, text); err == nil {
		_, err = batch.Discard(blob.Size - len(text) + len("\n"))
	}
	blob.Text = string(text)
	return blob, kind == "blob", err
}

// Whole returns the new content of some files of a change that was read from this repository, by path.
// It leaves out those of more than limit bytes.
func (r *Repository) Whole(ctx context.Context, c change.Change, paths []string, limit int) (map[string]string, error) {
	ids := make(map[string]string, len(paths))
	for _, path := range paths {
		ids[path] = ""
	}
	var names []string
	for _, f := range c.Files {
		if _, wanted := ids[f.Path]; wanted {
			ids[f.Path], names = f.Blob, append(names, f.Blob)
		}
	}
	blobs, err := r.Blobs(ctx, limit, names...)
	whole := make(map[string]string, len(paths))
	for path, id := range ids {
		if blob, found := blobs[id]; found && blob.Size <= limit {
			whole[path] = blob.Text
		}
	}
	return whole, err
}
