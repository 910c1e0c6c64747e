package github

import (
	"context"
	"net/url"
	"time"

	gogithub "github.com/google/go-github/v62/github"
)

// Registration is a new App with its credentials.
type Registration struct {
	ID         int64
	Slug       string
	HTMLURL    string
	PrivateKey string
	// WebhookSecret is empty if GitHub made none.
	WebhookSecret string
}

// ConvertManifest trades the one-time code of the manifest flow for the new App's credentials. It needs no token.
func (c *Client) ConvertManifest(ctx context.Context, code string) (Registration, error) {
	const doing = "completing the registration"
	app, _, err := c.api.Apps.CompleteAppManifest(ctx, url.PathEscape(code))
	if err != nil {
		return Registration{}, failed(doing, err)
	}
	if app.GetPEM() == "" {
		return Registration{}, incomplete(doing, "key")
	}
	return Registration{app.GetID(), app.GetSlug(), app.GetHTMLURL(), app.GetPEM(), app.GetWebhookSecret()}, nil
}

// Hook is where and how GitHub sends the App's deliveries.
type Hook struct {
	URL         string `json:"url"`
	ContentType string `json:"content_type"`
	// Secret is masked, and empty if none is set.
	Secret string `json:"secret"`
}

// Hook reads the App's webhook settings.
func (a *App) Hook(ctx context.Context) (Hook, error) {
	hook, _, err := get[Hook](ctx, a.client, "app/hook/config")
	return hook, failed("reading the webhook's settings", err)
}

// SetHookSecret changes the secret with which GitHub signs deliveries.
func (a *App) SetHookSecret(ctx context.Context, secret string) error {
	_, _, err := a.client.api.Apps.UpdateHookConfig(ctx, &gogithub.HookConfig{Secret: &secret})
	return failed("setting the webhook's secret", err)
}

// Installation is the App on one organisation or user.
type Installation struct {
	ID          int64             `json:"id"`
	Account     Account           `json:"account"`
	HTMLURL     string            `json:"html_url"`
	Permissions map[string]string `json:"permissions"`
	Events      []string          `json:"events"`
	// Selection is "all" or "selected".
	Selection string `json:"repository_selection"`
	// SuspendedAt is zero unless the installation is suspended.
	SuspendedAt time.Time `json:"suspended_at"`
}

// Installations lists up to 10,000 of the App's installations.
func (a *App) Installations(ctx context.Context) ([]Installation, error) {
	var all []Installation
	err := list(ctx, a.client, "app/installations", 100, func(page []Installation) bool {
		all = append(all, page...)
		return true
	})
	return all, failed("listing the installations", err)
}
