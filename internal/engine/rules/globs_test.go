package rules_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

func samplePaths() []string {
	return strings.Fields(`a.sql db/a.sql db/old/a.sql .env app/.env .github/workflows/ci.yml docs/a.md docs/api/b.md
		src/docs/c.md src/docs.go lib/docs src/a/b/c.go src/c.go app/[id]/page.tsx app/i/page.tsx é.go A.SQL`)
}

func sampleGlobs() []string {
	return strings.Fields(`*.sql /*.sql db/*.sql db/**/*.sql docs /docs docs/ docs/** docs/* **/docs **/docs/ **/docs/**
		src/**/c.go src/*/b **/a/b * ** /** *.y?l .env *env ?.go [ab].md [!a].md app/[id]/* app/\[id\]/* doc src/*.go s*/ **/*.md`)
}

// git runs git in a new repository that holds one file.
func git(t *testing.T, file, content string, args ...string) []string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, file), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var out []byte
	for _, args := range [][]string{{"init"}, append([]string{"-c", "core.ignoreCase=false"}, args...)} {
		cmd := exec.CommandContext(t.Context(), "git", args...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(strings.Join(samplePaths(), "\x00"))
		cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
		var err error
		if out, err = cmd.Output(); err != nil && cmd.ProcessState.ExitCode() != 1 { // 1: nothing is ignored
			t.Fatal(err)
		}
	}
	return strings.Split(string(out), "\x00")
}

func TestGlobsAgreeWithGit(t *testing.T) {
	for _, glob := range sampleGlobs() {
		ignored := git(t, ".gitignore", glob, "check-ignore", "-z", "--stdin")
		for _, path := range samplePaths() {
			if glob == "?.go" && path == "é.go" {
				continue // git counts bytes, and we count letters
			}
			pasted := glob == "app/[id]/*" && strings.HasPrefix(path, "app/[id]/") // git takes brackets only for a class
			if got := (rules.Globs{glob}).Match(path); got != (pasted || slices.Contains(ignored, path)) {
				t.Errorf("%s on %s: %v, unlike git", glob, path, got)
			}
		}
	}
}

func TestGlobsBeyondGit(t *testing.T) {
	globs := rules.Globs{"./docs/", "!docs/api/", "*.{sql,env}", "!db/old"}
	got := slices.DeleteFunc(samplePaths(), func(path string) bool { return !globs.Match(path) })
	if want := []string{"a.sql", "db/a.sql", ".env", "app/.env", "docs/a.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAttributesAgreeWithGit(t *testing.T) {
	const file = "# linguist-generated\r\n*.sql text linguist-generated=true\r\ndb/old/** -linguist-generated\n\n" +
		"docs linguist-generated\ndocs/* linguist-generated\nsrc/** linguist-generated\n\"src/c.go\"\t!linguist-generated\n" +
		"src/docs/** linguist-generated=false\n.github/ linguist-generated\n.env linguist-vendored"
	attributes := rules.ParseAttributes([]byte("\ufeff" + file))
	fields := git(t, ".gitattributes", file, "check-attr", "-z", "--stdin", "linguist-generated", "linguist-vendored")
	meaning := map[string]string{"set": "true", "true": "true", "unset": "false", "false": "false", "unspecified": "open"}
	show := func(value *bool) string {
		if value == nil {
			return "open"
		}
		return fmt.Sprint(*value)
	}
	for i, path := range samplePaths() {
		generated, vendored := attributes(path)
		if got, want := show(generated)+" "+show(vendored), meaning[fields[6*i+2]]+" "+meaning[fields[6*i+5]]; got != want {
			t.Errorf("%s: %s, but git says %s", path, got, want)
		}
	}
}

func FuzzAttributes(f *testing.F) {
	for _, glob := range sampleGlobs() {
		f.Add(glob+" linguist-generated", "docs/a.md")
	}
	f.Fuzz(func(t *testing.T, file, path string) {
		if _, vendored := rules.ParseAttributes([]byte(file))(path); vendored != nil && !strings.Contains(file, "v") {
			t.Errorf("%q marks %q as vendored", file, path)
		}
	})
}

func BenchmarkGlobsOn3000Paths(b *testing.B) {
	var globs rules.Globs
	for i := range 25 {
		globs = append(globs, fmt.Sprintf("service%d/**", i), fmt.Sprintf("*.x%d", i), fmt.Sprintf("**/gen%d/*.go", i), fmt.Sprintf("cache%d/", i))
	}
	for b.Loop() {
		for range 3000 {
			globs.Match("internal/billing/ledger/entries/debit_handler.go")
		}
	}
}
