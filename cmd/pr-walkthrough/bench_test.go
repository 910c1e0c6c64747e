//go:build linux

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/gittest"
)

// BenchmarkCommand times the built program, start-up included, in turns with git diff on the same change.
// It reports the median wall time of each, their ratio, and the program's peak memory.
func BenchmarkCommand(b *testing.B) {
	binary := buildForBenchmark(b)
	for _, c := range []struct {
		name     string
		files    int
		modified bool
	}{
		{"10-modified", 10, true}, {"300-modified", 300, true}, {"3000-modified", 3000, true}, {"300-new", 300, false}, {"3000-new", 3000, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := generateChange(b, c.files, c.modified)
			var ours, gits []float64
			for b.Loop() {
				ours = append(ours, milliseconds(b, r.Dir, binary, "HEAD^"))
				gits = append(gits, milliseconds(b, r.Dir, "git", "diff", "HEAD^...HEAD"))
			}
			added, _ := strconv.Atoi(strings.Fields(r.Git("diff", "--shortstat", "HEAD^"))[3])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(added), "added-lines")
			b.ReportMetric(median(ours), "ms")
			b.ReportMetric(median(gits), "git-ms")
			b.ReportMetric(median(ours)/median(gits), "ratio")
			b.ReportMetric(peakMegabytes(b, r.Dir, binary, "HEAD^"), "peak-MB")
		})
	}
}

// BenchmarkOrdinaryChange times the program on each of 30 small changes to a large repository, against one git grep of the head.
func BenchmarkOrdinaryChange(b *testing.B) {
	const commits = 30
	binary, r := buildForBenchmark(b), generateHistory(b, commits)
	var ours, ratios []float64
	for b.Loop() {
		for i := range commits {
			head := "HEAD~" + strconv.Itoa(i)
			took := milliseconds(b, r.Dir, binary, head+"^", "--head", head)
			ours, ratios = append(ours, took), append(ratios, took/milliseconds(b, r.Dir, "git", "grep", "--fixed-strings", "DROP COLUMN", head))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ours), "ms")
	b.ReportMetric(median(ratios), "ratio")
	b.ReportMetric(slices.Sorted(slices.Values(ratios))[len(ratios)*9/10], "p90-ratio")
}

// BenchmarkHook times the stop hook on ten edited files of a large repository, against one git grep of the head.
// Each run is a new session, so each has the question to word and to note.
func BenchmarkHook(b *testing.B) {
	binary, r := buildForBenchmark(b), generateHistory(b, 30)
	for back := 1; ; back++ { // until the commits that are undone hold enough files
		if paths := strings.Fields(r.Git("diff", "--name-only", "--diff-filter=M", "HEAD~"+strconv.Itoa(back))); len(paths) >= 9 {
			r.Git(append([]string{"restore", "--source=HEAD~" + strconv.Itoa(back), "--"}, paths[:9]...)...)
			break
		}
	}
	r.Write(map[string]string{"db/migrations/999.sql": "CREATE INDEX orders_by_shop ON orders (shop_id);\n"})
	time.Sleep(time.Second) // git reads again each file that is as new as the index
	r.Git("status", "--porcelain")
	var ours, greps []float64
	for b.Loop() {
		var reply strings.Builder
		cmd := command(b, r.Dir, binary, "hook")
		cmd.Stdin, cmd.Stdout = strings.NewReader(`{"stop_hook_active": false, "session_id": "`+strconv.Itoa(len(ours))+`"}`), &reply
		start := time.Now()
		if err := cmd.Run(); err != nil || reply.Len() == 0 {
			b.Fatalf("the hook asked nothing: %v", err)
		}
		ours = append(ours, time.Since(start).Seconds()*1000)
		greps = append(greps, milliseconds(b, r.Dir, "git", "grep", "--fixed-strings", "DROP COLUMN", "HEAD"))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ours), "ms")
	b.ReportMetric(median(greps), "grep-ms")
	b.ReportMetric(median(ours)/median(greps), "ratio")
}

func buildForBenchmark(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "pr-walkthrough")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func command(b *testing.B, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout = dir, append(os.Environ(), gittest.Env()...), io.Discard
	return cmd
}

func milliseconds(b *testing.B, dir string, args ...string) float64 {
	start := time.Now()
	if err := command(b, dir, args...).Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start).Seconds() * 1000
}

// peakMegabytes watches the program's own high-water mark while it runs.
// The figure that the kernel gives when it ends would count this process's memory too, from before the exec.
func peakMegabytes(b *testing.B, dir string, args ...string) float64 {
	cmd := command(b, dir, args...)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	var kilobytes float64
	for running := true; running; time.Sleep(200 * time.Microsecond) {
		status, _ := os.ReadFile("/proc/" + strconv.Itoa(cmd.Process.Pid) + "/status")
		var mark string
		if _, mark, running = strings.Cut(string(status), "VmHWM:"); running {
			kilobytes, _ = strconv.ParseFloat(strings.Fields(mark)[0], 64)
		}
	}
	if err := cmd.Wait(); err != nil {
		b.Fatal(err)
	}
	return kilobytes / 1024
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
