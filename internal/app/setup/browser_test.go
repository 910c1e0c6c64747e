package setup

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pr-walkthrough/internal/testkit/githubtest"
)

var screenshot = flag.String("screenshot", "", "write a picture of the setup page to this PNG file")

func browser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.WindowSize(900, 860), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it won't start as root otherwise
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func TestInABrowser(t *testing.T) {
	ctx := browser(t)
	r := start(t, githubtest.Options{}, "")
	if err := chromedp.Do(ctx, chromedp.Navigate(r.link), chromedp.SendKeys(chromedp.CSS("#organization"), "Acme ")); err != nil {
		t.Fatal(err)
	}
	if *screenshot != "" {
		picture, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(*screenshot, picture, 0o600); err != nil {
			t.Fatal(err)
		}
	}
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
