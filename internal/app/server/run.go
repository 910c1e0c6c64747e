package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/app/webhook"
)

// Run serves until ctx ends. It then takes no more deliveries or jobs, and gives those under way time to end.
func Run(ctx context.Context, config Config, log *slog.Logger) (err error) {
	s, err := New(ctx, config, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()

	listener, err := listen(ctx, s.config.Listen, "WALKTHROUGH_LISTEN")
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	facts := []slog.Attr{slog.String("address", listener.Addr().String()), slog.Int64("app", config.AppID)}
	var metricsListener net.Listener
	if config.MetricsListen != "" && config.MetricsListen != s.config.Listen {
		metricsListener, err = listen(ctx, config.MetricsListen, "WALKTHROUGH_METRICS_LISTEN")
		if err != nil {
			return err
		}
		facts = append(facts, slog.String("metrics_address", metricsListener.Addr().String()))
	}
	log.LogAttrs(ctx, slog.LevelInfo, "listening", facts...)

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return s.serve(ctx, listener, s.Handler()) })
	if metricsListener != nil {
		routes := http.NewServeMux()
		routes.Handle("GET /metrics", s.metrics.Handler())
		tasks.Go(func() error { return s.serve(ctx, metricsListener, routes) })
	}
	s.Work(ctx)
	defer log.InfoContext(ctx, "stopped")
	return tasks.Wait()
}

func listen(ctx context.Context, address, setting string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; set %s to a free host:port, such as %s", err, setting, DefaultListen)
	}
	return listener, nil
}

func (s *Server) serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	web := &http.Server{
		Handler: handler, MaxHeaderBytes: 64 << 10, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadTimeout: webhook.ReadTimeout, WriteTimeout: 3 * webhook.ReadTimeout,
		// Longer than a proxy's own, so that we never close a connection just as a delivery is sent down it.
		IdleTimeout: 11 * time.Minute,
	}
	ended := make(chan error, 1)
	go func() { ended <- web.Serve(listener) }()
	select {
	case err := <-ended:
		return fmt.Errorf("serving %s: %w", listener.Addr(), err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), webhook.ReadTimeout)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // what is cut off was not acknowledged, and will be caught up on
	}
	return nil
}
