package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pr-walkthrough/internal/comment"
	"pr-walkthrough/internal/gittest"
)

var update = flag.Bool("update", false, "write the commands' output into the docs")

func readPage(t *testing.T, name string) (path, text string) {
	t.Helper()
	path = filepath.Join("..", "..", "docs", name)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, string(data)
}

// exampleRepo is the repository that the command's page speaks of, with the rules file that it shows.
func exampleRepo(t *testing.T) *gittest.Repo {
	_, page := readPage(t, "command.md")
	rules := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(page)[1]
	const before = "package billing\n\nfunc Refund(shop, buyer *Account, amount Cents) {\n\tCredit(buyer, amount)\n}\n"
	r := gittest.New(t)
	r.Commit("Start", map[string]string{".github/pr-walkthrough/rules.yaml": rules, "billing/refund.go": before, "README.md": "# Shop\n"})
	r.Git("switch", "--quiet", "--create", "refunds")
	r.Commit("Take refunds from the shop", map[string]string{"billing/refund.go": strings.Replace(before, "\tCredit", "\tDebit(shop, amount)\n\tCredit", 1)})
	r.Write(map[string]string{"README.md": "# Shop\nIt pays refunds.\n"})
	return r
}

func TestTheDocsShowWhatTheCommandPrints(t *testing.T) {
	r := exampleRepo(t)
	example := regexp.MustCompile("(?s)```console\n\\$ ([^\n]*)\n.*?```")
	for _, name := range []string{"command.md", "comment.md"} {
		path, page := readPage(t, name)
		if !example.MatchString(page) {
			t.Errorf("%s has no example", name)
		}
		current := example.ReplaceAllStringFunc(page, func(block string) string {
			line := example.FindStringSubmatch(block)[1]
			cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
			cmd.Dir, cmd.Env = r.Dir, append(append(os.Environ(), gittest.Env()...), noExitDelay)
			out, err := cmd.CombinedOutput()
			now := "```console\n$ " + line + "\n" + string(out) + "```"
			if err != nil || now != block && !*update {
				t.Errorf("%s is out of date (%v); run this test with -update to get:\n%s", name, err, now)
			}
			return now
		})
		if *update {
			if err := os.WriteFile(path, []byte(current), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheDocsListCommandsThatACommentCanGive(t *testing.T) {
	_, page := readPage(t, "comment.md")
	verbs := map[comment.Verb]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(/walkthrough[^`]*)`").FindAllStringSubmatch(page, -1) {
		for _, command := range comment.Commands(row[1]) {
			verbs[command.Verb] = true
		}
	}
	if len(verbs) != 4 || verbs[comment.Unknown] {
		t.Errorf("the page's commands are read as %v", verbs)
	}
}
