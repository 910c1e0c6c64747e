package githubtest

import (
	"net/http"
	"strconv"
	"time"
)

// quota is one hour of the primary rate limit.
type quota struct {
	used  int
	reset time.Time
}

// Exhaust uses up the installation's rate limit until resetIn has passed.
func (in *Installation) Exhaust(resetIn time.Duration) {
	defer in.hub.lock()()
	in.quota = quota{used: in.hub.options.RateLimit, reset: in.hub.now().Add(resetIn)}
}

// metered runs serve within the token's rate limit. Only a 304 is free.
func (h *Hub) metered(c *call, serve func() answer) answer {
	if c.token == nil {
		return serve()
	}
	q, limit := c.token.quota, h.options.RateLimit
	if !h.now().Before(q.reset) {
		*q = quota{reset: h.now().Add(time.Hour)}
	}
	var a answer
	if q.used >= limit && !h.options.Enterprise {
		a = refusal(http.StatusForbidden, "API rate limit exceeded for "+c.token.login)
	} else if a = serve(); a.status != http.StatusNotModified {
		q.used++
		c.log.Counted = true
	}
	if !h.options.Enterprise {
		a.header.Set("X-Ratelimit-Limit", strconv.Itoa(limit))
		a.header.Set("X-Ratelimit-Used", strconv.Itoa(q.used))
		a.header.Set("X-Ratelimit-Remaining", strconv.Itoa(limit-q.used))
		a.header.Set("X-Ratelimit-Reset", strconv.FormatInt(q.reset.Add(time.Second-1).Unix(), 10))
		a.header.Set("X-Ratelimit-Resource", "core")
	}
	return a
}

// revalidated gives a 200 its ETag, which holds for one token only, or turns it into a 304.
func revalidated(r *http.Request, a answer) answer {
	if r.Method != http.MethodGet || a.status != http.StatusOK {
		return a
	}
	etag := `W/"` + digest(bearer(r), string(a.body)) + `"`
	a.header.Set("Etag", etag)
	a.header.Set("Cache-Control", "private, max-age=60, s-maxage=60")
	a.header.Set("Vary", "Accept, Authorization, Cookie, X-GitHub-OTP")
	if r.Header.Get("If-None-Match") == etag {
		a.status, a.body = http.StatusNotModified, nil
	}
	return a
}
