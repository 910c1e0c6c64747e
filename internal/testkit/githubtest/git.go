package githubtest

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"crypto/sha1"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// objects collects git objects by id. A nil map only computes the ids.
type objects map[string][]byte

func (o objects) add(kind, content string) string {
	object := fmt.Appendf(nil, "%s %d\x00%s", kind, len(content), content)
	sum := sha1.Sum(object)
	id := hex.EncodeToString(sum[:])
	if o != nil {
		o[id] = object
	}
	return id
}

func blobID(content string) string { return objects(nil).add("blob", content) }

func (o objects) addTree(files Files) string {
	// Git sorts a folder as if its name ended in a slash.
	entries, folders := map[string]string{}, map[string]Files{}
	for path, content := range files {
		folder, rest, nested := strings.Cut(path, "/")
		if !nested {
			entries[path] = "100644 " + path + "\x00" + string(must(hex.DecodeString(o.add("blob", content))))
			continue
		}
		if folders[folder] == nil {
			folders[folder] = Files{}
		}
		folders[folder][rest] = content
	}
	for folder, inside := range folders {
		entries[folder+"/"] = "40000 " + folder + "\x00" + string(must(hex.DecodeString(o.addTree(inside))))
	}
	var tree strings.Builder
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		tree.WriteString(entries[name])
	}
	return o.add("tree", tree.String())
}

func (o objects) addCommit(c *commit) string {
	text := "tree " + o.addTree(c.files) + "\n"
	if c.parent != "" {
		text += "parent " + c.parent + "\n"
	}
	person := fmt.Sprintf("Octo <octo@github.test> %d +0000", 1_700_000_000+c.serial)
	return o.add("commit", text+"author "+person+"\ncommitter "+person+"\n\nA commit\n")
}

// export writes the repository into an empty directory, as a bare one.
func (r *Repo) export(dir string) {
	write := func(name string, content []byte) {
		path := filepath.Join(dir, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, content, 0o600))
	}
	write("HEAD", []byte("ref: refs/heads/main\n"))
	write("config", []byte("[core]\nbare = true\n[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n"))
	for name, tip := range r.branches {
		write("refs/heads/"+name, []byte(tip.sha+"\n"))
	}
	all := objects{}
	for _, c := range r.commits {
		if c.serial != 0 {
			all.addCommit(c)
		}
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	for id, object := range all {
		packed.Reset()
		packer.Reset(&packed)
		must(packer.Write(object))
		must(0, packer.Close())
		write("objects/"+id[:2]+"/"+id[2:], packed.Bytes())
	}
}

// serveGit answers git's smart HTTP protocol, through git itself.
func (h *Hub) serveGit(c *call) answer {
	user, password, _ := c.BasicAuth()
	t, repo := h.tokens[password], h.repoNames[strings.ToLower(c.args[0])]
	switch {
	case user != "x-access-token", t == nil, !h.now().Before(t.until), t.installation != nil && t.installation.removed:
		return refusal(http.StatusUnauthorized, "Invalid username or token")
	case repo == nil, repo.deleted, !t.reaches(repo), !t.permissions.allow("contents", "read"):
		return notFound()
	}
	dir := must(os.MkdirTemp("", "githubtest"))
	defer os.RemoveAll(dir)
	repo.export(dir)

	args, kind, preface := []string{"upload-pack", "--stateless-rpc"}, "result", ""
	if c.Method == http.MethodGet {
		args, kind, preface = append(args, "--advertise-refs"), "advertisement", "001e# service=git-upload-pack\n0000"
	}
	var request io.Reader = bytes.NewReader(c.body)
	if c.Header.Get("Content-Encoding") == "gzip" {
		request = must(gzip.NewReader(request))
	}
	git := exec.Command("git", append(args, dir)...)
	git.Stdin = request
	git.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_PROTOCOL=" + c.Header.Get("Git-Protocol")}
	out, err := git.Output()
	if err != nil && len(out) == 0 { // most of git's objections are part of its answer
		return refusal(http.StatusInternalServerError, err.Error())
	}
	return raw(http.StatusOK, "application/x-git-upload-pack-"+kind, append([]byte(preface), out...))
}

// CloneURL is where git fetches the repository. Only a Hub from [Start] can be reached there.
func (r *Repo) CloneURL() string {
	defer r.hub.lock()()
	return r.wire().CloneURL
}

// Deleted is the event that GitHub sends when the App is uninstalled.
func (in *Installation) Deleted() *Delivery {
	defer in.hub.lock()()
	return in.hub.delivery("installation", payload{Action: "deleted", Installation: in.wire(), Sender: userOf(in.Owner)})
}

// RepositoryRemoved is the event that GitHub sends when a repository leaves the installation.
func (in *Installation) RepositoryRemoved(r *Repo) *Delivery {
	defer in.hub.lock()()
	body := payload{Action: "removed", Installation: in.wire(), Sender: userOf(in.Owner), RepositoriesRemoved: []*wireRepo{r.wire()}}
	return in.hub.delivery("installation_repositories", body)
}
