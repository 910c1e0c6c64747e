package pattern

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/syntax"
)

// BenchmarkAgainstAstGrep runs the same rules on the same files, those of Go's own net/http, and reports our time over ast-grep's.
func BenchmarkAgainstAstGrep(b *testing.B) {
	program := astGrep(b)
	root, err := exec.CommandContext(b.Context(), "go", "list", "-f", "{{.Dir}}", "net/http").Output()
	if err != nil {
		b.Fatal(err)
	}
	dir := b.TempDir()
	if err := os.CopyFS(dir, os.DirFS(string(root[:len(root)-1]))); err != nil {
		b.Fatal(err)
	}
	top, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	below, _ := filepath.Glob(filepath.Join(dir, "*", "*.go"))
	deeper, _ := filepath.Glob(filepath.Join(dir, "*", "*", "*.go"))
	files := append(append(top, below...), deeper...)
	s := sample{language: syntax.Go, rules: []string{
		`{kind: call_expression, regex: '^time\.Sleep', inside: {kind: for_statement, stopBy: end}}`,
		`{kind: defer_statement, inside: {kind: for_statement, stopBy: {kind: func_literal}}}`,
		`{kind: if_statement, regex: '^if err != nil', not: {has: {kind: return_statement, stopBy: end}}}`,
		`{pattern: '_ = $F($$$)'}`,
		`{pattern: 'go $F($$$)'}`,
	}}
	ruleFile := s.ruleFile(b)
	var ours, theirs time.Duration
	for b.Loop() {
		start := time.Now()
		want := len(scan(b, program, ruleFile, dir))
		theirs, start = theirs+time.Since(start), time.Now()
		got := s.count(b, files)
		ours += time.Since(start)
		if got != want {
			b.Fatalf("we find %d matches, and ast-grep %d", got, want)
		}
	}
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "x-ast-grep")
}

func (s sample) count(b *testing.B, files []string) int {
	var matchers []*Matcher
	for _, rule := range s.rules {
		matchers = append(matchers, compile(b, s.language, rule))
	}
	counts := make([]int, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		group.Go(func() error {
			text, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			tree, err := syntax.Parse(b.Context(), s.language, text)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			for n := range tree.Root().Descendants() {
				for _, m := range matchers {
					if !m.Accepts(n) {
						continue
					}
					if _, holds, _ := m.Match(n, Captures{}, nil); holds {
						counts[i]++
					}
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}
