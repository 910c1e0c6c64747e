package server_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

// weather is how GitHub, and the way to it, misbehave in the simulation.
type weather struct {
	hub *githubtest.Hub

	mu     sync.Mutex
	dice   *rand.Rand
	faults int
	fine   bool
}

// strikes reports whether this request is the one in so many that meets a fault, and rolls a die for it.
func (w *weather) strikes(oneIn int) (struck bool, roll int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if struck = w.dice.IntN(oneIn) == 0 && !w.fine; struck {
		w.faults++
	}
	return struck, w.dice.IntN(1000)
}

// clear ends the faults and returns their number.
func (w *weather) clear() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.fine = true
	return w.faults
}

func (w *weather) fault(r githubtest.Request) *githubtest.Fault {
	oneIn := 25
	if r.Method != http.MethodGet {
		oneIn = 6
	}
	struck, roll := w.strikes(oneIn)
	if !struck {
		return &githubtest.Fault{Delay: time.Duration(roll) * time.Millisecond / 4}
	}
	faults := []githubtest.Fault{
		{Status: http.StatusInternalServerError}, {Status: http.StatusBadGateway, CarryOut: true}, {Drop: true}, {Lose: true},
		{Truncate: true}, {Empty: true}, {Delay: 9 * time.Second}, {Delay: time.Hour}, githubtest.SecondaryLimit(http.StatusForbidden, 5*time.Second),
	}
	return &faults[roll%len(faults)]
}

// RoundTrip now and then tells the sender of a write that it failed, and carries it out up to 50 seconds later.
func (w *weather) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method == http.MethodGet {
		return w.hub.RoundTrip(r)
	}
	struck, roll := w.strikes(15)
	if !struck {
		return w.hub.RoundTrip(r)
	}
	late := r.Clone(context.Background())
	time.AfterFunc(time.Duration(roll)*50*time.Millisecond, func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		if response, err := w.hub.RoundTrip(late.WithContext(ctx)); err == nil {
			_ = response.Body.Close()
		}
	})
	return nil, errors.New("connection reset")
}
