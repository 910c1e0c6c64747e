// Package githubtest is a stateful fake GitHub that speaks HTTP and can
// misbehave. Only tests import it.
//
// A test builds a world, acts as the people in it, and looks at the result:
//
//	hub := githubtest.Start(t, githubtest.Options{})
//	repo := hub.Install("acme").Repo("shop", githubtest.Files{"a.go": "package a\n"})
//	pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"a.go": "package b\n"}})
//	hub.Inject(githubtest.CreateComment, 1, githubtest.Fault{Lose: true})
//	hub.DeliverTo(receiver)
//	opened.Send()
//	comments := pull.Comments()
//
// What a person does returns the [Delivery] that GitHub would send for it.
// Nothing is sent until the test says so, so it can copy, reorder or drop them.
//
// [Start] listens on loopback. [New] opens no socket: use the Hub as an
// [http.RoundTripper], with a clock of your own, for a fast simulation.
// All methods are safe for concurrent use.
package githubtest

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

// Options describe a Hub. The zero value is github.com with the App registered.
type Options struct {
	// Now is GitHub's clock; the default is the real one.
	Now func() time.Time
	// IgnoreJWTTimes accepts a JWT of any age, for a client that signs by another clock than Now.
	IgnoreJWTTimes bool
	// Enterprise serves the API under /api/v3, with no rate limit and none of its headers.
	Enterprise bool
	// NoDeliveriesAPI answers 404 for the deliveries, as older Enterprise Servers do.
	NoDeliveriesAPI bool
	// Unregistered leaves the App to be created through the manifest flow.
	Unregistered bool
	// NoManifestSecret makes the manifest flow return a null webhook secret.
	NoManifestSecret bool
	// RateLimit is each installation's or user's requests an hour; the default is 5,000.
	RateLimit int
	// TokenLag is how long a new installation token is refused.
	TokenLag time.Duration
}

// Hub is one fake GitHub with one App.
type Hub struct {
	options Options
	web     string
	routes  []route

	mu            sync.Mutex
	lastID        int64
	app           App
	manifests     map[string]App
	installations []*Installation
	repos         map[int64]*Repo
	repoNames     map[string]*Repo // lower case, former names too
	comments      map[int64]*Pull
	tokens        map[string]*token
	attempts      []attempt
	echoes        []*Delivery
	receiver      http.Handler
	injected      []*injection
	intercept     func(Request) *Fault
	requests      []Request
}

// New returns a Hub that is reached only through [Hub.RoundTrip] or [Hub.ServeHTTP].
func New(options Options) *Hub {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.RateLimit == 0 {
		options.RateLimit = 5000
	}
	h := &Hub{
		options:   options,
		web:       "https://github.test",
		routes:    routes(),
		lastID:    1000,
		manifests: map[string]App{},
		repos:     map[int64]*Repo{},
		repoNames: map[string]*Repo{},
		comments:  map[int64]*Pull{},
		tokens:    map[string]*token{},
	}
	if !options.Unregistered {
		h.app = defaultApp()
	}
	return h
}

// Start returns a Hub that listens on loopback until the test ends.
func Start(t testing.TB, options Options) *Hub {
	t.Helper()
	h := New(options)
	server := httptest.NewUnstartedServer(h)
	h.web = "http://" + server.Listener.Addr().String()
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections() // ends the requests that a Fault delays
		server.Close()
	})
	return h
}

// WebURL is the root of the pages that people see, with no trailing slash.
func (h *Hub) WebURL() string { return h.web }

// APIURL is the REST root, with no trailing slash.
func (h *Hub) APIURL() string { return h.web + h.apiPrefix() }

func (h *Hub) apiPrefix() string {
	if h.options.Enterprise {
		return "/api/v3"
	}
	return ""
}

func (h *Hub) now() time.Time { return h.options.Now().UTC() }

func (h *Hub) nextID() int64 {
	h.lastID++
	return h.lastID
}

// lock is for `defer h.lock()()`.
func (h *Hub) lock() (unlock func()) {
	h.mu.Lock()
	return h.mu.Unlock
}
