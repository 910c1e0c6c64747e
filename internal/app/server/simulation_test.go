package server_test

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

var (
	simulated = flag.Int("deliveries", 500, "how many deliveries TestSimulation makes at least")
	firstSeed = flag.Uint64("seed", 1, "the seed of TestSimulation's first round")
)

// TestSimulation checks the promise on two replicas, under pushes, copies, late and missed deliveries, GitHub's faults,
// kills and restarts. The seed fixes what people and GitHub do; the order in which goroutines run is left to chance.
func TestSimulation(t *testing.T) {
	t.Parallel()
	var total score
	for seed := *firstSeed; total.deliveries < *simulated; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { simulate(t, seed, &total) })
		})
	}
	t.Logf("%+v", total)
}

// checked is the owner that lets the App write check runs.
const checked = "owner-0"

type score struct {
	deliveries, pulls, faults, kills int
	// lost counts pull requests that end with no comment or a stale one. duplicates counts second comments that came and went.
	lost, doubled, duplicates int
	// answers counts the pull requests that end answered, and wrongChecks those whose last check run disagrees with the comment.
	answers, wrongChecks int
}

type simulation struct {
	*world
	dice     *rand.Rand
	weather  *weather
	replicas [2]atomic.Pointer[replica]
	turn     atomic.Uint32
	repos    []*githubtest.Repo
	pulls    []*githubtest.Pull
	// lines holds the last line that was pushed to each pull request.
	lines map[*githubtest.Pull]string
	// answered holds the pull requests that were answered after their last push.
	answered map[*githubtest.Pull]bool
	pending  sync.WaitGroup
	total    *score
}

func simulate(t *testing.T, seed uint64, total *score) {
	const round = 500
	s := &simulation{
		world: newWorld(t, githubtest.New(githubtest.Options{TokenLag: 2 * time.Second})),
		dice:  rand.New(rand.NewPCG(seed, 1)), lines: map[*githubtest.Pull]string{}, total: total,
		answered: map[*githubtest.Pull]bool{},
	}
	s.weather = &weather{hub: s.hub, dice: rand.New(rand.NewPCG(seed, 2))}
	s.config.Transport = s.weather
	s.hub.Intercept(s.weather.fault)
	s.hub.DeliverTo(s)
	for i := range s.replicas {
		s.boot(i)
		s.repos = append(s.repos, s.repo(fmt.Sprint("owner-", i)))
	}
	s.hub.Install(checked).Accept("checks", "write")
	for end := total.deliveries + round; total.deliveries < end; {
		s.step()
		time.Sleep(s.upTo(2 * time.Second))
	}
	s.pending.Wait()
	time.Sleep(time.Minute)
	total.faults += s.weather.clear()
	time.Sleep(12 * time.Minute)
	s.judge()
	for i := range s.replicas {
		s.replicas[i].Load().stop()
	}
}

func (s *simulation) upTo(d time.Duration) time.Duration {
	return time.Duration(s.dice.Int64N(int64(d)))
}

func (s *simulation) boot(i int) { s.replicas[i].Store(s.newReplica(slog.DiscardHandler)) }

// ServeHTTP is a load balancer that does not know which replicas are up.
func (s *simulation) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.replicas[s.turn.Add(1)%2].Load().handler.ServeHTTP(w, r)
}

func (s *simulation) after(d time.Duration, do func()) {
	s.pending.Go(func() {
		time.Sleep(d)
		do()
	})
}

func (s *simulation) step() {
	roll := s.dice.IntN(100)
	if roll < 15 || len(s.pulls) == 0 {
		pull, opened := s.repos[s.dice.IntN(len(s.repos))].Open(githubtest.Draft{Files: touching("first", 1)})
		s.pulls, s.lines[pull] = append(s.pulls, pull), "first"
		s.deliver(pull, opened)
		return
	}
	// Work moves on, so that most pull requests get their last event while faults are still about.
	pull := s.pulls[max(len(s.pulls)-1-s.dice.IntN(5), 0)]
	switch {
	case roll < 25:
		s.answer(pull)
	case roll < 70:
		s.push(pull)
	case roll < 77:
		for range 2 + s.dice.IntN(4) {
			s.push(pull)
		}
	case roll < 81:
		s.deliver(pull, pull.SetClosed(true))
		s.push(pull)
		s.deliver(pull, pull.SetClosed(false))
	case roll < 86:
		_, asked := pull.Say("octo", "/walkthrough")
		s.deliver(pull, asked)
	case roll < 90:
		synctest.Wait() // so that the App does not remove a duplicate between these two lines
		if own := pull.AppComments(); len(own) > 0 {
			s.deliver(pull, pull.DeleteComment(own[0].ID, "ann"))
		}
		s.push(pull)
	case roll < 92:
		pull.Repo.Rename(fmt.Sprint("shop-", s.total.deliveries))
	case roll < 94:
		s.hub.RevokeTokens()
	default:
		s.restart(s.dice.IntN(len(s.replicas)), roll < 99)
	}
}

// answer replies to a comment that shows the newest lines.
func (s *simulation) answer(pull *githubtest.Pull) {
	if own := pull.AppComments(); len(own) == 1 && strings.Contains(own[0].Body, s.lines[pull]+" in") {
		_, replied := pull.Say("octo", "1: the buyer")
		s.answered[pull] = true
		s.deliver(pull, replied)
	}
}

func (s *simulation) push(pull *githubtest.Pull) {
	delete(s.answered, pull)
	s.lines[pull] = fmt.Sprint("push ", s.total.deliveries)
	s.deliver(pull, pull.Push(touching(s.lines[pull], 1)))
}

func (s *simulation) deliver(pull *githubtest.Pull, d *githubtest.Delivery) {
	s.total.deliveries++
	if s.dice.IntN(8) == 0 {
		pull.Trail(1000)
	}
	if s.dice.IntN(4) == 0 {
		pull.LagList(1000)
	}
	s.after(s.upTo(13*time.Second), pull.EndLag)
	delay := s.upTo(300 * time.Millisecond)
	switch s.dice.IntN(12) {
	case 0:
		d.Record(http.StatusBadGateway)
		return
	case 1:
		delay = s.upTo(2 * time.Minute)
	case 2, 3:
		s.after(delay, func() { d.Send() })
		s.after(s.upTo(time.Minute), func() { d.Send() })
	}
	s.after(delay, func() { d.Send() })
}

func (s *simulation) restart(i int, killed bool) {
	old := s.replicas[i].Load()
	if old.dead.Load() {
		return
	}
	if killed {
		s.total.kills++
		old.kill()
	}
	old.stop()
	s.after(s.upTo(20*time.Second), func() { s.boot(i) })
}

func (s *simulation) judge() {
	s.total.pulls += len(s.pulls)
	s.total.duplicates += len(s.hub.Requests(githubtest.DeleteComment))
	for _, pull := range s.pulls {
		switch own := pull.AppComments(); {
		case len(own) > 1:
			s.total.doubled++
			s.Errorf("%s has %d comments", pull.URL(), len(own))
		case len(own) == 0 || !strings.Contains(own[0].Body, "at "+pull.Head()[:7]) || !strings.Contains(own[0].Body, s.lines[pull]+" in"):
			s.total.lost++
			s.Errorf("%s has no comment about %s: %v", pull.URL(), pull.Head(), own)
		default:
			s.judgeAnswer(pull, strings.Contains(own[0].Body, "answered by"))
		}
	}
}

func (s *simulation) judgeAnswer(pull *githubtest.Pull, shown bool) {
	if s.answered[pull] {
		s.total.answers++
		if !shown {
			s.Errorf("%s does not show its answer", pull.URL())
		}
	}
	runs := pull.CheckRuns()
	if pull.Repo.Owner != checked && len(runs) == 0 {
		return
	}
	if len(runs) == 0 || (len(runs[len(runs)-1].Output.Annotations) == 0) != shown {
		s.total.wrongChecks++
		s.Errorf("%s shows an answer: %t, and has the check runs %+v", pull.URL(), shown, runs)
	}
}
