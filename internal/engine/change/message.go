package change

import (
	"mime"
	"strings"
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
		header, body, _ := strings.Cut(text, "\n\n")
		if strings.HasPrefix(header, "From ") {
			body = subjectOf(header) + "\n\n" + body
		} else {
			body = strings.ReplaceAll("\n"+body, "\n    ", "\n") // git show indents the message
		}
		messages = append(messages, strings.TrimSpace(body))
	}
	return messages
}

// subjectOf reads the subject in a mail's header, without a tag such as [PATCH 1/2].
func subjectOf(header string) string {
	_, subject, _ := strings.Cut(strings.ReplaceAll(header, "\n ", " "), "\nSubject: ")
	subject, _, _ = strings.Cut(subject, "\n")
	if decoded, err := new(mime.WordDecoder).DecodeHeader(subject); err == nil {
		subject = decoded
	}
	if tag, rest, found := strings.Cut(subject, "] "); found && strings.Contains(tag, "PATCH") {
		return rest
	}
	return subject
}
