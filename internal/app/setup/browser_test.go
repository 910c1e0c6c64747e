package setup

import (
	"testing"

	"github.com/chromedp/chromedp"

	"pr-walkthrough/internal/testkit/browsertest"
	"pr-walkthrough/internal/testkit/githubtest"
)

func TestInABrowser(t *testing.T) {
	ctx := browsertest.Start(t, 900, 860)
	r := start(t, githubtest.Options{}, "")
	if err := chromedp.Do(ctx, chromedp.Navigate(r.link), chromedp.SendKeys(chromedp.CSS("#organization"), "Acme ")); err != nil {
		t.Fatal(err)
	}
	browsertest.Picture(ctx, t, "setup")
	for _, step := range []struct{ button, leadsTo string }{
		{"#register", "Create GitHub App for Acme"},
		{"#confirm", "Install pr-walkthrough-acme"},
		{"#confirm", "Installed on Acme"},
	} {
		if _, err := chromedp.RunResponse(ctx, chromedp.Click(chromedp.CSS(step.button))); err != nil {
			t.Fatalf("on the way to %q: %v", step.leadsTo, err)
		}
		if heading, err := chromedp.Run(ctx, chromedp.Text(chromedp.CSS("h1"))); heading != step.leadsTo {
			t.Fatalf("reached %q, %v; want %q", heading, err, step.leadsTo)
		}
	}
	r.expectStored()
}
