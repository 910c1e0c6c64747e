package webhook

import (
	"context"
	"io"
	"time"

	"golang.org/x/sync/semaphore"
)

// ReadTimeout is how long a sender may take over a request. GitHub waits no longer for the answer.
const ReadTimeout = 10 * time.Second

// rationed is a body that needs one of the large places to be read past the usual size.
type rationed struct {
	io.ReadCloser
	ctx   context.Context
	large *semaphore.Weighted
	read  int
	holds bool
}

func (r *rationed) Read(p []byte) (int, error) {
	if r.read > usualBody && !r.holds {
		ctx, cancel := context.WithTimeout(r.ctx, ReadTimeout)
		defer cancel()
		if err := r.large.Acquire(ctx, 1); err != nil {
			return 0, err
		}
		r.holds = true
	}
	n, err := r.ReadCloser.Read(p)
	r.read += n
	return n, err
}

func (r *rationed) release() {
	if r.holds {
		r.large.Release(1)
	}
}
