package git

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/repo"
)

// maxListing is enough for about half a million files. A few folders that name one another can list billions.
const maxListing = 64 << 20

// Tree is the files of a commit.
type Tree struct {
	objects *Objects
	id      string

	mu      sync.Mutex
	listing []repo.Entry
	// folders holds the folders that have been opened, by path. The top one's is empty.
	folders map[string]map[string]entry
}

// entry is a name in a folder. Links and submodules have none.
type entry struct {
	id       string
	isFolder bool
}

// Tree returns the files of the commit or tree with the given id. It reads nothing yet.
func (o *Objects) Tree(id string) *Tree {
	return &Tree{objects: o, id: id, folders: map[string]map[string]entry{}}
}

// List implements repo.Tree. A partial clone that lacks most of the files cannot list: git would fetch them one by one.
func (t *Tree) List(ctx context.Context) ([]repo.Entry, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.listing != nil {
		return t.listing, nil
	}
	if !isID(t.id) {
		return nil, fmt.Errorf("listing %q: it is no object id", t.id)
	}
	var text strings.Builder
	err := t.objects.repository.Stream(ctx, nil, func(stdout io.Reader) error {
		size, err := io.Copy(&text, io.LimitReader(stdout, maxListing+1))
		if size > maxListing {
			return fmt.Errorf("%w: the list of its files is over %d MiB", repo.ErrCannotList, maxListing>>20)
		}
		return err
	}, "ls-tree", "-r", "-z", "--long", "--full-tree", t.id)
	out := text.String()
	if err != nil && strings.Contains(err.Error(), "promisor") {
		return nil, fmt.Errorf("%w: this is a partial clone", repo.ErrCannotList)
	} else if err != nil {
		return nil, err
	}
	listing, absent := make([]repo.Entry, 0, strings.Count(out, "\x00")), 0
	for line := range strings.SplitSeq(out, "\x00") {
		facts, path, _ := strings.Cut(line, "\t")
		fields := strings.Fields(facts) // mode, kind, id and size
		if len(fields) != 4 || !isRegular(fields[0]) {
			continue
		}
		size, err := strconv.ParseInt(fields[3], 10, 64)
		if err != nil { // a clone leaves out the largest files first
			size, absent = repo.MaxFileSize+1, absent+1
		}
		listing = append(listing, repo.Entry{Path: path, ID: fields[2], Size: size})
	}
	if 2*absent > len(listing) {
		return nil, fmt.Errorf("%w: this is a partial clone", repo.ErrCannotList)
	}
	t.listing = listing
	return listing, nil
}

func isRegular(mode string) bool { return strings.HasPrefix(mode, "100") }

// Read implements repo.Tree.
func (t *Tree) Read(ctx context.Context, paths []string) (map[string]repo.File, error) {
	found, ids, err := t.find(ctx, paths)
	if err != nil {
		return nil, err
	}
	objects, err := t.objects.read(ctx, ids)
	if err != nil {
		return nil, err
	}
	files := make(map[string]repo.File, len(found))
	for i, path := range found {
		files[path] = objects[i].File
		if objects[i].kind == "" { // as in List
			files[path] = repo.File{TooLarge: true}
		}
	}
	return files, nil
}

// Below lists the regular files below a folder, by their paths from there. It reads no other folder.
func (t *Tree) Below(ctx context.Context, dir string) ([]string, error) {
	const mostFolders = 10_000
	t.mu.Lock()
	defer t.mu.Unlock()
	var paths []string
	folders := []string{dir}
	for i := 0; i < len(folders); i++ {
		if i == mostFolders {
			return nil, fmt.Errorf("%s holds more than %d folders", dir, mostFolders)
		}
		entries, err := t.folder(ctx, folders[i])
		if err != nil {
			return nil, err
		}
		for name, e := range entries {
			if e.isFolder {
				folders = append(folders, folders[i]+"/"+name)
			} else {
				paths = append(paths, (folders[i] + "/" + name)[len(dir)+1:])
			}
		}
	}
	return paths, nil
}

// find returns those of the paths that name a regular file, and their ids.
func (t *Tree) find(ctx context.Context, paths []string) (found, ids []string, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, path := range paths {
		e, err := t.entry(ctx, path)
		if err != nil {
			return nil, nil, err
		}
		if e.id != "" && !e.isFolder {
			found, ids = append(found, path), append(ids, e.id)
		}
	}
	return found, ids, nil
}

func (t *Tree) entry(ctx context.Context, path string) (entry, error) {
	if path == "" {
		return entry{t.id + "^{tree}", true}, nil
	}
	slash := strings.LastIndexByte(path, '/')
	folder, err := t.folder(ctx, path[:max(slash, 0)])
	return folder[path[slash+1:]], err
}

func (t *Tree) folder(ctx context.Context, path string) (map[string]entry, error) {
	if _, isListed := t.folders[path]; isListed {
		return t.folders[path], nil
	}
	if !isID(t.id) {
		return nil, fmt.Errorf("reading %q: it is no object id", t.id)
	}
	e, err := t.entry(ctx, path)
	if err != nil || !e.isFolder {
		return nil, err
	}
	objects, err := t.objects.read(ctx, []string{e.id})
	if err != nil {
		return nil, err
	}
	if objects[0].kind != "tree" {
		return nil, fmt.Errorf("the repository lacks the folder %s of %s", "/"+path, t.id)
	}
	t.folders[path] = parseFolder(objects[0].Content, len(t.id)/2)
	return t.folders[path], nil
}

// parseFolder reads a tree object: for each name its mode, a space, the name, a zero byte, and its id in binary.
func parseFolder(data []byte, idBytes int) map[string]entry {
	entries := map[string]entry{}
	for {
		head, rest, _ := bytes.Cut(data, []byte{0})
		if len(rest) < idBytes {
			return entries
		}
		mode, name, _ := strings.Cut(string(head), " ")
		isFolder := strings.TrimLeft(mode, "0") == "40000"
		if isFolder || isRegular(mode) {
			entries[name] = entry{hex.EncodeToString(rest[:idBytes]), isFolder}
		}
		data = rest[idBytes:]
	}
}
