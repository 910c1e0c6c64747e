//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"

	"pr-walkthrough/internal/testkit/gittest"
)

// drillTerminal is a drill that runs in a pseudo-terminal.
type drillTerminal struct {
	t     *testing.T
	cmd   *exec.Cmd
	tty   *os.File
	mu    sync.Mutex
	shown strings.Builder
}

func drillRepository(t *testing.T, more map[string]string) *gittest.Repo {
	repo := gittest.New(t)
	repo.Commit("start", map[string]string{
		"test_pay.py":                       "def test_debit(): pass\n",
		".github/pr-walkthrough/rules.yaml": "rules: [{id: ledger, added: debit, ask: 'Which balance?', follow_up: 'Retried halfway?'}]\n",
	})
	repo.Git("switch", "--quiet", "--create", "fix/pay")
	repo.Write(more)
	repo.Commit("pay", map[string]string{"billing/pay.py": "def pay(ledger):\n    ledger.debit(5)\n"})
	return repo
}

func startDrill(t *testing.T, repo *gittest.Repo, args ...string) *drillTerminal {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	d := &drillTerminal{t: t, cmd: exec.CommandContext(ctx, "pr-walkthrough", append([]string{"drill", "-C", repo.Dir}, args...)...)}
	d.cmd.Env = append(append(os.Environ(), gittest.Env()...), noExitDelay, "TERM=xterm", "NO_COLOR=1")
	var err error
	if d.tty, err = pty.StartWithSize(d.cmd, &pty.Winsize{Rows: 24, Cols: 80}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cancel(); _ = d.tty.Close() })
	go func() {
		for buffer := make([]byte, 4096); ; {
			n, err := d.tty.Read(buffer)
			d.mu.Lock()
			d.shown.Write(buffer[:n])
			d.mu.Unlock()
			if err != nil {
				return
			}
		}
	}()
	return d
}

func (d *drillTerminal) output() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.shown.String()
}

func (d *drillTerminal) until(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("waited in vain for %s in %q", what, d.output())
		}
	}
}

// answer waits for some texts, and then types.
func (d *drillTerminal) answer(keys string, after ...string) {
	d.t.Helper()
	for _, text := range after {
		d.until(text, func() bool { return strings.Contains(d.output(), text) })
	}
	if _, err := d.tty.WriteString(keys); err != nil {
		d.t.Fatal(err)
	}
}

func (d *drillTerminal) ends(with ...string) {
	d.t.Helper()
	for _, text := range with {
		d.until(text, func() bool { return strings.Contains(d.output(), text) })
	}
	if err := d.cmd.Wait(); err != nil {
		d.t.Fatalf("%v: %q", err, d.output())
	}
}

func TestDrillInATerminalSurvivesCtrlC(t *testing.T) {
	t.Parallel()
	repo, description := drillRepository(t, nil), filepath.Join(t.TempDir(), "description.md")
	d := startDrill(t, repo)
	d.answer("It debits now.\rA nightly batch, too late.\r", "Round 1 of 4", " left", "billing/pay.py")
	d.answer("A retry could de\x03", "ledger.debit(5)")
	d.ends("A retry could de", "answers are saved")

	d = startDrill(t, repo, "--output", description)
	d.answer("bit twice.\rIt is safe.\rtest_debit\rDebits for each order.\r", "Round 2 of 4")
	d.answer("The second is refused.\r", "Retried")
	d.ends("check of form", "missing: what stops it", `"safe" in`, "said: which test", "## Outcome")
	written, _ := os.ReadFile(description)
	for _, want := range []string{"## Context\n\nIt debits now.", "A retry could debit twice.", "> Retried halfway?\n\nThe second is refused."} {
		if !strings.Contains(string(written), want) {
			t.Errorf("no %q in\n%s", want, written)
		}
	}
}

func TestDrillNarrowsALargeChangeAndSavesWhileYouType(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	for i := range 60 {
		files[fmt.Sprintf("%s/part%d.py", []string{"billing", "catalogue", "shipping"}[i%3], i)] = strings.Repeat(fmt.Sprintf("n%d = 1\n", i), 40)
	}
	repo := drillRepository(t, files)
	d := startDrill(t, repo, "--slice", "shipping")
	d.answer("\r", "narrowed", "shipping", "billing")
	d.answer("half a thought", "Round 1 of 4")
	d.until("the saved answer", func() bool {
		saved, _ := os.ReadFile(filepath.Join(repo.Dir, ".git/pr-walkthrough/drill-fix%2Fpay+shipping.md"))
		return strings.Contains(string(saved), "half a thought")
	})
	d.answer("\x03")
	d.ends("answers are saved")
}
