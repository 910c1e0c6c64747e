package webhook

import (
	"context"
	"io"
	"time"
)

// ReadTimeout is how long a sender may take over a request. GitHub waits no longer for the answer.
const ReadTimeout = 10 * time.Second

// rationed is a body that needs one of the large places to be read past the usual size.
type rationed struct {
	io.ReadCloser
	ctx   context.Context
	large chan struct{}
	read  int
	holds bool
}

func (r *rationed) Read(p []byte) (int, error) {
	if r.read > usualBody && !r.holds {
		ctx, cancel := context.WithTimeout(r.ctx, ReadTimeout)
		defer cancel()
		select {
		case r.large <- struct{}{}:
			r.holds = true
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	n, err := r.ReadCloser.Read(p)
	r.read += n
	return n, err
}

func (r *rationed) release() {
	if r.holds {
		<-r.large
	}
}
