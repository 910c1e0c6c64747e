package githubtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// call is a request on its way through the Hub.
type call struct {
	*http.Request
	body     []byte
	route    route
	args     []string
	repoName string // OWNER/NAME or an id
	rest     string // the path after the repository
	repo     *Repo
	token    *token
	log      Request
}

func (c *call) number(arg int) int64 {
	n, _ := strconv.ParseInt(c.args[arg], 10, 64)
	return n
}

// query returns a positive query parameter, or the fallback.
func (c *call) query(name string, fallback int) int {
	if n, err := strconv.Atoi(c.URL.Query().Get(name)); err == nil && n > 0 {
		return n
	}
	return fallback
}

type answer struct {
	status int
	header http.Header
	body   []byte
}

func raw(status int, contentType string, body []byte) answer {
	return answer{status, http.Header{"Content-Type": {contentType}}, body}
}

func reply[T any](status int, value T) answer {
	return raw(status, "application/json; charset=utf-8", must(json.Marshal(value)))
}

func refusal(status int, message string) answer {
	return reply(status, map[string]string{"message": message, "status": strconv.Itoa(status)})
}

func redirect(status int, location string) answer {
	a := refusal(status, http.StatusText(status))
	a.header.Set("Location", location)
	return a
}

func notFound() answer { return refusal(http.StatusNotFound, "Not Found") }
func badJSON() answer  { return refusal(http.StatusBadRequest, "Problems parsing JSON") }

// serve authenticates a call and hands it to its route. The Hub is locked.
func (h *Hub) serve(c *call) answer {
	secret := bearer(c.Request)
	switch c.route.needs {
	case "":
		return notFound()
	case needsNothing:
		return c.route.serve(h, c)
	case needsJWT:
		if reason := h.refuseJWT(secret); reason != "" {
			return refusal(http.StatusUnauthorized, reason)
		}
		return revalidated(c.Request, c.route.serve(h, c))
	}
	if secret != "" || c.route.needs == needsToken {
		t := h.tokens[secret]
		switch {
		case t == nil, h.now().Before(t.from), !h.now().Before(t.until), t.installation != nil && t.installation.removed:
			return refusal(http.StatusUnauthorized, "Bad credentials")
		case t.installation != nil && t.installation.suspended:
			return refusal(http.StatusForbidden, "This installation has been suspended")
		}
		c.token = t
	}
	return h.metered(c, func() answer {
		if c.repoName == "" {
			return revalidated(c.Request, c.route.serve(h, c))
		}
		return revalidated(c.Request, h.serveRepo(c))
	})
}

func (h *Hub) serveRepo(c *call) answer {
	id, notID := strconv.ParseInt(c.repoName, 10, 64)
	if c.repo = h.repos[id]; notID != nil {
		c.repo = h.repoNames[strings.ToLower(c.repoName)]
	}
	if c.repo == nil || c.repo.deleted || (!c.repo.public && !c.token.reaches(c.repo)) {
		return notFound()
	}
	reading := c.Method == http.MethodGet
	if notID != nil && !strings.EqualFold(c.repoName, c.repo.fullName()) {
		status := http.StatusTemporaryRedirect
		if reading {
			status = http.StatusMovedPermanently
		}
		return redirect(status, strings.TrimSuffix(h.addressOf(c)+"?"+c.URL.RawQuery, "?"))
	}
	permission, level, _ := strings.Cut(c.route.needs, "=")
	granted := c.token.reaches(c.repo) && c.token.permissions.allow(permission, level)
	if !granted && (!reading || !c.repo.public) {
		a := refusal(http.StatusForbidden, "Resource not accessible by integration")
		a.header.Set("X-Accepted-Github-Permissions", c.route.needs)
		return a
	}
	if c.repo.archived && !reading {
		return refusal(http.StatusForbidden, "Repository was archived so is read-only.")
	}
	return c.route.serve(h, c)
}

// addressOf is the call's address as GitHub writes it: a repository goes by its id.
func (h *Hub) addressOf(c *call) string {
	if c.repo == nil {
		return h.web + c.URL.EscapedPath()
	}
	return fmt.Sprintf("%s/repositories/%d%s", h.APIURL(), c.repo.ID, c.rest)
}

// pageOf cuts out the page that the call asks for, and gives the Link header that goes with it.
func pageOf[T any](h *Hub, c *call, items []T) (page []T, link string) {
	size, number := min(c.query("per_page", 30), 100), c.query("page", 1)
	page = append([]T{}, items[min((number-1)*size, len(items)):min(number*size, len(items))]...)
	if last := (len(items) + size - 1) / size; number < last {
		link = h.link(c, "page", strconv.Itoa(number+1), "next") + ", " + h.link(c, "page", strconv.Itoa(last), "last")
	}
	return page, link
}

func (h *Hub) link(c *call, parameter, value, relation string) string {
	query := c.URL.Query()
	query.Set(parameter, value)
	return fmt.Sprintf("<%s?%s>; rel=%q", h.addressOf(c), query.Encode(), relation)
}

func linked[T any](value T, link string) answer {
	a := reply(http.StatusOK, value)
	if link != "" {
		a.header.Set("Link", link)
	}
	return a
}
