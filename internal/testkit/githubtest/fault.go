package githubtest

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Request is one line of the Hub's log.
type Request struct {
	At           time.Time
	Route        Route // "" if the Hub has no such route
	Method       string
	URL          string // path and query
	Installation int64  // 0 without an installation's token
	Status       int    // as GitHub meant to answer; 0 while a Fault is chosen, and after Drop
	Counted      bool   // against the rate limit
}

// Fault is a way to mishandle one request. Its fields combine.
type Fault struct {
	// Before and After run around the request's work, with the Hub unlocked:
	// they may change the world, or block to hold the request.
	Before, After func()
	// Delay holds the answer back in real time, after the work is done.
	Delay time.Duration
	// Status answers with this error, Message and Header. The work is not done, unless CarryOut is set.
	Status   int
	Message  string
	Header   http.Header
	CarryOut bool
	// Drop breaks the connection before the work, Lose after it.
	Drop, Lose bool
	// Truncate breaks the connection halfway through the body. Empty sends none.
	Truncate, Empty bool
}

// SecondaryLimit is GitHub's refusal of a burst. With a wait of 0 only its message shows what it is.
func SecondaryLimit(status int, wait time.Duration) Fault {
	fault := Fault{Status: status, Message: "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."}
	if wait > 0 {
		fault.Header = http.Header{"Retry-After": {strconv.Itoa(int(wait.Seconds()))}}
	}
	return fault
}

// Always, as the times of [Hub.Inject], lasts until [Hub.Heal].
const Always = -1

type injection struct {
	route Route
	left  int
	fault Fault
}

// Inject applies the fault to the route's next requests. Faults on one route
// take turns in the order given, and the zero Fault lets a request pass.
func (h *Hub) Inject(route Route, times int, fault Fault) {
	defer h.lock()()
	h.injected = append(h.injected, &injection{route, times, fault})
}

// Intercept asks choose about each request that no injected fault took; nil
// lets it pass. It is called with the Hub unlocked, perhaps concurrently.
func (h *Hub) Intercept(choose func(Request) *Fault) {
	defer h.lock()()
	h.intercept = choose
}

// Heal removes all injected faults and the interceptor.
func (h *Hub) Heal() {
	defer h.lock()()
	h.injected, h.intercept = nil, nil
}

func (h *Hub) faultFor(request Request) Fault {
	h.mu.Lock()
	for _, in := range h.injected {
		if in.left != 0 && (in.route == AnyRoute || in.route == request.Route) {
			in.left--
			h.mu.Unlock()
			return in.fault
		}
	}
	choose := h.intercept
	h.mu.Unlock()
	if choose != nil {
		if fault := choose(request); fault != nil {
			return *fault
		}
	}
	return Fault{}
}

// Requests returns the log, oldest first: all of it, or that of some routes.
func (h *Hub) Requests(routes ...Route) []Request {
	defer h.lock()()
	return slices.DeleteFunc(slices.Clone(h.requests), func(r Request) bool {
		return len(routes) > 0 && !slices.Contains(routes, r.Route)
	})
}

// Counted is the number of logged requests that counted against a rate limit.
func (h *Hub) Counted() int {
	return len(slices.DeleteFunc(h.Requests(), func(r Request) bool { return !r.Counted }))
}

// ClearRequests empties the log.
func (h *Hub) ClearRequests() {
	defer h.lock()()
	h.requests = nil
}
