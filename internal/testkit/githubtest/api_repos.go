package githubtest

import (
	"cmp"
	"encoding/base64"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
)

// maxInlineBytes is the largest file whose content comes in JSON.
const maxInlineBytes = 1 << 20

// wireEntry is a file or a directory, in a listing, in a tree or by itself.
type wireEntry struct {
	Type     string  `json:"type,omitempty"`
	Mode     string  `json:"mode,omitempty"`
	Name     string  `json:"name,omitempty"`
	Path     string  `json:"path,omitempty"`
	SHA      string  `json:"sha"`
	Size     int     `json:"size"`
	Encoding string  `json:"encoding,omitempty"`
	Content  *string `json:"content,omitempty"`
}

func (h *Hub) getRepo(c *call) answer { return reply(http.StatusOK, c.repo.wire()) }

func (h *Hub) listRepos(c *call) answer {
	var repos []*wireRepo
	for _, id := range slices.Sorted(maps.Keys(h.repos)) {
		if r := h.repos[id]; !r.deleted && c.token.reaches(r) {
			repos = append(repos, r.wire())
		}
	}
	page, link := pageOf(h, c, repos)
	return linked(struct {
		Total int         `json:"total_count"`
		Repos []*wireRepo `json:"repositories"`
	}{len(repos), page}, link)
}

func (h *Hub) getPermission(c *call) answer {
	role, found := c.repo.roles[c.args[0]]
	if !found {
		return notFound()
	}
	permission := cmp.Or(map[string]string{"maintain": "write", "triage": "read"}[role], role)
	return reply(http.StatusOK, map[string]string{"permission": permission, "role_name": role})
}

func (r *Repo) resolve(ref string) *commit {
	if ref == "" || ref == "HEAD" {
		ref = "main"
	}
	return cmp.Or(r.commits[ref], r.branches[strings.TrimPrefix(strings.TrimPrefix(ref, "refs/"), "heads/")])
}

func (h *Hub) getBranch(c *call) answer {
	tip := c.repo.branches[c.args[0]]
	if tip == nil {
		return refusal(http.StatusNotFound, "Branch not found")
	}
	return reply(http.StatusOK, struct {
		Name   string    `json:"name"`
		Commit wireEntry `json:"commit"`
	}{c.args[0], wireEntry{SHA: tip.sha}})
}

func (h *Hub) getContents(c *call) answer {
	ref, name := c.URL.Query().Get("ref"), c.args[0]
	at := c.repo.resolve(ref)
	if at == nil {
		return refusal(http.StatusNotFound, "No commit found for the ref "+ref)
	}
	if content, found := at.files[name]; found {
		return fileAnswer(c, wireEntry{Type: "file", Name: path.Base(name), Path: name}, content)
	}
	entries := c.repo.entries(below(at.files, name), false)
	if len(entries) == 0 {
		return notFound()
	}
	for i, e := range entries {
		kind := map[string]string{"blob": "file", "tree": "dir"}[e.Type]
		entries[i] = wireEntry{Type: kind, Name: e.Path, Path: path.Join(name, e.Path), SHA: e.SHA, Size: e.Size}
	}
	return reply(http.StatusOK, entries[:min(len(entries), 1000)])
}

func (h *Hub) getBlob(c *call) answer {
	content, found := c.repo.blobs[c.args[0]]
	if !found {
		return notFound()
	}
	return fileAnswer(c, wireEntry{}, content)
}

func fileAnswer(c *call, entry wireEntry, content string) answer {
	if strings.Contains(c.Header.Get("Accept"), ".raw") {
		return raw(http.StatusOK, "application/vnd.github.raw", []byte(content))
	}
	entry.SHA, entry.Size = blobID(content), len(content)
	entry.Encoding, entry.Content = "base64", new(base64.StdEncoding.EncodeToString([]byte(content)))
	if len(content) > maxInlineBytes && c.route.name == GetContents {
		entry.Encoding, entry.Content = "none", new("")
	}
	return reply(http.StatusOK, entry)
}

// getTree takes a branch, a commit, a tree's own id, or one of those and ":DIRECTORY".
func (h *Hub) getTree(c *call) answer {
	ref, directory, _ := strings.Cut(c.args[0], ":")
	at := c.repo.resolve(ref)
	if at == nil {
		return notFound()
	}
	files := below(at.files, directory)
	if len(files) == 0 {
		return notFound()
	}
	return reply(http.StatusOK, struct {
		SHA       string      `json:"sha"`
		Tree      []wireEntry `json:"tree"`
		Truncated bool        `json:"truncated"`
	}{SHA: c.repo.tree(files), Tree: c.repo.entries(files, c.URL.Query().Has("recursive"))})
}

// below returns the files in a directory, by their paths from there.
func below(files Files, directory string) Files {
	if directory == "" {
		return files
	}
	inside := Files{}
	for name, content := range files {
		if rest, found := strings.CutPrefix(name, directory+"/"); found {
			inside[rest] = content
		}
	}
	return inside
}

// tree returns an id that depends on the files alone, and by which they can be read later.
func (r *Repo) tree(files Files) string {
	parts := []string{"tree"}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		parts = append(parts, name, files[name])
	}
	sha := digest(parts...)
	r.commits[sha] = &commit{sha: sha, files: files}
	return sha
}

func (r *Repo) entries(files Files, recursive bool) []wireEntry {
	var entries []wireEntry
	listed := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		top, _, nested := strings.Cut(name, "/")
		if !nested {
			entries = append(entries, wireEntry{Type: "blob", Mode: "100644", Path: name, SHA: blobID(files[name]), Size: len(files[name])})
		}
		if !nested || listed[top] {
			continue
		}
		listed[top] = true
		inside := below(files, top)
		entries = append(entries, wireEntry{Type: "tree", Mode: "040000", Path: top, SHA: r.tree(inside)})
		if recursive {
			for _, e := range r.entries(inside, true) {
				e.Path = top + "/" + e.Path
				entries = append(entries, e)
			}
		}
	}
	return entries
}
