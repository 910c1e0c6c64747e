package main

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestThePreviewIsTheAppsComment(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	const rulesPath = ".github/pr-walkthrough/rules.yaml"
	n.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: "rules:\n  - {id: shared, ask: 'Has finance seen this?', paths: billing/}\n"})
	n.repo.Commit("main", githubtest.Files{".gitattributes": "*.gen.sql linguist-generated\n"})
	files := refund(1)
	files["db/migrations/1.gen.sql"] = "ALTER TABLE orders DROP COLUMN total;\n"
	files[rulesPath] = "max_question: 1\n"
	pull, opened := n.repo.Open(githubtest.Draft{Files: files})

	n.exits(0, shown(t, "README.md", "/pull/"), "acme/shop#1", readmeQuestion, "Has finance seen this?", "max_question")
	n.env = append(n.env, "GITHUB_TOKEN="+n.hub.UserToken("octo"))
	n.write("rules.yaml", "rules:\n  - {id: mine, ask: 'Is this mine?', added: Debit}\n")
	if output := n.exits(0, shown(t, "docs/command.md", "--rules"), "Is this mine?"); strings.Contains(output, readmeQuestion) {
		t.Errorf("--rules did not replace the repository's:\n%s", output)
	}
	preview, err := n.command(shown(t, "docs/command.md", "--format markdown")).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, request := range n.hub.Requests() {
		if request.Method != http.MethodGet {
			t.Errorf("the preview sent %s %s", request.Method, request.URL)
		}
	}

	n.hub.EditApp(func(a *githubtest.App) { a.WebhookURL, a.WebhookSecret = n.public.URL+"/webhook", "SECRET" })
	n.write("app.pem", string(n.hub.App().PrivateKey))
	n.start(shown(t, installing, "WALKTHROUGH_APP_ID")).awaitServing()
	n.awaitComment(pull, opened)
	// The preview answers /walkthrough, so it has the closing questions too. Only the App stores which rules it used.
	differences := regexp.MustCompile(` rules=\w+|\*\*To rehearse\*\*\n\n(?:- .*\n)+\n`)
	shared := func(body string) string { return strings.TrimSpace(differences.ReplaceAllString(body, "")) }
	if posted := pull.AppComments()[0].Body; shared(posted) != shared(string(preview)) {
		t.Errorf("the App posted\n%s\nand the preview was\n%s", posted, preview)
	}
}

func TestTicketsAndCandidatesAreReadFromTheirAddresses(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	one, _ := n.repo.Open(githubtest.Draft{Files: refund(1)})
	two, _ := n.repo.Open(githubtest.Draft{Files: refund(2)})
	issue := fmt.Sprintf("%s/acme/shop/issues/%d", n.hub.WebURL(), n.repo.Issue("Refunds", "Handle retries."))
	n.env = append(n.env, "GITHUB_TOKEN="+n.hub.UserToken("octo"))

	n.exits(0, "pr-walkthrough gaps "+issue, "Line 3: `Handle retries`")
	n.exits(0, "pr-walkthrough compare --ticket "+issue+" "+one.URL()+" "+two.URL(), "Rank 1: `"+one.URL(), "Handle retries")
	n.exits(1, "pr-walkthrough gaps "+issue+"0", "acme/shop#30", "check the address")
	n.exits(2, "pr-walkthrough gaps "+one.URL(), "is no issue's address")
}

func TestThePreviewsTokenGoesOnlyToAHostThatTheUserNamed(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{Enterprise: true})
	pull, _ := n.repo.Open(githubtest.Draft{Files: refund(1)})
	pull.SetClosed(true)
	n.env = append(n.env, "WALKTHROUGH_GITHUB_API_URL=", "GH_TOKEN="+n.hub.UserToken("octo"), "GH_ENTERPRISE_TOKEN="+n.hub.UserToken("octo"))
	command, named := "pr-walkthrough "+pull.URL(), "GH_HOST="+strings.TrimPrefix(n.hub.WebURL(), "http://")

	n.exits(1, command, "404", "set "+named)
	if n.hub.Counted() > 0 {
		t.Errorf("the token was sent: %+v", n.hub.Requests())
	}
	n.exits(0, named+" "+command+"/files?w=1#diff-1", readmeQuestion)
	n.exits(1, named+" GH_ENTERPRISE_TOKEN=expired "+command, "Bad credentials", "GH_ENTERPRISE_TOKEN")
	n.exits(1, named+" GH_ENTERPRISE_TOKEN= "+command, "404") // the token for github.com stays at home
	n.exits(1, named+" "+command+"0", "acme/shop#10", "check the address")
	n.exits(2, command+" --head main", "leave --head out")
	n.exits(2, strings.Replace(command, "/pull/", "/issues/", 1), "no pull request's address")
	n.repo.Publish()
	n.exits(0, command, readmeQuestion)
}
