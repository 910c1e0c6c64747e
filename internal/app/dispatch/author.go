package dispatch

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"pr-walkthrough/internal/input/github"
)

// author knows the login of the App's comments, which changes when the App is renamed.
type author struct {
	app   *github.App
	first singleflight.Group
	known atomic.Pointer[login]
}

type login struct {
	name    string
	checked time.Time
}

func (a *author) get(ctx context.Context) (string, error) {
	const keep = time.Minute
	known := a.known.Load()
	switch {
	case known == nil:
		if _, err, _ := a.first.Do("", func() (any, error) { return nil, a.read(ctx) }); err != nil {
			return "", err
		}
	// One job checks, and the others don't wait for it.
	case time.Since(known.checked) > keep && a.known.CompareAndSwap(known, &login{known.name, time.Now()}):
		_ = a.read(ctx) // the name that we have will do
	}
	return a.known.Load().name, nil
}

func (a *author) read(ctx context.Context) error {
	info, err := a.app.Info(ctx)
	if err == nil {
		a.known.Store(&login{info.Login(), time.Now()})
	}
	return err
}
