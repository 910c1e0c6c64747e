package doctor

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/input/github"
)

func (a app) webhook(ctx context.Context) {
	c, page := a.check("webhook"), a.settingsPage()
	hook, err := a.Hook(ctx)
	address, badAddress := github.ParseURL(hook.URL)
	switch {
	case err != nil && github.CauseOf(err) != github.NotFound:
		c.unanswered(err)
	case badAddress != nil:
		c.fail("the App has no usable webhook address", "Make the webhook active at "+page+" with the address https://YOUR_SERVER/webhook")
	case hook.Secret == "" || len(a.config.WebhookSecrets) == 0:
		c.fail("GitHub or this server has no webhook secret", "Set the same one in WALKTHROUGH_WEBHOOK_SECRET and at "+page)
	default:
		shown := address.Scheme + "://" + address.Host + address.Path
		switch status, err := ping(ctx, hook.URL, a.config.WebhookSecrets[0]); {
		case status/100 == 2:
			c.ok(shown + " answers, and takes this secret")
		case err == nil:
			c.fail(fmt.Sprintf("%s answers %d to a signed ping", shown, status), a.fixFor(status))
		case !strings.HasSuffix(address.Path, "/webhook"):
			c.fail(shown+" does not answer, and does not end in /webhook", a.fixFor(http.StatusNotFound))
		default: // GitHub may reach what this machine can't
			c.warn(fmt.Sprintf("%s does not answer from here: %v", shown, err), a.fixFor(0))
		}
	}
}

// ping sends what GitHub would. The server acknowledges a ping and does nothing else.
func ping(ctx context.Context, address, secret string) (status int, err error) {
	const body = `{"zen":"Sent by pr-walkthrough doctor."}`
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-GitHub-Event", "ping")
	request.Header.Set("X-GitHub-Delivery", rand.Text())
	request.Header.Set("X-Hub-Signature-256", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	response, err := http.DefaultTransport.RoundTrip(request) // GitHub follows no redirect either
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

// fixFor says what to do about a delivery that ended with this status.
func (a app) fixFor(status int) string {
	switch {
	case status == http.StatusUnauthorized:
		return "The secrets differ. Set the same one in the running server's WALKTHROUGH_WEBHOOK_SECRET and at " + a.settingsPage()
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed, status/100 == 3:
		return "Set the address to https://YOUR_SERVER/webhook, with no redirect on the way, at " + a.settingsPage()
	case status/100 == 4:
		return "Let any proxy or firewall before the server pass POST /webhook unchanged, with no login and bodies of up to 25 MB."
	}
	return "Start `pr-walkthrough serve`, and check its log, and that DNS, the certificate and the proxy lead to it."
}

// deliveries judges the last page of attempts, each delivery by its best.
func (a app) deliveries(ctx context.Context) {
	c := a.check("deliveries")
	attempts, _, err := a.Deliveries(ctx, "")
	if github.CauseOf(err) == github.NotFound {
		c.warn("this GitHub does not list deliveries, so those missed during downtime can't be caught up", "After downtime, push again or write /walkthrough.")
		return
	} else if err != nil {
		c.unanswered(err)
		return
	}
	// GitHub pings an App as it is registered, before any server can have its secret.
	attempts = slices.DeleteFunc(attempts, func(attempt github.Attempt) bool { return attempt.Event == "ping" && !attempt.Acknowledged() })
	arrived := map[string]bool{}
	for _, attempt := range attempts {
		arrived[attempt.GUID] = arrived[attempt.GUID] || attempt.Acknowledged()
	}
	failed := 0
	for _, ok := range arrived {
		if !ok {
			failed++
		}
	}
	text := fmt.Sprintf("%d of the last %d failed", failed, len(arrived))
	switch {
	case len(attempts) == 0:
		c.ok("none so far")
	case failed == 0:
		c.ok(text)
	case attempts[0].Acknowledged():
		c.warn(text+"; the newest arrived", "The running server catches up on these by itself. If it was not down, look at its log and at the proxy's.")
	default:
		newest := attempts[0]
		c.fail(fmt.Sprintf("%s, the newest at %s with %q", text, newest.At.Format(time.RFC3339), plaintext.Clip(newest.Status, 100)), a.fixFor(newest.StatusCode))
	}
}
