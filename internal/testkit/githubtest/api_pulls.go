package githubtest

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"time"
)

const maxCommentBytes = 65536

func (c *call) pull() *Pull { return c.repo.pulls[int(c.number(0))] }

func (h *Hub) getPull(c *call) answer {
	p := c.pull()
	if p == nil {
		return notFound()
	}
	shown := p.now
	if p.trailing > 0 {
		shown = p.before
	}
	p.trailing, p.trailed = max(p.trailing-1, 0), p.trailing > 0
	if shown.head == nil {
		return notFound()
	}
	return reply(http.StatusOK, p.wire(shown))
}

func (h *Hub) listFiles(c *call) answer {
	p := c.pull()
	if p == nil {
		return notFound()
	}
	shown := p.now
	if p.trailed {
		shown = p.before
	}
	page, link := pageOf(h, c, shown.files[:min(len(shown.files), maxListedFiles)])
	for i, file := range page {
		if slices.Contains(p.withheld, file.Filename) {
			page[i] = wireFile{SHA: file.SHA, Filename: file.Filename, Status: file.Status}
		}
		ref := shown.head.sha
		if file.Status == "removed" {
			ref = p.mergeBase.sha
		}
		page[i].ContentsURL = h.APIURL() + "/repos/" + c.repo.fullName() + "/contents/" + url.PathEscape(file.Filename) + "?ref=" + ref
	}
	return linked(page, link)
}

func (h *Hub) getIssue(c *call) answer {
	if p := c.pull(); p != nil {
		return reply(http.StatusOK, p.wireIssue())
	}
	if issue, found := c.repo.issues[int(c.number(0))]; found {
		return reply(http.StatusOK, issue)
	}
	return notFound()
}

func (h *Hub) listComments(c *call) answer {
	p := c.pull()
	if p == nil {
		return notFound()
	}
	since, _ := time.Parse(time.RFC3339, c.URL.Query().Get("since"))
	var listed []*wireComment
	for _, comment := range p.comments {
		if comment.unlisted > 0 {
			comment.unlisted--
		} else if !comment.Updated.Before(since) {
			listed = append(listed, p.wireComment(comment))
		}
	}
	return linked(pageOf(h, c, listed))
}

// withBody hands on the body that a call wants to write, if GitHub would take it.
func withBody(c *call, write func(body string) answer) answer {
	var asked struct {
		Body string `json:"body"`
	}
	switch {
	case json.Unmarshal(c.body, &asked) != nil:
		return badJSON()
	case asked.Body == "":
		return refusal(http.StatusUnprocessableEntity, "Body cannot be blank")
	case len(asked.Body) > maxCommentBytes:
		return refusal(http.StatusUnprocessableEntity, "Body is too long (maximum is 65536 characters)")
	}
	return write(asked.Body)
}

// withComment hands on the comment that a call names, if its repository has it.
func (h *Hub) withComment(c *call, use func(*Pull, *Comment) answer) answer {
	p := h.comments[c.number(0)]
	if p == nil || p.Repo != c.repo {
		return notFound()
	}
	return use(p, p.comment(c.number(0)))
}

func (h *Hub) createComment(c *call) answer {
	p := c.pull()
	switch {
	case p == nil:
		return notFound()
	case p.locked:
		return refusal(http.StatusForbidden, "Unable to create comment because issue is locked.")
	}
	return withBody(c, func(body string) answer {
		comment := p.addComment(c.token.login, body)
		comment.unlisted, p.lagging = p.lagging, 0
		h.echoes = append(h.echoes, p.commentEvent("created", c.token.login, comment, nil))
		return reply(http.StatusCreated, p.wireComment(comment))
	})
}

func (h *Hub) getComment(c *call) answer {
	return h.withComment(c, func(p *Pull, comment *Comment) answer { return reply(http.StatusOK, p.wireComment(comment)) })
}

func (h *Hub) editComment(c *call) answer {
	return h.withComment(c, func(p *Pull, comment *Comment) answer {
		return withBody(c, func(body string) answer {
			comment.Edits++
			h.echoes = append(h.echoes, p.rewrite(comment, c.token.login, body))
			return reply(http.StatusOK, p.wireComment(comment))
		})
	})
}

func (h *Hub) deleteComment(c *call) answer {
	return h.withComment(c, func(p *Pull, comment *Comment) answer {
		h.echoes = append(h.echoes, p.remove(comment, c.token.login))
		return raw(http.StatusNoContent, "text/plain", nil)
	})
}

func (h *Hub) createReaction(c *call) answer {
	return h.withComment(c, func(_ *Pull, comment *Comment) answer {
		var reaction struct {
			Content string `json:"content"`
		}
		switch {
		case json.Unmarshal(c.body, &reaction) != nil:
			return badJSON()
		case !slices.Contains([]string{"+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"}, reaction.Content):
			return refusal(http.StatusUnprocessableEntity, "Validation Failed")
		case slices.Contains(comment.Reactions, reaction.Content):
			return reply(http.StatusOK, reaction)
		}
		comment.Reactions = append(slices.Clone(comment.Reactions), reaction.Content)
		return reply(http.StatusCreated, reaction)
	})
}
