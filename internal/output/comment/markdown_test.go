package comment_test

import (
	"html"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

// toHTML renders Markdown as GitHub renders a comment, but with raw HTML let through so that it can be seen.
func toHTML(t *testing.T, markdown string) string {
	t.Helper()
	if _, err := exec.LookPath("cmark-gfm"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("cmark-gfm is not installed")
	}
	cmd := exec.CommandContext(t.Context(), "cmark-gfm", "--unsafe", "--hardbreaks",
		"-e", "table", "-e", "strikethrough", "-e", "autolink", "-e", "tasklist", "-e", "footnotes")
	cmd.Stdin = strings.NewReader(markdown)
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func hostile(random *rand.Rand) string {
	pieces := []string{
		"`", "``", "```", " ", " ", "\n", "\n\n", "\r", "\t", `\`, "*", "**", "_", "__", "~", "~~~", "[", "]", "(", ")", "!", "<", ">", "&", ";", "|", "$",
		"a", "é", "7", ".", ":", "-", "---", "=", "+", "#", "# ", "1. ", "- [ ] ", "@", "@victim", "#12", "GH-3", "o/r#4", "me@example.com", ":tada:",
		"https://example.com", "www.example.com", "<img src=x>", "<!--", "-->", "</details>", "</sub>", "&#64;", "&lt;", "[^1]", "](x)", "\xff", "\u202e", "\u00a0", "\x00",
	}
	var text strings.Builder
	for range 1 + random.IntN(8) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

var (
	anyTag   = regexp.MustCompile(`(?s)<!--.*?-->|<[^>]*>`)
	codeTag  = regexp.MustCompile(`(?s)<code[^>]*>.*?</code>`)
	linkable = regexp.MustCompile(`(?i)@\w|#\d|\bgh-\d|:tada:|\$.*\$`)
)

// outsideCode returns a page's tags, and the text in which GitHub looks for mentions and references.
func outsideCode(page string) (tags []string, text string) {
	page = codeTag.ReplaceAllString(page, " ")
	for _, tag := range anyTag.FindAllString(page, -1) {
		if strings.HasPrefix(tag, `<a href="`+pullURL+"/files#diff-") || strings.HasPrefix(tag, `<a href="https://github.example/acme/shop/blob/`) {
			tag = "<a>"
		}
		if !strings.HasPrefix(tag, "<!-- q:") && !strings.HasPrefix(tag, comment.Marker) {
			tags = append(tags, tag)
		}
	}
	return tags, html.UnescapeString(anyTag.ReplaceAllString(page, " "))
}

func TestPlainProseStaysAsItIs(t *testing.T) {
	for _, text := range []string{
		"Which balance in zone 3 can go negative?", "Is max_retries (3) > 2, and is a < b & c <= d?", "What's \"paid\" at 10:30:00: $5, 100% or 1000000?",
		"Does `a_b[0] @x` still hold? Ask R&D!", "3.5 s is the limit", "Is `Foo::bar` in app/models, e.g. a.rb?",
	} {
		if got := comment.Text(text); got != text {
			t.Errorf("%q becomes %q", text, got)
		}
	}
	if got, want := comment.Text("Did @ops/oncall see #12 (https://example.com/a)?"), "Did `@ops/oncall` see `#12` (`https://example.com/a`)?"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestHostileTextShowsAsTyped(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var texts, markdown []string
	for len(texts) < 3000 {
		if text := hostile(random); utf8.ValidString(text) && !strings.ContainsAny(text, "\u202e\x00") && strings.Trim(text, "` \t\r\n\u00a0") != "" {
			texts, markdown = append(texts, text), append(markdown, comment.Text(text))
		}
	}
	paragraphs := strings.Split(strings.TrimSpace(toHTML(t, strings.Join(markdown, "\n\n"))), "\n")
	letters := func(s string) string { return strings.Join(strings.Fields(strings.ReplaceAll(s, "`", "")), "") }
	for i, text := range texts {
		tags, prose := outsideCode(paragraphs[i])
		shown := html.UnescapeString(anyTag.ReplaceAllString(paragraphs[i], ""))
		if !slices.Equal(tags, []string{"<p>", "</p>"}) || linkable.MatchString(prose) || letters(shown) != letters(text) {
			t.Fatalf("%q, written as %q, becomes %q", text, markdown[i], paragraphs[i])
		}
	}
}

// filledPage has the given text wherever a change or a rules file could put some.
func filledPage(text func() string) comment.Page {
	page := crowdedPage()
	w := &page.Walkthrough
	w.Topic, w.Reading, w.Closing, w.Focus.Name, w.Focus.Invariant, w.Focus.Test = text(), []string{text(), text()}, []string{text()}, text(), text(), text()
	w.Focus.Next[0].Name = text()
	for i := range w.Questions {
		q := &w.Questions[i]
		q.Rule, q.Fingerprint, q.Text, q.Fact, q.Answer = string(rune('a'+i))+text(), text(), text(), text(), text()
		q.Merged = []walkthrough.Question{question(text(), text())}
		q.Evidence[0].Path, q.Evidence[0].Excerpt, q.Evidence[0].Language = text(), text()+"\n"+text(), text()
	}
	w.Questions[0].Rule = "a-b"
	w.Questions[2].Evidence[1].Excerpt = text()
	page.Layers, page.Notes, w.Unchecked = []string{text()}, []string{text()}, []string{text()}
	w.Unread, w.Questions[1].Related[0].Path = []walkthrough.Unread{{Path: text(), Reason: text()}}, text()
	w.Changes[0].Kind, w.Changes[0].Name, w.Changes[0].Detail, w.Changes[1].Name = text(), text(), text(), text()
	page.Replies = []comment.Reply{{By: text(), Body: "a-b: so " + strings.Join(strings.Fields(text()), " ")}}
	page.Problems = []rules.Problem{{File: text(), Line: 1, Message: text()}}
	page.RulesEdit = &rules.Proposal{Path: text(), Difference: rules.Difference{Added: []string{text()}}, Problems: page.Problems}
	return page
}

func TestHostileTextChangesNothingInTheCommentsStructure(t *testing.T) {
	want, _ := outsideCode(toHTML(t, update(t, "", filledPage(func() string { return "plain" }))))
	for tag, n := range map[string]int{`<input type="checkbox" disabled="" />`: 3, "<pre>": 2, "<details>": 1} {
		if got := strings.Count(strings.Join(want, ""), tag); got != n {
			t.Fatalf("%d of %s in %q", got, tag, want)
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		body := update(t, "", filledPage(func() string {
			for {
				// Text that shows nothing is rightly left out, with its line.
				if text := hostile(random); strings.Trim(text, "`. \t\r\n\u00a0") != "" {
					return text
				}
			}
		}))
		page := toHTML(t, body)
		tags, prose := outsideCode(page)
		if live := linkable.FindString(prose); !slices.Equal(tags, want) || live != "" {
			t.Fatalf("%q is live, or the tags differ:\n%s\n%s\n%s\n%s", live, want, tags, body, page)
		}
	}
}
