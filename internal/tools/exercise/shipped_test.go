package exercise_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/tools/exercise"
)

func TestEverySolutionPassesItsTestsAndOnlyTheWrongOneFailsAcceptance(t *testing.T) {
	for _, name := range exercise.Names() {
		e, err := exercise.Load(name)
		if err != nil || len(e.Solutions) != 3 {
			t.Fatalf("%s has %d solutions: %v", name, len(e.Solutions), err)
		}
		for _, solution := range e.Solutions {
			t.Run(name+"/"+solution.Name, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				write(t, dir, e.Base)
				apply := exec.CommandContext(t.Context(), "git", "apply")
				apply.Dir, apply.Stdin = dir, strings.NewReader(solution.Diff())
				if out, err := apply.CombinedOutput(); err != nil {
					t.Fatalf("git apply: %v\n%s", err, out)
				}
				if out, err := runTests(t, dir); err != nil {
					t.Fatalf("its own tests fail: %v\n%s", err, out)
				}
				write(t, dir, e.Acceptance)
				out, err := runTests(t, dir)
				failed := err != nil && (strings.Contains(out, "FAIL: TestAcceptance") || strings.Contains(out, "FAILED (failures=1)"))
				if wrong := solution.Name == e.Wrong; wrong != failed || !wrong && err != nil {
					t.Fatalf("wrong is %v, but the acceptance test gave %v\n%s", wrong, err, out)
				}
			})
		}
	}
}

func write(t *testing.T, dir string, files []exercise.File) {
	t.Helper()
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(dir, f.Path), []byte(f.Text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func runTests(t *testing.T, dir string) (string, error) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", "test", "-vet=off", ".")
	if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
		if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
			t.Skip("this exercise is in Python, and python3 is not installed")
		}
		command = exec.CommandContext(t.Context(), "python3", "-B", "-m", "unittest")
	}
	command.Dir = dir
	out, err := command.CombinedOutput()
	return string(out), err
}
