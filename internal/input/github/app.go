package github

import (
	"context"
	"crypto/rsa"
	"net/http"
	"sync"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"
	"golang.org/x/sync/semaphore"
)

// App makes requests as the App itself, and gives out the clients of its installations.
type App struct {
	signer  *signer
	network *network
	client  *Client

	mu            sync.Mutex
	installations map[int64]*Client
}

// NewApp makes no request.
func NewApp(options Options, id int64, key *rsa.PrivateKey) (*App, error) {
	network, err := newNetwork(options)
	if err != nil {
		return nil, err
	}
	a := &App{signer: &signer{app: id, key: key}, network: network, installations: map[int64]*Client{}}
	a.client = network.client(a.signing(network.wire(0)))
	return a, nil
}

// signing returns a new transport each time, because every renewal of a token writes to it.
func (a *App) signing(next http.RoundTripper) *ghinstallation.AppsTransport {
	transport, _ := ghinstallation.NewAppsTransportWithOptions(next, a.signer.app, ghinstallation.WithSigner(a.signer)) // fails only without a signer
	transport.BaseURL = a.network.root.String()
	return transport
}

// Installation returns the one client of an installation. It has its own token, cache and rate limit.
func (a *App) Installation(id int64) *Client {
	a.mu.Lock()
	defer a.mu.Unlock()
	client := a.installations[id]
	if client == nil {
		wire := a.network.wire(id)
		tokens := &installationTokens{next: wire, turn: semaphore.NewWeighted(1), newSource: func() *ghinstallation.Transport {
			return ghinstallation.NewFromAppsTransport(a.signing(wire), id)
		}}
		client = a.network.client(a.network.cached(id, tokens))
		client.tokens, client.installation = tokens, id
		a.installations[id] = client
	}
	return client
}

// AppInfo is the App's registration.
type AppInfo struct {
	ID          int64             `json:"id"`
	Slug        string            `json:"slug"`
	Name        string            `json:"name"`
	Owner       Account           `json:"owner"`
	HTMLURL     string            `json:"html_url"`
	Permissions map[string]string `json:"permissions"`
	Events      []string          `json:"events"`
	// ClockSkew is how far this machine's clock is ahead of GitHub's, to within a second or two.
	ClockSkew time.Duration `json:"-"`
}

// Login is the author of the App's comments.
func (i AppInfo) Login() string { return i.Slug + "[bot]" }

// Info reads the App's registration.
func (a *App) Info(ctx context.Context) (AppInfo, error) {
	const doing = "reading the App"
	info, response, err := get[AppInfo](ctx, a.client, "app")
	if err != nil {
		return info, failed(doing, err)
	}
	if info.Slug == "" {
		return info, incomplete(doing, "slug")
	}
	info.ClockSkew = clockSkew(response.Header)
	return info, nil
}
