package github

import (
	"net/http"
	"strconv"
	"sync"
	"time"
)

// longestWait bounds what a header can ask for. The quota's window is an hour.
const longestWait = 2 * time.Hour

// rateLimit remembers that GitHub told one identity to stay away.
type rateLimit struct {
	mu    sync.Mutex
	until time.Time
	// unstated is the last wait that we chose ourselves. It doubles until a request passes.
	unstated time.Duration
}

func (l *rateLimit) left() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.until)
}

// reached notes a refusal and returns how long to wait.
func (l *rateLimit) reached(header http.Header) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	wait, stated := statedWait(header)
	if !stated {
		if time.Now().After(l.until) { // requests that were under way together count once
			l.unstated = min(max(2*l.unstated, time.Minute), time.Hour)
		}
		wait = l.unstated
	}
	l.extend(max(wait, time.Second))
	return time.Until(l.until)
}

// passed notes a success, which may have spent the last of the quota.
func (l *rateLimit) passed(header http.Header) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if header.Get("X-Ratelimit-Remaining") == "0" {
		wait, _ := statedWait(header)
		l.extend(wait)
	} else if time.Since(l.until) > time.Minute { // reads pass at once while writes are still refused
		l.unstated = 0
	}
}

func (l *rateLimit) extend(wait time.Duration) {
	if until := time.Now().Add(min(wait, longestWait)); until.After(l.until) {
		l.until = until
	}
}

// statedWait measures a stated time against GitHub's clock, so that ours may be wrong.
func statedWait(header http.Header) (time.Duration, bool) {
	until := func(moment time.Time) time.Duration { return time.Until(moment) + clockSkew(header) }
	after := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if moment, err := http.ParseTime(after); err == nil {
		return until(moment), true
	}
	if reset, err := strconv.ParseInt(header.Get("X-Ratelimit-Reset"), 10, 40); err == nil && remaining(header) == 0 {
		return until(time.Unix(reset, 0)), true
	}
	return 0, false
}

// remaining is what is left of the quota, or -1. Enterprise Server has none by default.
func remaining(header http.Header) int {
	left, err := strconv.Atoi(header.Get("X-Ratelimit-Remaining"))
	if err != nil {
		return -1
	}
	return left
}
