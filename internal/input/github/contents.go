package github

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// MaxFileBytes is the largest file that is read whole. GitHub sends no larger one as JSON.
const MaxFileBytes = 1 << 20

// contentJSON is a file or a blob. Its size tells an empty file from a failed read, which the raw form would not.
type contentJSON struct {
	Type, Encoding, Content string
	Size                    int
}

// File reads a file at ref, or on the default branch if ref is empty.
// A directory, a submodule or a dangling link is NoFile. A file over MaxFileBytes is TooLarge.
func (c *Client) File(ctx context.Context, repo Repo, ref, path string) ([]byte, error) {
	content, err := c.content(ctx, contentsPath(repo, ref, path))
	return content, failed("reading "+path, err)
}

// Blob reads a file by its object id. Unlike a path at a commit, that address outlasts a push, and so revalidates for free.
func (c *Client) Blob(ctx context.Context, repo Repo, id string) ([]byte, error) {
	content, err := c.content(ctx, repo.path()+"/git/blobs/"+url.PathEscape(id))
	return content, failed("reading a file whole", err)
}

func (c *Client) content(ctx context.Context, path string) ([]byte, error) {
	file, _, err := get[contentJSON](context.WithValue(ctx, bodyLimit{}, int64(MaxFileBytes*3/2)), c, path)
	switch {
	case isShape(err, "array"), err == nil && file.Type != "" && file.Type != "file":
		return nil, &Error{Cause: NoFile, Message: "it is a directory, a submodule or a link to nothing"}
	case err != nil:
		return nil, err
	case file.Size > MaxFileBytes || file.Encoding == "none":
		return nil, &Error{Cause: TooLarge, Message: fmt.Sprintf("over %d bytes", MaxFileBytes)}
	case file.Encoding != "base64" || file.Content == "" && file.Size > 0:
		return nil, errors.New("the answer has no content")
	}
	return base64.StdEncoding.DecodeString(file.Content)
}

// Entry is a name in a directory.
type Entry struct {
	// Path starts at the directory that was listed.
	Path string
	// ID is the object id of its content.
	ID            string
	Size          int
	IsDir, IsLink bool
}

// Dir lists a directory at ref, up to 1,000 names. The root's path is empty.
// A missing directory or repository has no names, but a missing ref is NotFound.
func (c *Client) Dir(ctx context.Context, repo Repo, ref, path string) ([]Entry, error) {
	type listing []struct {
		Name, SHA, Type string
		Size            int
	}
	listed, _, err := get[listing](slim[listing](ctx), c, contentsPath(repo, ref, path))
	if isShape(err, "object") || CauseOf(err) == NotFound && !strings.Contains(err.Error(), "No commit found") {
		return nil, nil
	}
	entries := make([]Entry, len(listed))
	for i, e := range listed {
		entries[i] = Entry{e.Name, e.SHA, e.Size, e.Type == "dir", e.Type == "symlink"}
	}
	return entries, failed("listing "+repo.String()+"/"+path, err)
}

// Tree lists the files at any depth below the directory with an object id.
func (c *Client) Tree(ctx context.Context, repo Repo, id string) ([]Entry, error) {
	const doing = "listing a folder"
	type listing struct {
		Truncated bool
		Tree      []struct {
			Path, SHA, Type, Mode string
			Size                  int
		}
	}
	listed, _, err := get[listing](slim[listing](ctx), c, repo.path()+"/git/trees/"+url.PathEscape(id)+"?recursive=1")
	if err != nil {
		return nil, failed(doing, err)
	}
	if listed.Truncated || len(listed.Tree) == 0 { // git has no empty folder
		return nil, incomplete(doing, "whole list")
	}
	var entries []Entry
	for _, e := range listed.Tree {
		if e.Type == "blob" {
			entries = append(entries, Entry{Path: e.Path, ID: e.SHA, Size: e.Size, IsLink: e.Mode == "120000"})
		}
	}
	return entries, nil
}

// isShape reports whether decoding failed because the whole answer is of the given JSON type.
func isShape(err error, shape string) bool {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	return ok && mismatch.Field == "" && mismatch.Value == shape
}

// contentsPath stands in for go-github's, which refuses any path with two dots, such as [...slug].tsx.
func contentsPath(repo Repo, ref, path string) string {
	address := repo.path() + "/contents/" + (&url.URL{Path: path}).EscapedPath()
	if ref != "" {
		address += "?ref=" + url.QueryEscape(ref)
	}
	return address
}
