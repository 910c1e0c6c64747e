// Package setup registers the App through GitHub's manifest flow.
//
// It serves one page, which hands the App's manifest to GitHub. GitHub sends
// the browser back with a code, which is traded for the App's credentials.
// They are stored, the browser goes on to the install page, and the page ends.
package setup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"sync"
	"time"

	"pr-walkthrough/internal/app/credentials"
	"pr-walkthrough/internal/input/github"
)

// Lifetime is how long the page waits. GitHub ends an unfinished flow after as long.
const Lifetime = time.Hour

// Result is the registered App.
type Result struct {
	Slug       string
	InstallURL string
}

// Flow is one registration.
type Flow struct {
	plan    Plan
	options github.Options
	client  *github.Client
	path    string
	// The token opens the page. The state, which GitHub sees too, opens only the way back.
	token, state, nameSuffix string
	done                     chan struct{}

	mu sync.Mutex // guards what follows, and keeps two returns from GitHub apart
	// GitHub gives the key once. It waits here if a later step fails, so that a reload can finish.
	app                 github.Registration
	secretUnset, stored bool
	result              Result
}

// New prepares a flow that will store the credentials at path. It fails now if that could not be done.
func New(plan Plan, options github.Options, path string) (*Flow, error) {
	options.APIURL = plan.APIURL
	client, err := github.NewClient(options, "")
	if err != nil {
		return nil, err
	}
	if err := credentials.CanSave(path); errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already holds an App's credentials, and setup never replaces them: run `pr-walkthrough serve`, or name another file with --credentials-file", path)
	} else if err != nil {
		return nil, fmt.Errorf("%w; name another place with --credentials-file", err)
	}
	return &Flow{
		plan: plan, options: options, client: client, path: path,
		token: rand.Text(), state: rand.Text(), nameSuffix: rand.Text()[:5], done: make(chan struct{}),
	}, nil
}

// Link is the address, with its token, at which a browser on this machine finds the page.
func (f *Flow) Link(listener net.Listener) string {
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port) + "/?token=" + f.token
}

// Serve serves the page until the App is registered, ctx ends or its [Lifetime] is over. It closes the listener.
func (f *Flow) Serve(ctx context.Context, listener net.Listener) (Result, error) {
	server := &http.Server{Handler: f.handler(), ReadTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	var why error
	select {
	case <-f.done:
	case why = <-stopped:
	case <-ctx.Done():
		why = context.Cause(ctx)
	case <-time.After(Lifetime):
		why = errors.New("an hour has passed")
	}
	// A browser keeps spare connections open, which Shutdown would wait seconds for.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 250*time.Millisecond)
	defer cancel()
	_ = server.Shutdown(grace)
	f.mu.Lock() // waits for a key that is on its way
	defer f.mu.Unlock()
	_ = server.Close()
	switch {
	case f.result != Result{}:
		return f.result, nil
	case f.stored:
		return Result{}, fmt.Errorf("setup ended (%w) before GitHub took the webhook's secret: copy webhook_secret from %s to the App's settings, then run `pr-walkthrough serve`", why, f.path)
	}
	return Result{}, fmt.Errorf("setup ended (%w) and stored nothing: run it again, and delete the App on GitHub if it was created", why)
}

// finish takes the steps that are still to do. The caller holds mu.
func (f *Flow) finish(ctx context.Context, code string) (err error) {
	if f.app.ID == 0 {
		f.app, err = f.client.ConvertManifest(ctx, code)
		if err != nil {
			return err
		}
		f.secretUnset = f.app.WebhookSecret == ""
		if f.secretUnset {
			f.app.WebhookSecret = rand.Text() + rand.Text()
		}
	}
	if !f.stored {
		found := credentials.Credentials{
			AppID: f.app.ID, PrivateKey: f.app.PrivateKey, WebhookSecret: f.app.WebhookSecret, APIURL: f.plan.APIURL, RepositoryCache: f.plan.RepositoryCache,
		}
		if err := credentials.Save(f.path, found); err != nil {
			return err
		}
		f.stored = true
	}
	if f.secretUnset {
		if err := f.setSecret(ctx); err != nil {
			return err
		}
	}
	f.result = Result{Slug: f.app.Slug, InstallURL: f.app.HTMLURL + "/installations/new"}
	close(f.done)
	return nil
}

func (f *Flow) setSecret(ctx context.Context) error {
	key, err := github.ParseKey([]byte(f.app.PrivateKey))
	if err != nil {
		return err
	}
	app, err := github.NewApp(f.options, f.app.ID, key)
	if err != nil {
		return err
	}
	return app.SetHookSecret(ctx, f.app.WebhookSecret)
}
