package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/testkit/gittest"
)

var update = flag.Bool("update", false, "write the commands' output into the docs")

// exampleRepo is the repository that the command's page speaks of, with the rules file that it shows.
func exampleRepo(t *testing.T) *gittest.Repo {
	rules := fenced(t, "docs/command.md", "yaml")[0]
	const before = "package billing\n\nfunc Refund(shop, buyer *Account, amount Cents) {\n\tCredit(buyer, amount)\n}\n"
	r := gittest.New(t)
	r.Commit("Start", map[string]string{".github/pr-walkthrough/rules.yaml": rules, "billing/refund.go": before, "README.md": "# Shop\n"})
	r.Git("switch", "--quiet", "--create", "refunds")
	r.Commit("Take refunds from the shop", map[string]string{"billing/refund.go": strings.Replace(before, "\tCredit", "\tDebit(shop, amount)\n\tCredit", 1)})
	r.Write(map[string]string{"README.md": "# Shop\nIt pays refunds.\n"})
	return r
}

func shell(t *testing.T, r *gittest.Repo, line string) ([]byte, error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
	cmd.Dir, cmd.Env = r.Dir, append(append(os.Environ(), gittest.Env()...), noExitDelay)
	return cmd.CombinedOutput()
}

func TestTheCommandsOfGapsCompareAndDrillRunAsShown(t *testing.T) {
	r := exampleRepo(t)
	r.Write(map[string]string{"ticket.md": "Handle retries.\n"})
	for page, want := range map[string]string{"docs/gaps.md": "Missed once", "docs/compare.md": "Rank 3", "docs/drill.md": "Check of form"} {
		var said strings.Builder
		for line := range strings.Lines(strings.Join(fenced(t, page, "sh"), "")) {
			out, err := shell(t, r, line)
			if err != nil {
				t.Errorf("%s: %s%v\n%s", page, line, err, out)
			}
			said.Write(out)
		}
		if !strings.Contains(said.String(), want) {
			t.Errorf("%s: want %q in\n%s", page, want, &said)
		}
	}
}

func TestTheDocsShowWhatTheCommandPrints(t *testing.T) {
	clean, edited := exampleRepo(t), exampleRepo(t)
	clean.Git("restore", "README.md")
	example := regexp.MustCompile("(?s)```console\n\\$ ([^\n]*)\n.*?```")
	for _, name := range []string{"docs/command.md", "docs/comment.md"} {
		page := read(t, name)
		if !example.MatchString(page) {
			t.Errorf("%s has no example", name)
		}
		current := example.ReplaceAllStringFunc(page, func(block string) string {
			line := example.FindStringSubmatch(block)[1]
			r := clean
			if strings.Contains(line, "--worktree") || strings.Contains(line, "git diff") {
				r = edited
			}
			out, err := shell(t, r, line)
			now := "```console\n$ " + line + "\n" + string(out) + "```"
			if err != nil || now != block && !*update {
				t.Errorf("%s is out of date (%v); run this test with -update to get:\n%s", name, err, now)
			}
			return now
		})
		if *update {
			if err := os.WriteFile(filepath.Join(root, name), []byte(current), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheDocsListCommandsThatACommentCanGive(t *testing.T) {
	page := read(t, "docs/comment.md")
	verbs := map[comment.Verb]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(/walkthrough[^`]*)`").FindAllStringSubmatch(page, -1) {
		for _, command := range comment.Commands(row[1]) {
			verbs[command.Verb] = true
		}
	}
	if len(verbs) != 8 || verbs[comment.Unknown] {
		t.Errorf("the page's commands are read as %v", verbs)
	}
}
