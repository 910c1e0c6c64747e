package git

import (
	"bufio"
	"context"
	"fmt"
	"io"
)

// BlobReader reads files by their object ids, one after another, from a git process that stays up.
type BlobReader struct {
	ask     io.Writer
	answers *bufio.Reader
}

// WithBlobReader calls use with a reader that lasts until use returns.
func (r *Repository) WithBlobReader(ctx context.Context, use func(*BlobReader) error) error {
	ids, ask := io.Pipe()
	return r.Stream(ctx, ids, func(out io.Reader) error {
		defer func() { _ = ask.Close() }() // this ends git
		return use(&BlobReader{ask, bufio.NewReader(out)})
	}, "cat-file", "--batch=%(objectsize) %(objecttype)")
}

// Read returns a file's content. found is false if id is no file, or one of more than limit bytes.
func (b *BlobReader) Read(id string, limit int) (text string, found bool, err error) {
	if !isID(id) {
		return "", false, nil
	}
	var blob Blob
	if _, err = io.WriteString(b.ask, id+"\n"); err == nil {
		blob, found, err = readBlob(b.answers, limit)
	}
	if err != nil {
		return "", false, fmt.Errorf("reading %s from git: %w", id, err)
	}
	return blob.Text, found && blob.Size <= limit, nil
}
