package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestCatchUpAfterDowntime(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		known := w.open(repo, 1)
		w.stop()
		known.Push(touching("once", 2)).Record(http.StatusBadGateway)
		repo.Permit("octo", "write")
		_, command := known.Say("octo", "/walkthrough dismiss zone-1")
		command.Record(0)
		_, remark := known.Say("octo", "A remark.")
		remark.Record(http.StatusBadGateway)
		unknown, opened := repo.Open(githubtest.Draft{Files: touching("once", 3)})
		opened.Record(http.StatusFound)
		for range 250 {
			w.hub.Ping().Record(http.StatusBadGateway)
		}
		time.Sleep(48 * time.Hour)

		w.hub.Inject(githubtest.ListDeliveries, 1, githubtest.Fault{Status: http.StatusBadGateway})
		w.start()
		time.Sleep(15 * time.Second)
		w.comment(known, asks(2), "!"+asks(1))
		w.comment(unknown, asks(3))
		w.wantMetrics(`walkthrough_deliveries_total{outcome="recovered"} 3`)

		time.Sleep(time.Hour)
		w.wantRequests(4, githubtest.GetDelivery) // each is fetched once, and no ping is
	})
}

func TestCatchUpWhileRunning(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		time.Sleep(time.Hour)
		missed, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		opened.Record(http.StatusGatewayTimeout)
		_, repeated := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		repeated.Record(http.StatusBadGateway)
		w.send(repeated)
		time.Sleep(eventually + promptly)
		w.comment(missed)
		w.wantRequests(1, githubtest.GetDelivery)
	})
}

func TestEnterpriseServerWithoutDeliveries(t *testing.T) {
	inWorld(t, githubtest.Options{Enterprise: true, NoDeliveriesAPI: true}, func(w *world) {
		w.start()
		w.comment(w.open(w.repo("acme"), 1), asks(1))
		time.Sleep(time.Hour)
		if n := strings.Count(w.log.String(), "lists no deliveries"); n != 1 {
			w.Fatalf("said %d times:\n%s", n, w.log)
		}
	})
}
