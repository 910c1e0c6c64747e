package dispatch

import (
	"context"
	"time"

	"pr-walkthrough/internal/github"
)

// author knows the login of the App's comments, which changes when the App is renamed.
type author struct {
	app  *github.App
	turn chan struct{} // guards the fields below

	login   string
	err     error
	expires time.Time
}

func (a *author) get(ctx context.Context) (string, error) {
	// A failure is kept for a moment, so that the jobs which waited for it don't each repeat it.
	const keepLogin, keepFailure = time.Minute, 500 * time.Millisecond
	select {
	case a.turn <- struct{}{}:
		defer func() { <-a.turn }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	if time.Now().Before(a.expires) {
		return a.login, a.err
	}
	info, err := a.app.Info(ctx)
	switch {
	case err == nil:
		a.login, a.err, a.expires = info.Login(), nil, time.Now().Add(keepLogin)
	case a.login != "":
		a.expires = time.Now().Add(keepLogin)
	default:
		a.err, a.expires = err, time.Now().Add(keepFailure)
	}
	return a.login, a.err
}
