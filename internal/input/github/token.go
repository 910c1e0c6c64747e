package github

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"
	"golang.org/x/sync/semaphore"
)

func withToken(request *http.Request, token string) *http.Request {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+token)
	return request
}

type plainToken struct {
	token string
	next  http.RoundTripper
}

func (p plainToken) RoundTrip(request *http.Request) (*http.Response, error) {
	return p.next.RoundTrip(withToken(request, p.token))
}

// settling is how long GitHub may refuse a new token while it replicates. Replacing it sooner would start that over.
const settling = 5 * time.Second

// installationTokens signs requests as an installation. Unlike ghinstallation alone, it replaces a token that GitHub
// refuses, and lets a caller stop waiting for another's renewal.
type installationTokens struct {
	newSource func() *ghinstallation.Transport
	next      http.RoundTripper

	// outdated is set when the owner has changed the permissions since the token was issued.
	outdated atomic.Bool

	turn     *semaphore.Weighted // guards the fields below
	source   *ghinstallation.Transport
	current  string
	obtained time.Time
	// writesChecks says what the current token may do.
	writesChecks bool
}

func (t *installationTokens) RoundTrip(request *http.Request) (*http.Response, error) {
	token, err := t.token(request.Context())
	if err != nil {
		return nil, err
	}
	response, err := t.next.RoundTrip(withToken(request, token))
	if CauseOf(err) != Unauthorized || !t.discard(request.Context(), token) {
		return response, err
	}
	if token, err = t.token(request.Context()); err != nil {
		return nil, err
	}
	again := withToken(request, token)
	if request.GetBody != nil {
		if again.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
	return t.next.RoundTrip(again)
}

func (t *installationTokens) token(ctx context.Context) (string, error) {
	if err := t.turn.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer t.turn.Release(1)
	if t.outdated.Swap(false) || t.source == nil {
		t.source = t.newSource()
	}
	token, err := t.source.Token(ctx)
	if err == nil && token == "" {
		err = errors.New("the answer has no token")
	}
	if err != nil {
		t.source = nil // it may hold half of an answer
		return "", tokenFailure(err)
	}
	if token != t.current {
		permissions, _ := t.source.Permissions() // fails only before the first token
		t.current, t.obtained, t.writesChecks = token, time.Now(), permissions.GetChecks() == "write"
	}
	return token, nil
}

// discard reports whether the next request gets another token than refused. An empty refused means the current one.
func (t *installationTokens) discard(ctx context.Context, refused string) bool {
	if t.turn.Acquire(ctx, 1) != nil {
		return false
	}
	defer t.turn.Release(1)
	if refused != "" && refused != t.current {
		return true
	}
	if time.Since(t.obtained) < settling {
		return false
	}
	t.source = nil
	return true
}

// tokenFailure describes a request that was never sent, for want of a token.
func tokenFailure(err error) *Error {
	failure := Error{Cause: Transient, Message: err.Error(), wrapped: err}
	if known, ok := errors.AsType[*Error](err); ok {
		failure = *known
	}
	if failure.Cause == NotFound {
		failure.Cause = Uninstalled
	}
	failure.Message, failure.MayHaveLanded = failure.Message+" (asking for a token)", false
	return &failure
}

// RenewToken makes an installation's client get a new token, unless its own is only seconds old.
// A token keeps the permissions that it was issued with.
func (c *Client) RenewToken(ctx context.Context) {
	if c.tokens != nil {
		c.tokens.discard(ctx, "")
	}
}

// PermissionsChanged makes an installation's next request get a new token. It does not wait.
func (c *Client) PermissionsChanged() {
	if c.tokens != nil {
		c.tokens.outdated.Store(true)
	}
}

// MayWriteChecks reports whether the client is an installation's, and its last token had that permission. It makes no request.
func (c *Client) MayWriteChecks(ctx context.Context) bool {
	if c.tokens == nil || c.tokens.turn.Acquire(ctx, 1) != nil {
		return false
	}
	defer c.tokens.turn.Release(1)
	return c.tokens.writesChecks
}
