// Package metrics holds the server's Prometheus metrics. No label carries text from a pull request or a rules file.
package metrics

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/webhook"
	"pr-walkthrough/internal/app/worker"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
)

// Metrics are those of one replica, but for the queue's, which all replicas report alike.
type Metrics struct {
	registry                              *prometheus.Registry
	deliveries, jobs, requests, questions *prometheus.CounterVec
	quota                                 *prometheus.GaugeVec
	delay                                 prometheus.Histogram
	invalidRules                          prometheus.Counter
	caughtUp, cacheSize                   prometheus.Gauge
	fetches                               *prometheus.CounterVec
}

// New returns metrics in a registry of their own.
func New(q *queue.Queue) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), newBacklog(q))
	add := promauto.With(registry)
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &Metrics{
		registry:   registry,
		deliveries: counters("walkthrough_deliveries_total", "Webhook deliveries, by what became of them.", "outcome"),
		jobs:       counters("walkthrough_jobs_total", "Runs of jobs, by how they ended.", "outcome"),
		requests:   counters("walkthrough_github_requests_total", "Requests to GitHub. Status 0 is no whole answer.", "method", "status"),
		questions:  counters("walkthrough_questions_total", "Questions asked, once for each pull request. All rules that are not built in count as (team).", "rule"),
		fetches:    counters("walkthrough_fetches_total", "Heads that the repository cache lacked, by how their fetch ended.", "outcome"),
		cacheSize:  add.NewGauge(prometheus.GaugeOpts{Name: "walkthrough_repository_cache_bytes", Help: "Size of this replica's repository cache."}),
		quota: add.NewGaugeVec(prometheus.GaugeOpts{
			Name: "walkthrough_github_quota_remaining", Help: "Requests left in an installation's hour, as GitHub last said.",
		}, []string{"installation"}),
		delay: add.NewHistogram(prometheus.HistogramOpts{
			Name: "walkthrough_comment_delay_seconds", Help: "Time from a delivery to the comment that it created or updated.",
			Buckets: []float64{0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120, 300, 900, 3600},
		}),
		invalidRules: add.NewCounter(prometheus.CounterOpts{Name: "walkthrough_invalid_rules_total", Help: "Jobs that met a rules file with a mistake."}),
		caughtUp: add.NewGauge(prometheus.GaugeOpts{
			Name: "walkthrough_catch_up_timestamp_seconds", Help: "When missed deliveries were last looked for with success, or 0.",
		}),
	}
	// A series that starts at 1 shows no increase, and would fire no alert.
	for _, outcome := range webhook.Outcomes() {
		m.deliveries.WithLabelValues(string(outcome))
	}
	m.jobs.WithLabelValues("failed")
	return m
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}

// Delivery counts a delivery.
func (m *Metrics) Delivery(outcome webhook.Outcome) {
	m.deliveries.WithLabelValues(string(outcome)).Inc()
}

// Call counts a request to GitHub.
func (m *Metrics) Call(call github.Call) {
	m.requests.WithLabelValues(call.Method, strconv.Itoa(call.Status)).Inc()
	if call.Installation != 0 && call.Remaining >= 0 {
		m.quota.WithLabelValues(strconv.FormatInt(call.Installation, 10)).Set(float64(call.Remaining))
	}
}

// Job counts a run of a job.
func (m *Metrics) Job(outcome string) { m.jobs.WithLabelValues(outcome).Inc() }

// Served counts a run that succeeded. since is the time of its oldest delivery, or zero if it served none.
func (m *Metrics) Served(result worker.Result, since time.Time) {
	m.Job(string(result.Action))
	if !since.IsZero() && (result.Action == worker.Created || result.Action == worker.Updated) {
		m.delay.Observe(time.Since(since).Seconds())
	}
	if result.InvalidRules {
		m.invalidRules.Inc()
	}
	for _, q := range result.Asked {
		rule := "(team)"
		if q.BuiltIn {
			rule = q.Rule
		}
		m.questions.WithLabelValues(rule).Inc()
	}
}

// Fetch counts a fetch, which succeeded if err is nil.
func (m *Metrics) Fetch(err error) {
	outcome := "failed"
	switch {
	case err == nil:
		outcome = "fetched"
	case errors.Is(err, repocache.ErrTooLarge):
		outcome = "too_large"
	case errors.Is(err, repocache.ErrTooSlow):
		outcome = "too_slow"
	case errors.Is(err, repocache.ErrBusy):
		outcome = "busy"
	}
	m.fetches.WithLabelValues(outcome).Inc()
}

// CacheSize notes the size of the repository cache.
func (m *Metrics) CacheSize(bytes int64) { m.cacheSize.Set(float64(bytes)) }

// CaughtUp notes a whole scan for missed deliveries.
func (m *Metrics) CaughtUp() { m.caughtUp.SetToCurrentTime() }

// backlog reads the queue at each scrape.
type backlog struct {
	queue                     *queue.Queue
	up, depth, oldest, failed *prometheus.Desc
}

func newBacklog(q *queue.Queue) backlog {
	return backlog{
		q,
		prometheus.NewDesc("walkthrough_database_up", "1 if the database answers and took the last write.", nil, nil),
		prometheus.NewDesc("walkthrough_queue_depth", "Pull requests with a delivery that has not been served.", nil, nil),
		prometheus.NewDesc("walkthrough_queue_oldest_seconds", "Age of the oldest delivery that has not been served.", nil, nil),
		prometheus.NewDesc("walkthrough_queue_failed", "Jobs that have stopped trying.", nil, nil),
	}
}

func (b backlog) Describe(out chan<- *prometheus.Desc) {
	for _, description := range []*prometheus.Desc{b.up, b.depth, b.oldest, b.failed} {
		out <- description
	}
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	gauge := func(description *prometheus.Desc, value float64) {
		out <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value)
	}
	state, err := b.queue.Backlog(context.Background())
	if err != nil || b.queue.Failing() {
		gauge(b.up, 0)
	} else {
		gauge(b.up, 1)
	}
	if err == nil {
		gauge(b.depth, float64(state.Waiting))
		gauge(b.oldest, state.Oldest.Seconds())
		gauge(b.failed, float64(state.Failed))
	}
}
