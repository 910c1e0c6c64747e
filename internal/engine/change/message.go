package change

import (
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
)

// Describe sets the title and description from commit messages, oldest first, as a pull request would get them:
// the first subject is the title, and all else is the description.
func (c *Change) Describe(messages []string) {
	title, description, _ := strings.Cut(strings.TrimSpace(strings.Join(messages, "\n\n")), "\n")
	c.Title, c.Description = strings.TrimSpace(title), strings.TrimSpace(description)
}

// startsCommit reports whether a line opens a mail of git format-patch or a commit of git show.
func startsCommit(line string) bool {
	word, rest, _ := strings.Cut(line, " ")
	id, _, _ := strings.Cut(rest, " ")
	return (word == "From" || word == "commit") && len(id) >= 40 && strings.Trim(id, "0123456789abcdef") == ""
}

// messages returns the commit messages that stood between the files.
func (p *parser) messages() []string {
	var messages []string
	for _, text := range p.commits {
		text, _, _ = strings.Cut(strings.ReplaceAll(text, "\r\n", "\n"), "\n---\n") // the files' statistics follow
		// A header that can't be read costs only the title: the lines are all there.
		if header, err := gitdiff.ParsePatchHeader(text + "\n"); err == nil {
			messages = append(messages, header.Message())
		}
	}
	return messages
}
