package githubtest

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"strings"
)

// Files map paths to their whole content.
type Files map[string]string

// Removed, as a file's content in a commit, deletes the file.
const Removed = "\x00removed"

type commit struct {
	sha   string
	files Files
	// parent is an id, or empty. serial is 0 for a tree that only stands in for a commit.
	parent string
	serial int64
}

// digest has the form of a git object id.
func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:20])
}

// Repo is a repository. Its default branch is main.
type Repo struct {
	ID    int64
	Owner string

	hub                                 *Hub
	name                                string
	public, archived, deleted, excluded bool
	branches                            map[string]*commit
	commits                             map[string]*commit
	blobs                               map[string]string
	roles                               map[string]string
	pulls                               map[int]*Pull
	issues                              map[int]wireIssue
	checkRuns                           []CheckRun
}

// Repo creates the private repository OWNER/NAME with the files on main. It
// belongs to the owner's installation, from whenever there is one.
func (h *Hub) Repo(fullName string, files Files) *Repo {
	defer h.lock()()
	r := &Repo{
		ID: h.nextID(), hub: h,
		branches: map[string]*commit{}, commits: map[string]*commit{}, blobs: map[string]string{},
		roles: map[string]string{}, pulls: map[int]*Pull{}, issues: map[int]wireIssue{},
	}
	r.Owner, r.name, _ = strings.Cut(fullName, "/")
	r.branches["main"] = r.commit(&commit{}, files)
	h.repos[r.ID], h.repoNames[strings.ToLower(fullName)] = r, r
	return r
}

func (r *Repo) commit(parent *commit, changes Files) *commit {
	c := &commit{files: Files{}, parent: parent.sha, serial: r.hub.nextID()}
	maps.Copy(c.files, parent.files)
	for path, content := range changes {
		if content == Removed {
			delete(c.files, path)
			continue
		}
		c.files[path], r.blobs[blobID(content)] = content, content
	}
	c.sha = objects(nil).addCommit(c)
	r.commits[c.sha] = c
	return c
}

// Commit changes files on a branch, which starts from main if it is new, and returns the commit's id.
func (r *Repo) Commit(branch string, changes Files) string {
	defer r.hub.lock()()
	r.branches[branch] = r.commit(r.tip(branch), changes)
	return r.branches[branch].sha
}

// tip returns the branch's newest commit, after creating it from main if need be.
func (r *Repo) tip(branch string) *commit {
	if r.branches[branch] == nil {
		r.branches[branch] = r.branches["main"]
	}
	return r.branches[branch]
}

// Name is the repository's present name, without its owner.
func (r *Repo) Name() string {
	defer r.hub.lock()()
	return r.name
}

func (r *Repo) fullName() string { return r.Owner + "/" + r.name }

func (r *Repo) installation() *Installation {
	if r.excluded {
		return nil
	}
	return r.hub.installationOf(r.Owner)
}

// Rename renames the repository. Its old name redirects.
func (r *Repo) Rename(name string) {
	defer r.hub.lock()()
	r.name = name
	r.hub.repoNames[strings.ToLower(r.fullName())] = r
}

// Publish lets everyone read the repository.
func (r *Repo) Publish() {
	defer r.hub.lock()()
	r.public = true
}

// Exclude takes the repository out of its owner's installation.
func (r *Repo) Exclude() {
	defer r.hub.lock()()
	if in := r.installation(); in != nil {
		in.selective = true
	}
	r.excluded = true
}

// Archive makes the repository read-only, or writable again.
func (r *Repo) Archive(archived bool) {
	defer r.hub.lock()()
	r.archived = archived
}

// Delete deletes the repository.
func (r *Repo) Delete() {
	defer r.hub.lock()()
	r.deleted = true
}

// Permit gives a person the role admin, maintain, write, triage or read.
func (r *Repo) Permit(login, role string) {
	defer r.hub.lock()()
	r.roles[login] = role
}

// Issue opens an issue and returns its number.
func (r *Repo) Issue(title, body string) int {
	defer r.hub.lock()()
	number := r.nextNumber()
	r.issues[number] = wireIssue{Number: number, Title: title, Body: nullable(body), State: "open", User: userOf("reporter")}
	return number
}

func (r *Repo) nextNumber() int { return len(r.pulls) + len(r.issues) + 1 }
