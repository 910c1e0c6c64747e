// Package server wires the App together: routes, workers, upkeep and shutdown.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"pr-walkthrough/internal/app/dispatch"
	"pr-walkthrough/internal/app/metrics"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/webhook"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/input/repocache"
)

// Server is one replica without its sockets. [Run] adds those.
type Server struct {
	config     Config
	log        *slog.Logger
	queue      *queue.Queue
	metrics    *metrics.Metrics
	receiver   *webhook.Receiver
	dispatcher *dispatch.Dispatcher
	catchUp    *dispatch.CatchUp
	readiness  *readiness
	// repositories is nil if the cache is off.
	repositories *repocache.Cache
}

// New checks the settings and opens the database. It makes no request to GitHub.
func New(ctx context.Context, config Config, log *slog.Logger) (*Server, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.withDefaults()
	key, err := github.ParseKey(config.PrivateKey)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, log: log}
	app, err := github.NewApp(github.Options{
		APIURL: config.APIURL, CAFile: config.CAFile, CacheBytes: config.CacheBytes, Transport: config.Transport,
		Observe: func(call github.Call) { s.metrics.Call(call) },
	}, config.AppID, key)
	if err != nil {
		return nil, err
	}
	s.repositories, err = config.OpenCache(ctx, s.observeFetch)
	if err != nil {
		return nil, err
	}
	reader := pull.New(config.OwnerRepository)
	reader.Cache = s.repositories
	s.queue, err = queue.Open(ctx, config.DatabaseURL)
	if err != nil {
		return nil, err
	}
	s.metrics, s.readiness = metrics.New(s.queue), newReadiness(s.queue)
	s.dispatcher = dispatch.New(s.queue, app, &worker.Worker{Reader: reader, Mode: config.Mode}, config.Workers, log, s.metrics)
	intake := &webhook.Intake{Queue: s.queue, Owners: config.AllowedOwners, Log: log, Count: func(outcome webhook.Outcome) {
		s.metrics.Delivery(outcome)
		if outcome == webhook.Accepted || outcome == webhook.Recovered {
			s.dispatcher.Wake()
		}
	}}
	intake.Restored = func(installation int64) { app.Installation(installation).PermissionsChanged() }
	s.receiver = webhook.NewReceiver(intake, config.WebhookSecrets)
	s.catchUp = &dispatch.CatchUp{App: app, Intake: intake, Interval: config.CatchUp, Log: log, Metrics: s.metrics}
	return s, nil
}

// Handler serves the routes. They include /metrics only where that is asked for, as it names installations.
func (s *Server) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("POST /webhook", s.receiver)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	routes.Handle("GET /readyz", s.readiness)
	if s.config.MetricsListen == s.config.Listen {
		routes.Handle("GET /metrics", s.metrics.Handler())
	}
	return routes
}

// Work runs jobs, catches up and prunes until ctx ends, and then waits for the jobs that are running.
func (s *Server) Work(ctx context.Context) {
	var tasks sync.WaitGroup
	tasks.Go(func() { s.dispatcher.Run(ctx) })
	tasks.Go(func() { s.catchUp.Run(ctx) })
	tasks.Go(func() { s.every(ctx, time.Hour, s.queue.Prune) })
	tasks.Go(func() { s.every(ctx, 10*time.Minute, s.queue.CheckFile) })
	tasks.Go(func() { s.every(ctx, 10*time.Second, s.queue.SyncClock) })
	if s.repositories != nil {
		tasks.Go(func() { s.every(ctx, 5*time.Second, s.sweeper()) })
	}
	tasks.Wait()
}

func (s *Server) every(ctx context.Context, interval time.Duration, chore func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		// The dispatcher says when the database fails.
		if err := chore(ctx); err != nil && ctx.Err() == nil && !s.queue.Failing() {
			s.log.WarnContext(ctx, "upkeep failed", "error", err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// Close closes the database.
func (s *Server) Close() error { return s.queue.Close() }
